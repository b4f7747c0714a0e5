"""The window, its pages in general, and slow work."""
