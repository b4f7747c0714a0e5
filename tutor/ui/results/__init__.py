"""Views of results that the student and the teacher share."""
