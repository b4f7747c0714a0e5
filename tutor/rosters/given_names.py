"""The given names that are common in Italian schools. They only ever settle a guess."""

from functools import cache

from tutor.base.bundled import bundled
from tutor.model.names import alphabetical


def is_given_name(word: str) -> bool:
    parts = alphabetical(word)  # Anna-Maria has two
    return bool(parts) and all(part in _known() for part in parts)


@cache
def _known() -> frozenset[str]:
    return frozenset((bundled("resources") / "given-names.txt").read_text("utf-8").split())
