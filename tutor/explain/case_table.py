"""An argument by listing cases, as truth-teller puzzles are solved by hand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import compress, islice, permutations, product
from operator import and_

from tutor.explain.exercise import Worded
from tutor.explain.spelling import Speller
from tutor.logic.formula import Atom, Formula, Iff, Not, all_of, atoms, constants
from tutor.logic.idioms import is_ground
from tutor.logic.scenario import Scenario, holds
from tutor.model.derivation import CaseRow, CaseTable
from tutor.wording.lexicon import TRUTHFUL
from tutor.wording.plan import Has
from tutor.wording.text import listed

MAX_COLUMNS = 6
_ORDERS_TRIED = 24


def fits_a_table(formulas: Sequence[Formula]) -> bool:
    return all(map(is_ground, formulas)) and len(atoms(*formulas)) <= MAX_COLUMNS


@dataclass(frozen=True)
class _Case:
    values: tuple[bool, ...]  # of the first columns; the others may be either
    worlds: int  # a bit for each way of filling in those others

    def truth(self, true_in: int) -> bool | None:
        holding = self.worlds & true_in
        return True if holding == self.worlds else None if holding else False


class _Worlds:
    """Every way that some atoms could be, for the plain evaluator to judge."""

    def __init__(self, formulas: Sequence[Formula]) -> None:
        self._atoms, things = atoms(*formulas), constants(*formulas)
        rows = product((True, False), repeat=len(self._atoms))
        self._worlds = [Scenario(things, frozenset(compress(self._atoms, row))) for row in rows]

    def true_in(self, formula: Formula) -> int:
        return sum(holds(formula, world) << at for at, world in enumerate(self._worlds))

    def shortest_list(self, settled: Callable[[_Case], bool]) -> tuple[list[Atom], list[_Case]]:
        """The columns and the rows. It splits on one atom after another, until each case is settled."""
        masks = [self.true_in(atom) for atom in self._atoms]

        def split(order: Sequence[int], case: _Case) -> list[_Case]:
            if case.values and settled(case):
                return [case]
            if len(case.values) == len(order):
                raise AssertionError("clingo and the evaluator disagree")
            mask = masks[order[len(case.values)]]
            halves = ((True, case.worlds & mask), (False, case.worlds & ~mask))
            return [row for true, half in halves for row in split(order, _Case((*case.values, true), half))]

        whole, orders = _Case((), (1 << len(self._worlds)) - 1), permutations(range(len(masks)))
        lists = ((order, split(order, whole)) for order in islice(orders, _ORDERS_TRIED))
        order, cases = min(lists, key=lambda pair: len(pair[1]))
        return [self._atoms[at] for at in order[: max(len(case.values) for case in cases)]], cases


@dataclass(frozen=True)
class Tabulator:
    speller: Speller

    def settling(
        self, premises: Sequence[Worded], claims: Sequence[Worded], *, true: bool, whole: bool
    ) -> CaseTable:
        """Shows that the claims are `true`, or false.

        Unless `whole`, only the cases against that are listed: those that are left would be the solution.
        A case is left if it is true of `premises`, so show a `whole` table only of all the question's.
        """
        worlds, say = _Worlds([sentence.formula for sentence in (*premises, *claims)]), self.speller.say
        labels = listed([claim.label for claim in claims], say("feedback.and"))
        left = say(
            "proofs.case.left_true" if true else "proofs.case.left_false", count=len(claims), labels=labels
        )
        kept_in = [worlds.true_in(premise.formula) for premise in premises]
        claimed = all_of(*(claim.formula for claim in claims))
        agreeing = worlds.true_in(claimed if true else Not(claimed))
        harmless = reduce(and_, kept_in, agreeing) if whole else agreeing

        # A speech rules out only a case that says whether the speaker lies, so that a row is one step.
        deciding = [worlds.true_in(atoms(one.formula)[0]) if one.speech else 0 for one in premises]

        def broken_in(case: _Case) -> list[Worded]:
            judged = zip(premises, kept_in, deciding, strict=True)
            return [
                one
                for one, kept, nature in judged
                if not case.worlds & kept and case.truth(nature) is not None
            ]

        def settled(case: _Case) -> bool:
            return bool(case.truth(harmless) or broken_in(case))

        columns, cases = worlds.shortest_list(settled)
        rows = []
        for case in (case for case in cases if whole or not case.truth(agreeing)):
            broken = broken_in(case)
            values = dict(zip(columns, case.values, strict=False))
            outcome = self._why_not(broken[0], values) if broken else left
            rows.append(CaseRow(self._cells(columns, values), not broken, outcome))
        which = "all" if whole else "all_false" if true else "all_true"
        return self._table(columns, rows, say(f"proofs.case.{which}", count=len(claims), labels=labels))

    def comparing(self, statement: Worded, claim: Worded) -> CaseTable:
        worlds, say = _Worlds([statement.formula, claim.formula]), self.speller.say
        masks = [worlds.true_in(sentence.formula) for sentence in (statement, claim)]
        columns, cases = worlds.shortest_list(lambda case: None not in map(case.truth, masks))
        rows = []
        for case in cases:
            first, second = (say("feedback.true" if case.truth(mask) else "feedback.false") for mask in masks)
            outcome = say("proofs.case.compared", first=first, second=second, label=claim.label)
            rows.append(
                CaseRow(self._cells(columns, dict(zip(columns, case.values, strict=False))), True, outcome)
            )
        return self._table(columns, rows, say("proofs.case.all"))

    def _table(self, columns: Sequence[Atom], rows: Sequence[CaseRow], caption: str) -> CaseTable:
        people = self.speller.cast.people
        headings = tuple(
            people[atom.terms[0]].name if atom.predicate == TRUTHFUL else self.speller.sentence(atom)[:-1]
            for atom in columns
        )
        return CaseTable(headings, self.speller.say("proofs.case.outcome"), tuple(rows), caption)

    def _cells(self, columns: Sequence[Atom], case: Mapping[Atom, bool]) -> tuple[str, ...]:
        cast, say = self.speller.cast, self.speller.say

        def cell(atom: Atom) -> str:
            if atom not in case:
                return say("proofs.case.either")
            if atom.predicate == TRUTHFUL:
                return self.speller.grammar.tag(
                    Has(cast.words[TRUTHFUL], case[atom]), cast.people[atom.terms[0]]
                )
            return say("feedback.fact_true" if case[atom] else "feedback.fact_false")

        return tuple(map(cell, columns))

    def _why_not(self, premise: Worded, case: Mapping[Atom, bool]) -> str:
        match premise.formula:
            case Iff(Atom() as nature, _) if premise.speech and nature in case:
                clause = self.speller.clause(nature if case[nature] else Not(nature))
                key = "proofs.case.lied" if case[nature] else "proofs.case.told_the_truth"
                return self.speller.say(key, nature=clause, label=premise.label)
        return self.speller.say("proofs.case.broken", label=premise.label)
