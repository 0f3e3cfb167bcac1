"""A class as synchronous code: its register, the commands that change it, and its snapshots."""
