"""Recognises formulas that only say how many of some named people have a property."""

from dataclasses import replace
from itertools import product

from tutor.logic.formula import Formula, atoms, constants
from tutor.logic.idioms import is_ground
from tutor.logic.scenario import Scenario, holds
from tutor.wording.cast import Cast
from tutor.wording.plan import Count, Has

MAX_PEOPLE = 5


def count_plan(formula: Formula, cast: Cast, speaker: str | None) -> Count | None:
    found = atoms(formula)
    if not is_ground(formula) or not 2 <= len(found) <= MAX_PEOPLE:
        return None
    if any(atom.predicate != found[0].predicate or len(atom.terms) != 1 for atom in found):
        return None
    names = constants(formula)
    outcomes = {
        (
            sum(values),
            holds(formula, Scenario(names, frozenset(a for a, v in zip(found, values, strict=True) if v))),
        )
        for values in product((False, True), repeat=len(found))
    }
    size = len(found)
    if len(outcomes) != size + 1:  # it matters who, not only how many
        return None
    allowed = sorted(count for count, true in outcomes if true)
    word = cast.words[found[0].predicate]
    everybody = Count(
        "all",
        size,
        tuple(person for name, person in cast.people.items() if name in names),
        Has(word),
        speaker=cast.people[speaker] if speaker in names else None,
        everyone=size == len(cast.people),
    )
    return _with_quantity(everybody, allowed)


def _with_quantity(everybody: Count, allowed: list[int]) -> Count | None:
    size, word = everybody.number, everybody.has.word
    lacks = Has(word, positive=False)
    if allowed == [size]:
        return everybody
    if allowed == [0]:
        return replace(everybody, has=lacks) if word.opposite else replace(everybody, quantity="none")
    if allowed == [0, size]:
        return replace(everybody, quantity="all-or-none") if word.opposite else None
    if not allowed or len(allowed) == size + 1 or allowed != list(range(allowed[0], allowed[-1] + 1)):
        return None
    if len(allowed) == 1:
        if word.opposite and size - allowed[0] < allowed[0]:
            return replace(everybody, quantity="exactly", number=size - allowed[0], has=lacks)
        return replace(everybody, quantity="exactly", number=allowed[0])
    if allowed[-1] == size:
        return replace(everybody, quantity="at-least", number=allowed[0])
    if allowed == list(range(size)):
        return replace(everybody, quantity="at-least", number=1, has=lacks)
    return replace(everybody, quantity="at-most", number=allowed[-1]) if allowed[0] == 0 else None
