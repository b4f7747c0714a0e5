"""What only a teacher may do. It is all reached through `Access`."""
