"""The commands that run and score language models on the games."""
