"""The methods that a student can repeat on paper, worked out for one question and put into words."""
