"""The calls of the service. They take and return plain values, and raise refusals by name."""
