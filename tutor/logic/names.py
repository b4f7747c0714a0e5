"""When two spellings are one name."""

from functools import lru_cache


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Letter case counts only in a name of one letter: textbooks set `A` beside `a`.

    A last dot never counts, since it cannot be told from the full stop after a formula.
    """
    name = name.rstrip(".")
    return name.lower() if sum(map(str.isalpha, name)) > 1 else name
