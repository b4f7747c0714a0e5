"""A participant's way through the feedback experiment."""
