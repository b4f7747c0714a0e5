"""Questions and lessons for a whole room. No page here names a student."""
