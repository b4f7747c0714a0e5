"""Whether an option fits a sketch, and whether it would be fair to ask."""

from collections.abc import Iterator, Sequence

from tutor.logic.decide import fits
from tutor.logic.formula import And, Atom, Exists, ForAll, Formula, Implies, Not, Or, constants
from tutor.logic.idioms import affirmed, existential_imports, peel
from tutor.logic.printer import show
from tutor.logic.problem import Ask, Claim
from tutor.logic.reasoner import Reasoner
from tutor.questions.formulas.sketch import Sentence, Sketch
from tutor.questions.source import Redraw


class Judge:
    def __init__(self, sketch: Sketch, laws: Sequence[Formula]) -> None:
        self._ask: Ask = "follows" if sketch.task == "how-many" else sketch.task
        self._laws = tuple(laws)
        self._premises = tuple(premise.formula for premise in sketch.premises)
        self._given = (*self._premises, *laws)
        self._statement = sketch.statement.formula if sketch.statement else None
        told = (*self._premises, *([self._statement] if self._statement else []))
        self._readings = (*existential_imports(*told), *_converses_of_unless(sketch.premises))
        self._second_groups = tuple(_second_groups(self._premises))
        formulas = [*told, *laws, *self._readings, *(candidate.formula for candidate in sketch.candidates)]
        self._reasoner, self._people = Reasoner(formulas), set(constants(*formulas))

    def reasoner_for(self, formulas: Sequence[Formula]) -> Reasoner:
        """Its own, with all that it has grounded, unless that would add people to a scenario."""
        return self._reasoner if set(constants(*formulas)) == self._people else Reasoner(formulas)

    def check_premises(self) -> None:
        if not self._can(*self._given):
            raise Redraw("inconsistent")
        if not self._can(*self._given, *self._readings):
            raise Redraw("import")
        if self._ask == "missing-premise" and self._statement and self._must(self._statement, self._given):
            raise Redraw("not_needed")

    def fits(self, candidate: Sentence) -> bool:
        claim = Claim(candidate.formula, candidate.possibly)
        judgement = fits(self._reasoner, self._ask, self._given, claim, self._statement)
        if not judgement.certain:
            raise Redraw("uncertain", formula=show(candidate.formula))
        return judgement.fits

    def allows(self, candidate: Sentence) -> bool:
        return self._can(*self._given, candidate.formula)

    def check_fair(self, candidate: Sentence) -> None:
        """Rejects an option that a careful reader could fairly judge otherwise, or that asks nothing."""
        formula, fitting = candidate.formula, self.fits(candidate)

        def reject(reason: str) -> Redraw:
            return Redraw(reason, formula=show(formula))

        second_groups = self._second_groups if isinstance(affirmed(formula), Exists) else ()
        if readings := (*self._readings, *second_groups, *existential_imports(formula)):
            claim = Claim(formula, candidate.possibly)
            read = (*self._given, *readings)
            if (
                not self._can(*read)
                or fits(self._reasoner, self._ask, read, claim, self._statement).fits != fitting
            ):
                raise reject("reading")
        if self._ask == "missing-premise":
            if fitting and self._statement and self._must(self._statement, (formula, *self._laws)):
                raise reject("restates")
        elif self._ask not in ("negation", "equivalent"):
            if candidate.possibly or self._ask == "possible":
                if self._must(formula, (*self._given, *readings)):
                    raise reject("certain_might")
            elif self._must(formula, self._given):
                if self._must(formula, self._laws):
                    raise reject("trivial")
                if self._is_vacuous(formula):
                    raise reject("vacuous")
            if not self._can(*self._given, formula) and not self._can(*self._laws, formula):
                raise reject("trivial")

    def depth(self, candidate: Sentence) -> int | None:
        """How many premises make the option certain or impossible; None where it is neither."""
        formula = candidate.formula
        if (
            self._ask in ("follows", "not-follows")
            and not candidate.possibly
            and self._must(formula, self._given)
        ):
            return len(self._reasoner.needed(self._premises, self._laws, [formula]))
        if self._ask == "impossible":
            return len(self._reasoner.needed(self._premises, [*self._laws, formula]))
        return None

    def equivalent(self, one: Sentence, other: Sentence) -> bool:
        first, second = one.formula, other.formula
        return self._must(first, (*self._laws, second)) and self._must(second, (*self._laws, first))

    def _is_vacuous(self, formula: Formula) -> bool:
        """Certain only because its "if" never holds, or because one side is certain by itself."""
        match affirmed(formula):
            case Implies(condition, consequence):
                return not self._can(*self._given, condition) or self._must(consequence, self._given)
            case ForAll(variable, Implies(subject, _)):
                return not self._can(*self._given, Exists(variable, subject))
            case Or(parts):
                return any(
                    isinstance(peel(part)[1], Atom) and self._must(part, self._given) for part in parts
                )
        return False

    def _can(self, *formulas: Formula) -> bool:
        return self._reasoner.check(formulas).satisfiable

    def _must(self, formula: Formula, given: Sequence[Formula]) -> bool:
        return not self._reasoner.check(given, [formula]).satisfiable


def _second_groups(premises: Sequence[Formula]) -> Iterator[Formula]:
    """ "No A is B" also says "no B is A", so a reader assumes that there are B too."""
    for premise in premises:
        match premise:
            case ForAll(variable, Implies(Atom(), Not(Atom(_, (_,)) as group))):
                yield Exists(variable, group)
            case Not(Exists(variable, And((Atom(), Atom(_, (_,)) as group)))):
                yield Exists(variable, group)


def _converses_of_unless(premises: Sequence[Sentence]) -> Iterator[Formula]:
    """Many read "A unless B" as saying also that B rules A out."""
    for premise in premises:
        match premise.formula if premise.phrasing == "unless" else None:
            case Implies(condition, consequence):
                yield Implies(consequence, condition)
            case ForAll(variable, Implies(condition, consequence)):
                yield ForAll(variable, Implies(consequence, condition))
