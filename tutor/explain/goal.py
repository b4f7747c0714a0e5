"""The scenario that would make the point about one option."""

from dataclasses import dataclass

from tutor.explain.exercise import Exercise, Worded
from tutor.logic.formula import Exists, Formula, Iff, Not, subformulas
from tutor.logic.idioms import existential_imports, is_ground


@dataclass(frozen=True)
class Goal:
    name: str  # of its messages
    claim: Worded
    given: tuple[Worded, ...]  # must all hold
    judged: tuple[Worded, ...]  # the sentences that the point is about
    point: Formula  # what must be so of them
    laws: tuple[Formula, ...]
    discreet: tuple[Formula, ...] = ()  # had better hold, or the scenario would also show the key

    @property
    def told(self) -> tuple[Formula, ...]:
        return tuple(sentence.formula for sentence in (*self.given, *self.judged))

    @property
    def required(self) -> tuple[Formula, ...]:
        return (*(sentence.formula for sentence in self.given), *self.laws, self.point)

    @property
    def preferred(self) -> tuple[Formula, ...]:
        """An "all A" that holds, or a "some A" that fails, only because there is no A convinces nobody."""
        imports = existential_imports(*self.told, *(Not(part) for part in self._existentials))
        return (*imports, *self.discreet)

    @property
    def _existentials(self) -> list[Formula]:
        return [part for told in self.told for part in subformulas(told) if isinstance(part, Exists)]

    @property
    def names_everyone(self) -> bool:
        return all(map(is_ground, self.told))


def goal_for(exercise: Exercise, claim: Worded) -> Goal:
    premises, statement, laws = exercise.premises, exercise.statement, exercise.laws
    if statement is None:
        others = tuple(Not(one.formula) for one in exercise.claims if one.possibly and one != claim)
        if claim.possibly or exercise.task in ("possible", "impossible"):
            return Goal("example", claim, premises, (claim,), claim.formula, laws, others)
        return Goal("counterexample", claim, premises, (claim,), Not(claim.formula), laws, others)
    if exercise.task == "missing-premise":
        return Goal("not_enough", claim, (*premises, claim), (statement,), Not(statement.formula), laws)
    agree = Iff(statement.formula, claim.formula)
    if exercise.task == "negation":
        return Goal("not_negation", claim, premises, (statement, claim), agree, laws, (statement.formula,))
    return Goal("not_equivalent", claim, premises, (statement, claim), Not(agree), laws, (statement.formula,))
