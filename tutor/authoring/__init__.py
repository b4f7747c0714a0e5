"""Writing and checking a teacher’s own templates."""
