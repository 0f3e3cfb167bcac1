"""Who answered what, at a class's tables or at a single one."""
