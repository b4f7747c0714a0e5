"""Why something is certain or impossible: the premises that matter, and a proof or a table of cases."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.explain.case_table import Tabulator, fits_a_table
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.spelling import Speller
from tutor.explain.worksheet import Section, Worksheet
from tutor.logic.formula import Formula, Iff, Not, constants
from tutor.logic.idioms import affirmed, negated
from tutor.logic.proof.inward import rewriting
from tutor.logic.proof.rules import is_reversible
from tutor.logic.proof.search import prove
from tutor.logic.proof.steps import Proof
from tutor.logic.reasoner import Reasoner
from tutor.model.derivation import CaseTable, Derivation

_MOST_ROWS = 16
_FRAMING = (
    "premise",
    "assumption",
    "contradiction",
    "reductio",
    "conditional-proof",
    "generalisation",
    "witness",
)


@dataclass(frozen=True)
class Reason:
    """With neither a derivation nor a table, the search has given up."""

    needed: tuple[Worded, ...]
    derivation: Derivation | None = None
    formulas: tuple[Formula | None, ...] = ()  # of the derivation's lines
    cases: CaseTable | None = None
    cases_to_try: int = 0  # by someone who uses only the needed premises

    @property
    def steps(self) -> int:
        """The work that it takes: each inference and each rule to be decoded, or each two cases to try."""
        if self.cases:
            return (self.cases_to_try + 1) // 2
        lines = self.derivation.lines if self.derivation else ()
        decoded = sum(sentence.phrasing != "plain" for sentence in self.needed)
        return max(sum(line.rule not in _FRAMING for line in lines) + decoded, bool(lines))


class Reasons:
    def __init__(self, exercise: Exercise, reasoner: Reasoner, speller: Speller) -> None:
        self._exercise, self._reasoner, self._speller = exercise, reasoner, speller
        self._say, self._names = speller.say, constants(*exercise.formulas)
        self._proofs: dict[tuple[object, ...], Proof | None] = {}

    def forcing(self, *claims: Worded, is_key: bool) -> Reason:
        """One derivation, with a last line for each claim."""
        each = [(self.needed(false=[claim.formula]), claim) for claim in claims]
        premises = tuple(p for p in self._exercise.premises if any(p in needed for needed, _ in each))
        if self._suits_a_table(premises, *claims):
            return self._tabled(premises, claims, true=True, is_key=is_key)
        return self._written(premises, premises, *(self._forced(needed, claim) for needed, claim in each))

    def excluding(self, claim: Worded, *, is_key: bool) -> Reason:
        needed = self.needed(true=[claim.formula])
        if self._suits_a_table(needed, claim):
            return self._tabled(needed, [claim], true=False, is_key=is_key)
        proof = self._proof(needed, Not(claim.formula), indirect=True)
        if proof and _supposes_idly(proof):
            proof = self._proof(needed, Not(claim.formula)) or proof
        ending = self._say("proofs.cannot_happen" if claim.possibly else "proofs.is_false", label=claim.label)
        return self._written(needed, needed, Section(proof, ending, supposed=claim) if proof else None)

    def completing(self, claim: Worded, conclusion: Worded) -> Reason:
        needed = self.needed(true=[claim.formula], false=[conclusion.formula])
        proof = self._proof((*needed, claim), conclusion.formula)
        return self._written(needed, (*needed, claim), Section(proof, conclusion.text) if proof else None)

    def matching(self, claim: Worded, statement: Worded) -> Reason:
        """Both ways: by steps that can all be undone, or case by case, or with an argument for each way."""
        start = statement
        if self._exercise.task == "negation":
            text = self._say("proofs.denial", said=self._speller.grammar.quotation(statement.text))
            start = replace(statement, text=text, formula=Not(statement.formula))
        premises = self._exercise.premises
        rewritten = (rewriting(start.formula, goal) for goal in self._exercise.readings(claim.formula))
        proof = next(filter(None, rewritten), None) or self._proof([start], claim.formula)
        if proof and all(is_reversible(step.rule) for step in proof[1:]):
            return self._written((), [start], Section(proof, claim.text))
        if not self._exercise.given and fits_a_table([statement.formula, claim.formula]):
            table = Tabulator(self._speller).comparing(statement, claim)
            return Reason((), cases=table, cases_to_try=len(table.rows))
        proof = self._proof(premises, Iff(start.formula, claim.formula))
        ending = self._say(f"proofs.matches.{self._exercise.task}", label=claim.label)
        return self._written((), premises, Section(proof, ending) if proof else None)

    def needed(self, true: Sequence[Formula] = (), false: Sequence[Formula] = ()) -> tuple[Worded, ...]:
        premises = self._exercise.premises
        kept = self._reasoner.needed([p.formula for p in premises], [*self._exercise.laws, *true], false)
        return tuple(premises[at] for at in kept)

    def _forced(self, needed: Sequence[Worded], claim: Worded) -> Section | None:
        proofs = (self._proof(needed, goal) for goal in self._exercise.readings(claim.formula))
        proof = min(filter(None, proofs), key=len, default=None)
        ending = self._say("proofs.reached", text=claim.bare or claim.text, label=claim.label)
        return Section(proof, ending) if proof else None

    def _tabled(
        self, needed: tuple[Worded, ...], claims: Sequence[Worded], *, true: bool, is_key: bool
    ) -> Reason:
        tabulator = Tabulator(self._speller)
        table = tabulator.settling(needed, claims, true=true, whole=is_key)
        to_try = len(table.rows)
        if is_key and (spare := [one for one in self._exercise.premises if one not in needed]):
            # A case that is left must be true of the premises that the argument can do without, too.
            everything = (*needed, *spare)
            fits = fits_a_table([sentence.formula for sentence in (*everything, *claims)])
            whole = tabulator.settling(everything, claims, true=true, whole=True) if fits else None
            if whole and len(whole.rows) <= _MOST_ROWS:
                table = whole
            else:  # ruling out the cases against the claims proves as much
                table = tabulator.settling(needed, claims, true=true, whole=False)
        return Reason(needed, cases=table, cases_to_try=to_try)

    def _suits_a_table(self, needed: Sequence[Worded], *claims: Worded) -> bool:
        formulas = [sentence.formula for sentence in (*needed, *claims)]
        return (
            any(premise.speech for premise in needed) and not self._exercise.laws and fits_a_table(formulas)
        )

    def _proof(self, given: Sequence[Worded], goal: Formula, *, indirect: bool = False) -> Proof | None:
        premises = (*(sentence.formula for sentence in given), *self._exercise.laws)
        if (query := (premises, goal, indirect)) not in self._proofs:
            efforts = (
                prove(premises, goal, names=self._names, indirect=indirect, thorough=thorough)
                for thorough in (False, True)
            )
            self._proofs[query] = next(filter(None, efforts), None)
        return self._proofs[query]

    def _written(
        self, needed: tuple[Worded, ...], given: Sequence[Worded], *sections: Section | None
    ) -> Reason:
        if not sections or not all(sections):
            return Reason(needed)
        sheet = Worksheet(self._exercise, self._speller, given, [section for section in sections if section])
        return Reason(needed, sheet.derivation, tuple(sheet.formulas))


def _supposes_idly(proof: Proof) -> bool:
    """Whether a reductio proves its own conclusion on the way, and only then recalls the supposition."""
    if proof[-1].rule != "reductio":
        return False
    opening = proof[-1].cites[0]
    supposed = proof[opening].formula
    return supposed is not None and any(
        step.formula and opening not in _resting_on(proof, at) and affirmed(step.formula) == negated(supposed)
        for at, step in enumerate(proof[:-1])
    )


def _resting_on(proof: Proof, position: int) -> set[int]:
    return {position}.union(*(_resting_on(proof, cited) for cited in proof[position].cites))
