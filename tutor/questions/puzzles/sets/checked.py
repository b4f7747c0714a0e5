"""For sets that are posed as tasks: clingo has the last word on those too."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.logic.asp.programs import OPTION_NAMES
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.key import solved_key
from tutor.questions.source import QuestionSpec


def checked(spec: QuestionSpec, puzzle: Puzzle, rules: Sequence[str]) -> Puzzle:
    """The rules give `answer/1` in each scenario."""
    values = [int(option.text.removesuffix("%")) for option in puzzle.options]
    truths = [f"opt({name}) :- answer({value})." for name, value in zip(OPTION_NAMES, values, strict=False)]
    program = "\n".join([*rules, *truths, "#show opt/1."])
    solved_key(spec, program, "follows")
    options = (replace(option, value=value) for option, value in zip(puzzle.options, values, strict=True))
    return replace(puzzle, ask="follows", options=tuple(options), asp=program)
