"""Questions for Moodle, for paper and for a phone. Start at `job.py`."""
