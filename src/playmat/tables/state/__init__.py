"""A table as plain synchronous code, with no clock, lock, store or event loop."""
