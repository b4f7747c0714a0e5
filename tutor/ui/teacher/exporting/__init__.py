"""Questions for paper, a phone or Moodle."""
