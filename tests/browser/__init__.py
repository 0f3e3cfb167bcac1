"""A package, so that the browser closes before tests that need an event loop of their own."""
