"""Italian or English → formulas: a grammar of the logical words, over phrases that it need not understand."""
