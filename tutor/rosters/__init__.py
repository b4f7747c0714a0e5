"""Reads the class lists that teachers bring. Start at `reading.py`."""
