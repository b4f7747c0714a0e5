"""The last word on a question: clingo decides it whole, exactly as it will be shown."""

from dataclasses import replace

from tutor.explain.exercise import Exercise
from tutor.logic.decide import decide
from tutor.logic.formula import (
    And,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Xor,
    children,
    subformulas,
)
from tutor.logic.idioms import existential_imports
from tutor.logic.problem import Choice, Claim, Problem
from tutor.logic.reasoner import Reasoner
from tutor.questions.formulas.choosing import Chosen
from tutor.questions.source import Redraw


def verify(exercise: Exercise, chosen: Chosen, size: int, reasoner: Reasoner) -> tuple[int, ...]:
    """The positions of the options, or of the statements to count, that fit."""
    problem = _problem(exercise, size)
    answer = decide(problem, reasoner)
    if not answer.certain or not _is_the_key(answer.correct, exercise, chosen):
        raise Redraw("no_key")
    told = [sentence.formula for sentence in (*exercise.told, *exercise.claims)]
    if imports := existential_imports(*told):
        assumed = (*exercise.given, *imports)
        reread = decide(replace(problem, premises=assumed), reasoner)
        if reread.correct != answer.correct or not reasoner.check(assumed).satisfiable:
            raise Redraw("import")
    return answer.correct


def survives_an_exclusive_or(exercise: Exercise, size: int, fitting: tuple[int, ...]) -> bool:
    """Whether a reader who takes "or" as "but not both" finds no other key, so that it needs no gloss."""
    problem = _problem(exercise, size)
    alternatives = [
        one for formula in problem.formulas for one in subformulas(formula) if isinstance(one, Or)
    ]
    if any(len(one.parts) > 2 for one in alternatives):
        return False
    misread = Problem(
        (*(_exclusive(one.formula) for one in exercise.premises), *exercise.laws),
        problem.ask,
        tuple(one and replace(one, formula=_exclusive(one.formula)) for one in problem.options),
        problem.statement and _exclusive(problem.statement),
    )
    reasoner = Reasoner(misread.formulas)
    found = decide(misread, reasoner).correct
    is_possible = reasoner.check(misread.premises).satisfiable
    return is_possible and (found == fitting or (not found and exercise.task != "how-many"))


def _exclusive(formula: Formula) -> Formula:
    match formula:
        case Or(parts):
            return Xor(*map(_exclusive, parts))
        case And(parts):
            return And(tuple(map(_exclusive, parts)))
        case Not(body):
            return Not(_exclusive(body))
        case ForAll(variable, body) | Exists(variable, body):
            return type(formula)(variable, _exclusive(body))
        case Implies() | Iff() | Xor():
            return type(formula)(*map(_exclusive, children(formula)))
    return formula


def _problem(exercise: Exercise, size: int) -> Problem:
    options: list[Choice] = [Claim(claim.formula, claim.possibly) for claim in exercise.claims]
    if exercise.task != "how-many" and len(options) < size:
        options.append(None)
    ask = "follows" if exercise.task == "how-many" else exercise.task
    statement = exercise.statement.formula if exercise.statement else None
    return Problem(exercise.given, ask, tuple(options), statement)


def _is_the_key(fitting: tuple[int, ...], exercise: Exercise, chosen: Chosen) -> bool:
    if chosen.lists:
        return fitting == chosen.lists[chosen.key]
    if chosen.counts:
        count = len(exercise.claims) - len(fitting) if exercise.counts_the_rest else len(fitting)
        return count == chosen.counts[chosen.key]
    return fitting == (chosen.key,)
