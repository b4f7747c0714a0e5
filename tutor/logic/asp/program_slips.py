"""Slips that leave a clingo program valid, but not the one that its author meant."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from tutor.base.errors import FaultyInput

_OPT = ("opt", 1)
_SHORTEST_WITH_A_TYPO = 3
_MOST_COMPARED = 300
_NOTE = re.compile(r"<string>:(\d+):[\d:-]+ \w+: (.*)", re.DOTALL)
_UNDEFINED = re.compile(
    r"(?:atom does not occur in any rule head|no atoms over signature occur in program):\s*(.*)"
)


@dataclass(frozen=True)
class Mention:
    role: (
        str  # "defined" in a head, "read" in a body, "shown", "declared" by #defined; or a "term" in no atom
    )
    line: int
    name: str
    arity: int = 0
    constants: Sequence[str] = ()
    general: bool = False  # it has a variable

    @property
    def signature(self) -> tuple[str, int]:
        return self.name, self.arity

    def __str__(self) -> str:
        return f"{self.name}/{self.arity}"


def refuse_slips(mentions: Sequence[Mention], notes: Sequence[str], options: Sequence[str]) -> None:
    """`notes` are what clingo remarked as it grounded the program."""
    defined = {one.signature: one for one in reversed(mentions) if one.role in ("defined", "declared")}
    for slips in (
        _undefined_predicates(mentions, defined),
        _unknown_constants(mentions),
        _unread_twins(mentions, defined),
        _unmatched_options(mentions, options),
        map(_remark, notes),
    ):
        if slip := next(slips, None):
            raise slip


def _undefined_predicates(
    mentions: Sequence[Mention], defined: dict[tuple[str, int], Mention]
) -> Iterator[FaultyInput]:
    for one in mentions:
        if one.role in ("read", "shown") and one.name and one.signature not in defined:
            others = [other for other in defined.values() if other.signature != _OPT] or [*defined.values()]
            nearest = min(
                others, key=lambda to: (_apart(one.name, to.name), to.arity != one.arity), default=None
            )
            yield _slip("undefined", one, str(one), str(nearest) if nearest else None)


def _unknown_constants(mentions: Sequence[Mention]) -> Iterator[FaultyInput]:
    """An atom about a thing that is in no head is never true, which may be meant unless it is a near miss."""
    known = {name for one in mentions if one.role != "read" for name in one.constants}
    declared = {one.signature for one in mentions if one.role == "declared"}
    things = {
        name for one in mentions if one.role != "read" and one.signature != _OPT for name in one.constants
    }
    for one in (one for one in mentions if one.role == "read" and one.signature not in declared):
        for name in (name for name in one.constants if name not in known):
            if meant := _nearest(name, (thing for thing in things if _is_typo(name, thing))):
                yield _slip("unknown_thing", one, name, meant)


def _unread_twins(
    mentions: Sequence[Mention], defined: dict[tuple[str, int], Mention]
) -> Iterator[FaultyInput]:
    """A slip in a head: a predicate that nothing reads, and that all but repeats one that is read."""
    used = {_OPT, *(one.signature for one in mentions if one.role in ("read", "shown", "declared"))}
    shown_terms = {one.name for one in mentions if one.role == "term"}
    unread = [one for one in defined.values() if one.signature not in used and one.name not in shown_terms]
    for one in unread[:_MOST_COMPARED]:
        for name, arity in sorted(used):
            if name == one.name or (arity == one.arity and _is_typo(one.name, name)):
                yield _slip("unread", one, str(one), f"{name}/{arity}")


def _is_typo(written: str, name: str) -> bool:
    """Names that differ in a digit, or in their last letter, are usually a series: box_a, nonno and nonna."""
    if len(name) < _SHORTEST_WITH_A_TYPO:
        return False
    series = written[:-1] == name[:-1] or re.sub(r"\d", "", written) == re.sub(r"\d", "", name)
    return OSA.distance(written, name) == 1 and not series


def _unmatched_options(mentions: Sequence[Mention], options: Sequence[str]) -> Iterator[FaultyInput]:
    rules = [one for one in mentions if one.role == "defined" and one.signature == _OPT]
    if not rules:
        yield FaultyInput("fixed.key.no_opt")
    # With `opt(X) :- …`, the letters come from other rules.
    sources = mentions if any(one.general for one in rules) else rules
    ruled = {name for one in sources for name in one.constants}
    stray = [(one, name) for one in rules for name in one.constants if name not in options]
    for one, name in stray:
        nearest = _nearest(name, [option for option in options if option not in ruled] or options)
        yield _slip("stray_option", one, f"opt({name})", f"opt({nearest})")
    for name in (name for name in options if name not in ruled):
        yield FaultyInput("fixed.asp.no_rule", letter=name.upper(), name=name)


def _remark(note: str) -> FaultyInput:
    found = _NOTE.match(note)
    line, said = (found[1], found[2]) if found else ("1", note)
    if undefined := _UNDEFINED.match(said):
        return FaultyInput("fixed.asp.never_true", line=line, name=undefined[1][:100])
    return FaultyInput("fixed.asp.remark", line=line, reason=" ".join(said.split())[:300])


def _apart(one: str, other: str) -> float:
    return OSA.normalized_distance(one.lower(), other.lower())


def _nearest(name: str, names: Iterable[str]) -> str | None:
    return min(sorted(names), key=lambda other: _apart(name, other), default=None)


def _slip(kind: str, place: Mention, name: str, nearest: str | None) -> FaultyInput:
    advice = FaultyInput("fixed.asp.nearest", name=nearest[:100]) if nearest else ""
    return FaultyInput(f"fixed.asp.{kind}", line=place.line, name=name[:100], nearest=advice)
