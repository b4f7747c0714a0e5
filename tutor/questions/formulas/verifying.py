"""The last word on a question: clingo decides it whole, exactly as it will be shown."""

from tutor.explain.exercise import Exercise
from tutor.logic.decide import decide
from tutor.logic.idioms import existential_imports
from tutor.logic.problem import Choice, Claim, Problem
from tutor.logic.reasoner import Reasoner
from tutor.questions.source import Redraw


def verify(exercise: Exercise, size: int, key: int, reasoner: Reasoner) -> tuple[int, ...]:
    """The positions of the options, or of the statements to count, that fit."""
    counting = exercise.task == "how-many"
    options: list[Choice] = [Claim(claim.formula, claim.possibly) for claim in exercise.claims]
    if not counting and len(options) < size:
        options.append(None)
    ask = "follows" if exercise.task == "how-many" else exercise.task
    statement = exercise.statement.formula if exercise.statement else None
    answer = decide(Problem(exercise.given, ask, tuple(options), statement), reasoner)
    if not answer.certain or (len(answer.correct) != key if counting else answer.correct != (key,)):
        raise Redraw("no_key")
    told = [sentence.formula for sentence in (*exercise.told, *exercise.claims)]
    if imports := existential_imports(*told):
        assumed = (*exercise.given, *imports)
        reread = decide(Problem(assumed, ask, tuple(options), statement), reasoner)
        if reread.correct != answer.correct or not reasoner.check(assumed).satisfiable:
            raise Redraw("import")
    return answer.correct
