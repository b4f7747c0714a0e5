"""Text for a screen reader, or for the voice."""

SAID_FIRST = "saidFirst"  # a property of a text that is read aloud before the one above it


def spoken(*parts: str) -> str:
    """With a pause after each part but the last, and no full stop after other punctuation."""
    *first, last = filter(None, parts)
    return " ".join([*(part if part[-1] in ".?!…" else f"{part}." for part in first), last])
