"""A test that the teacher has set."""
