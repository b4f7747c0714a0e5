"""A proof as plain data."""

from dataclasses import dataclass

from tutor.logic.formula import Formula


@dataclass(frozen=True)
class Step:
    formula: Formula | None  # None is the contradiction, ⊥
    rule: str
    cites: tuple[int, ...] = ()  # positions of the earlier lines used
    depends: tuple[int, ...] = ()  # positions of the lines that opened the sub-arguments still open
    fresh: str | None = None  # the name introduced here, for a witness or an arbitrary thing


Proof = tuple[Step, ...]
