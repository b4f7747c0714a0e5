"""Rule games: instances for students to play, and records for testing language models."""
