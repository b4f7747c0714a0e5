"""The lessons: their list, their data, and the checking of what a student does in them."""
