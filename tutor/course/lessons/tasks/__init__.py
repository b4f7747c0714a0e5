"""What a student does in each kind of step, and how it is judged."""
