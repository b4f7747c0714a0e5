"""Reading aloud, the ruler and switch scanning. They work on any page, from its widgets alone."""
