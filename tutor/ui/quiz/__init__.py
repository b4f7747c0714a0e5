"""A quiz under way: its question page, the lesson and the playground."""
