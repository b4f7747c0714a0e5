"""Standard output for scripts."""

import json
import sys
from collections.abc import Mapping


def print_json(record: Mapping[str, object]) -> None:
    """One line of JSON in UTF-8, whatever the terminal's encoding."""
    line = json.dumps(record, ensure_ascii=False) + "\n"
    # A lone surrogate from the input has no UTF-8 form, and its backslash form is valid JSON.
    sys.stdout.buffer.write(line.encode("utf-8", "backslashreplace"))
