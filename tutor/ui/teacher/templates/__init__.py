"""Where a teacher writes, checks and keeps templates."""
