"""An argument by listing cases, as truth-teller puzzles are solved by hand."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, permutations, product

from tutor.explain.exercise import Worded
from tutor.explain.spelling import Speller
from tutor.logic.forms import is_ground
from tutor.logic.formula import Atom, Formula, Iff, Not, atoms, constants
from tutor.logic.scenario import Scenario, holds
from tutor.model.derivation import CaseRow, CaseTable
from tutor.wording.lexicon import TRUTHFUL
from tutor.wording.plan import Has
from tutor.wording.text import listed

MAX_COLUMNS = 6
_ORDERS_TRIED = 24

Case = dict[Atom, bool]  # an atom that is left out may be either


def fits_a_table(formulas: Sequence[Formula]) -> bool:
    return all(map(is_ground, formulas)) and len(atoms(*formulas)) <= MAX_COLUMNS


class _Cases:
    """The plain evaluator's verdict on some formulas, in every way that their atoms could be."""

    def __init__(self, formulas: Sequence[Formula]) -> None:
        self.atoms, things = atoms(*formulas), constants(*formulas)
        rows = product((True, False), repeat=len(self.atoms))
        worlds = [
            Scenario(things, frozenset(atom for atom, true in zip(self.atoms, row, strict=True) if true))
            for row in rows
        ]
        self._all = (1 << len(worlds)) - 1
        self._true_in = {
            formula: sum(holds(formula, world) << at for at, world in enumerate(worlds))
            for formula in (*formulas, *self.atoms)
        }

    def truth(self, formula: Formula, case: Case) -> bool | None:
        worlds = self._all
        for atom, true in case.items():
            worlds &= self._true_in[atom] if true else ~self._true_in[atom]
        holding = worlds & self._true_in[formula]
        return True if holding == worlds else None if holding else False

    def shortest_list(self, settled: Callable[[Case], bool]) -> tuple[Sequence[Atom], list[Case]]:
        """Splits on one atom after another, until each case is settled."""

        def split(order: Sequence[Atom], case: Case) -> Iterator[Case]:
            if case and settled(case):
                yield case
                return
            for true in (True, False):
                yield from split(order, {**case, order[len(case)]: true})

        orders = islice(permutations(self.atoms), _ORDERS_TRIED)
        order, cases = min(
            ((order, list(split(order, {}))) for order in orders), key=lambda pair: len(pair[1])
        )
        return order[: max(map(len, cases))], cases


@dataclass(frozen=True)
class Tabulator:
    speller: Speller

    def settling(
        self, premises: Sequence[Worded], claims: Sequence[Worded], *, true: bool, whole: bool
    ) -> CaseTable:
        """Shows that the claims are `true`, or false.

        Unless `whole`, only the cases against that are listed: those that are left would be the solution.
        """
        table, say = _Cases([sentence.formula for sentence in (*premises, *claims)]), self.speller.say
        labels = listed([claim.label for claim in claims], say("feedback.and"))
        left = say(
            "proofs.case.left_true" if true else "proofs.case.left_false", count=len(claims), labels=labels
        )

        def broken(case: Case) -> Worded | None:
            return next(
                (premise for premise in premises if table.truth(premise.formula, case) is False), None
            )

        def agrees(case: Case) -> bool:
            return all(table.truth(claim.formula, case) is true for claim in claims)

        def settled(case: Case) -> bool:
            if len(case) == len(table.atoms) and not (broken(case) or agrees(case)):
                raise AssertionError(f"clingo and the evaluator disagree on {labels}")
            kept = not whole or all(table.truth(premise.formula, case) for premise in premises)
            return bool(broken(case)) or (kept and agrees(case))

        columns, cases = table.shortest_list(settled)
        rows = []
        for case in (case for case in cases if whole or not agrees(case)):
            premise = broken(case)
            outcome = self._why_not(premise, case) if premise else left
            rows.append(CaseRow(self._cells(columns, case), premise is None, outcome))
        which = "all" if whole else "all_false" if true else "all_true"
        return self._table(columns, rows, say(f"proofs.case.{which}", labels=labels))

    def comparing(self, statement: Worded, claim: Worded) -> CaseTable:
        table, say = _Cases([statement.formula, claim.formula]), self.speller.say

        def values(case: Case) -> list[bool | None]:
            return [table.truth(sentence.formula, case) for sentence in (statement, claim)]

        columns, cases = table.shortest_list(lambda case: None not in values(case))
        rows = []
        for case in cases:
            first, second = (say("feedback.true" if true else "feedback.false") for true in values(case))
            outcome = say("proofs.case.compared", first=first, second=second, label=claim.label)
            rows.append(CaseRow(self._cells(columns, case), True, outcome))
        return self._table(columns, rows, say("proofs.case.all"))

    def _table(self, columns: Sequence[Atom], rows: Sequence[CaseRow], caption: str) -> CaseTable:
        people = self.speller.cast.people
        headings = tuple(
            people[atom.terms[0]].name if atom.predicate == TRUTHFUL else self.speller.sentence(atom)[:-1]
            for atom in columns
        )
        return CaseTable(headings, self.speller.say("proofs.case.outcome"), tuple(rows), caption)

    def _cells(self, columns: Sequence[Atom], case: Case) -> tuple[str, ...]:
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

    def _why_not(self, premise: Worded, case: Case) -> str:
        match premise.formula:
            case Iff(Atom() as nature, _) if premise.speech and nature in case:
                clause = self.speller.clause(nature if case[nature] else Not(nature))
                key = "proofs.case.lied" if case[nature] else "proofs.case.told_the_truth"
                return self.speller.say(key, nature=clause, label=premise.label)
        return self.speller.say("proofs.case.broken", label=premise.label)
