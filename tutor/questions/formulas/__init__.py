"""Questions stated in formulas: authored templates, and families that draw the structure too."""
