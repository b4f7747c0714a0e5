"""What a tutor says of one option: the reason, its picture, and the method that leads there."""
