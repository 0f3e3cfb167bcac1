"""A teacher's class: its pupils, their tables, and the report on their answers."""
