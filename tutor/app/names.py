"""What may be a student's name."""

from tutor.model.names import MAX_NAME_LENGTH, clean_name, matches

__all__ = ["MAX_NAME_LENGTH", "clean_name", "matches"]
