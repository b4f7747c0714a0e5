"""Shortens a checked proof to the steps that a person would say aloud."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tutor.logic.formula import Atom, Formula, constants
from tutor.logic.idioms import peel
from tutor.logic.proof.steps import Proof, Step

_APPLYING = (
    "modus-ponens",
    "modus-tollens",
    "disjunctive-syllogism",
    "conjunctive-syllogism",
    "biconditional-elimination",
    "exclusive-or-elimination",
    "contradiction",
)
_GATHERING = (*_APPLYING, "existential-introduction", "conjunction-introduction")
_SUPPOSING = ("conditional-proof", "reductio", "cases", "generalisation")


@dataclass(frozen=True)
class Stride:
    """A step that is shown, with the steps that it takes in passing."""

    position: int  # in the proof
    step: Step
    uses: tuple[int, ...]  # positions of shown steps
    applied_to: tuple[str, ...]  # the names put into a general rule on the way
    depth: int  # how many suppositions are open


def folded(proof: Proof, sound_alike: Callable[[Formula, Formula], bool]) -> list[Stride]:
    """The last stride states the goal."""
    last = len(proof) - 1
    while proof[last].rule == "witness" and not proof[last].fresh:
        last = proof[last].cites[-1]
    if _only_rewords(proof, last, sound_alike) and proof[proof[last].cites[0]].rule != "premise":
        last = proof[last].cites[0]
    hidden = {at for at in range(len(proof)) if at != last and _goes_without_saying(proof, at, sound_alike)}

    def behind(step: Step) -> Iterator[int]:
        """The steps that it cites, and those that the hidden ones among them do."""
        for cited in step.cites[-1:] if step.rule == "witness" else step.cites:
            yield cited
            if cited in hidden:
                yield from behind(proof[cited])

    strides = []
    for position, step in enumerate(proof[: last + 1]):
        if position not in hidden:
            reached = dict.fromkeys(behind(step))
            instances = (at for at in reached if at in hidden and proof[at].rule == "universal-instantiation")
            names = dict.fromkeys(name for at in instances for name in _names_put_in(proof, at))
            depth = sum(proof[opening].rule == "assumption" for opening in step.depends)
            strides.append(
                Stride(position, step, tuple(sorted(reached.keys() - hidden)), tuple(names), depth)
            )
    return strides


def _goes_without_saying(
    proof: Proof, position: int, sound_alike: Callable[[Formula, Formula], bool]
) -> bool:
    step = proof[position]
    users = [other.rule for other in proof if position in other.cites]
    match step.rule:
        case "modus-ponens" if _is_only_mirrored(proof, position):
            return True
        case "witness":
            return not step.fresh
        case "unique-names" | "repetition":
            return True
        case "conjunction-elimination":
            return not any(rule in _SUPPOSING for rule in users)
        case "conjunction-introduction" | "disjunction-introduction":
            return all(rule in _GATHERING for rule in users)
        case "universal-instantiation":
            is_a_fact = step.formula is not None and isinstance(peel(step.formula)[1], Atom)
            return all(rule in (("contradiction",) if is_a_fact else _APPLYING) for rule in users)
        case "conditional-proof":
            return users == ["generalisation"]
    return _only_rewords(proof, position, sound_alike)


def _is_only_mirrored(proof: Proof, position: int) -> bool:
    """A mutual relation may be worded from either side, so turning it round is no step of its own."""
    fact = proof[position].formula
    users = [other for other in proof if position in other.cites]
    if not isinstance(fact, Atom) or len(fact.terms) != 2 or len(users) != 1:
        return False
    return users[0].rule == "modus-ponens" and users[0].formula == Atom(fact.predicate, fact.terms[::-1])


def _only_rewords(proof: Proof, position: int, sound_alike: Callable[[Formula, Formula], bool]) -> bool:
    step = proof[position]
    source = proof[step.cites[0]].formula if len(step.cites) == 1 else None
    return bool(source and step.formula and sound_alike(source, step.formula))


def _names_put_in(proof: Proof, position: int) -> list[str]:
    instance, general = proof[position].formula, proof[proof[position].cites[0]].formula
    return (
        [name for name in constants(instance) if name not in constants(general)]
        if instance and general
        else []
    )
