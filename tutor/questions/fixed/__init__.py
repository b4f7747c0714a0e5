"""Templates in the format of the paper on TOLC quizzes: plain text with placeholders, and maybe ASP."""
