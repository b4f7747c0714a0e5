"""What a teacher is shown of a class and of one student."""
