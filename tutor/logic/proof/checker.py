"""Accepts or refuses a proof, line by line. It shares no code with the search."""

from collections.abc import Sequence

from tutor.logic.formula import Formula, constants
from tutor.logic.proof.rules import follows
from tutor.logic.proof.shapes import ABSURD, Shape, build, instance, names_in, opposed, shape_of
from tutor.logic.proof.steps import Proof, Step

_CLOSING = ("conditional-proof", "reductio", "cases", "witness", "generalisation")


class FaultyProof(Exception):
    def __init__(self, position: int, fault: str) -> None:
        super().__init__(f"line {position}: {fault}")


def check(proof: Proof, premises: Sequence[Formula], goal: Formula, *, names: Sequence[str] = ()) -> None:
    """Raises `FaultyProof`. `names` are constants of the problem that these formulas may not mention."""
    reader = _Reader(proof, premises, {*constants(*premises, goal), *names})
    for position, step in enumerate(proof):
        reader.read(position, step)
    if not proof or proof[-1].formula != goal or proof[-1].depends:
        raise FaultyProof(len(proof) - 1, "the proof does not end in the goal with nothing left open")


class _Reader:
    def __init__(self, proof: Proof, premises: Sequence[Formula], named: set[str]) -> None:
        self._proof, self._premises, self._named = proof, premises, named
        self._shapes = [shape_of(step.formula) for step in proof]
        self._introduced: dict[str, int] = {}
        self._position = 0

    def read(self, position: int, step: Step) -> None:
        self._position = position
        self._require(all(0 <= cited < position for cited in step.cites), "it cites no earlier line")
        self._read_names(step)
        if step.rule == "assumption" or (step.rule in ("witness", "generalisation") and step.fresh):
            self._read_opening(step)
        elif step.rule in _CLOSING:
            self._read_closing(step)
        else:
            self._require_scope(step.depends, step.cites)
            self._require(self._is_inferred(step), f"this is not {step.rule}")

    def _require(self, condition: object, fault: str) -> None:
        if not condition:
            raise FaultyProof(self._position, fault)

    def _require_scope(
        self, around: tuple[int, ...], cites: Sequence[int], leaving: int | None = None
    ) -> None:
        """The line stands within `around`: so did the one before, unless it ended a sub-argument."""
        before = self._proof[self._position - 1].depends if self._position else ()
        self._require(before == (around if leaving is None else (*around, leaving)), "`depends` is wrong")
        for cited in cites:
            scope = self._proof[cited].depends
            self._require(around[: len(scope)] == scope, "it cites a line of a closed sub-argument")

    def _read_names(self, step: Step) -> None:
        mentioned = names_in(self._shapes[self._position]) - self._named
        if step.fresh is not None:
            is_new = step.fresh not in self._named and step.fresh not in self._introduced
            self._require(is_new, "the name is not fresh")
            self._require(step.fresh in mentioned or step.rule == "witness", "the name is not used")
            self._introduced[step.fresh] = self._position
        for name in mentioned:
            self._require(name in self._introduced, "a name was never introduced")
            origin = self._introduced[name]
            confined = self._proof[origin].rule in ("witness", "generalisation")
            self._require(not confined or origin in step.depends, "a name has left its sub-argument")

    def _read_opening(self, step: Step) -> None:
        position, line = self._position, self._shapes[self._position]
        self._require(step.depends[-1:] == (position,), "it does not depend on itself")
        around, before = step.depends[:-1], self._proof[position - 1].depends if position else ()
        # The next case begins where the last one ends; only `cases` can then use the one that was left.
        next_case = step.rule == "assumption" and len(before) > len(around)
        self._require_scope(around, step.cites, before[-1] if next_case else None)
        if step.rule == "witness" and step.fresh:
            sources = [self._shapes[cited] for cited in step.cites]
            fits = len(sources) == 1 and sources[0].sign == "∃" and instance(sources[0], step.fresh) == line
        elif step.rule == "generalisation" and step.fresh:
            fits = not step.cites and line == Shape("=", (), (step.fresh, step.fresh))
        else:
            fits = not step.cites and line != ABSURD
        self._require(fits, f"this does not open {step.rule}")

    def _read_closing(self, step: Step) -> None:
        """It cites at most one ordinary line, then the first and the last line of each sub-argument."""
        odd = len(step.cites) % 2
        plain, firsts, lasts = step.cites[:odd], step.cites[odd::2], step.cites[odd + 1 :: 2]
        self._require_scope(step.depends, plain, firsts[-1] if firsts else None)
        opener = step.rule if step.rule in ("witness", "generalisation") else "assumption"
        for first, last in zip(firsts, lasts, strict=True):
            inside = (*step.depends, first)
            self._require(self._proof[first].rule == opener, "it closes a sub-argument of another kind")
            self._require(self._proof[first].depends == self._proof[last].depends == inside, "wrong scope")
        self._require(self._is_concluded(step, plain, firsts, lasts), f"this does not close {step.rule}")

    def _is_concluded(
        self, step: Step, plain: tuple[int, ...], firsts: tuple[int, ...], lasts: tuple[int, ...]
    ) -> bool:
        line = self._shapes[self._position]
        given, assumed, reached = ([self._shapes[at] for at in some] for some in (plain, firsts, lasts))
        match step.rule, given, assumed:
            case "conditional-proof", [], [condition]:
                return line == build("→", condition, reached[0])
            case "reductio", [], [supposed]:
                return reached == [ABSURD] and opposed(line, supposed)
            case "cases", [], [one, other]:
                return opposed(one, other) and reached == [line, line]
            case "cases", [disjunction], [_, _, *_]:
                return disjunction == build("∨", *assumed) and all(each == line for each in reached)
            case "witness", [_], [_]:
                return self._proof[firsts[0]].cites == plain and reached == [line]
            case "generalisation", [], [Shape(terms=(name, _))]:
                return line.sign == "∀" and instance(line, name) == reached[0]
            case "generalisation", [particular], []:
                bound = set().union(*(names_in(self._shapes[at]) for at in (*step.depends, self._position)))
                arbitrary = names_in(particular) - self._named - bound
                return line.sign == "∀" and any(instance(line, name) == particular for name in arbitrary)
        return False

    def _is_inferred(self, step: Step) -> bool:
        line = self._shapes[self._position]
        if step.rule == "premise":
            return not step.cites and not step.depends and step.formula in self._premises
        if step.rule == "unique-names":
            # A fresh name may stand for any thing, a named one too.
            terms = line.parts[0].terms if line.sign == "¬" and line.parts[0].sign == "=" else ()
            return not step.cites and len(self._named.intersection(terms)) == 2
        return follows(step.rule, [self._shapes[cited] for cited in step.cites], line)
