"""The settings and the help, which can cover any page."""
