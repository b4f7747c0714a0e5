"""Where a student brings a question of their own."""
