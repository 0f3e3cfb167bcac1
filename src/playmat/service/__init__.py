"""Everything that a device can do. It knows no web framework, thread or database driver."""
