"""The student's starting point: the plan of the day, and the score to expect."""
