"""Reads the question banks that teachers bring. Start at `reading.py`."""
