"""The one client for OpenAI-compatible endpoints. Start at `client.py`."""
