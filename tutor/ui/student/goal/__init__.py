"""The first minutes: which test, when, a target, and minutes a day."""
