"""A computer's way into a class: finding it, opening it, making it, and keeping in step with it."""
