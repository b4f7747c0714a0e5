"""The teacher's view of a class and of each student."""
