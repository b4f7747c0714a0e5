"""Places filled one clue at a time: on a plan of rows and columns, or at a table of people with roles."""
