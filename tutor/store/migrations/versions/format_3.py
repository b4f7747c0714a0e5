"""The first released format, from which migrations start."""

revision = "3"
down_revision = None
