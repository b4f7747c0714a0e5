"""The last word on a puzzle belongs to clingo, solving the program that is exported."""

from tutor.logic.asp.programs import Ask, fitting, option_truths
from tutor.questions.source import QuestionSpec, Redraw


class Disputed(Redraw):
    """clingo does not find the key that the options were drawn around: a fault in a form."""


def solved_key(spec: QuestionSpec, program: str, ask: Ask, *, one_model: bool = False) -> int:
    truths = option_truths(program, len(spec.letters))
    found = fitting(ask, truths)
    if found != [spec.key_at] or (one_model and len(truths) != 1):
        raise Disputed
    return found[0]
