"""What to show for an answer."""
