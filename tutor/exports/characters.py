"""Text that any of the formats can hold."""

import re

_BREAKS = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_FORBIDDEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Every kind of line break becomes a newline, and what XML or HTML forbids becomes �."""
    return _FORBIDDEN.sub("\ufffd", _BREAKS.sub("\n", text))
