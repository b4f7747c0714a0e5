"""Stories that an author wrote in formulas, and the file that holds a teacher's own."""
