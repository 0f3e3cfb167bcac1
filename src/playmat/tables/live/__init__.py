"""The asynchronous shell around tables: storing, telling, timers and bots."""
