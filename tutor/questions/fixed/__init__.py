"""Fixed questions, which a teacher imports with their key: text with placeholders, and maybe ASP."""
