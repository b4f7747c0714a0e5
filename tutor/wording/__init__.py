"""From formulas to Italian and English sentences."""
