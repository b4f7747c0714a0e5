"""People to put in order: in a ranking, along a row, through a week or round a table."""
