"""An anonymous comparison of extended and minimal feedback."""
