"""A table as plain synchronous code, with no timer, lock, store or event loop."""
