"""Templates, families and the making of verified questions."""
