"""Two orders of the same people, such as speed and arrival, of which one is asked about."""
