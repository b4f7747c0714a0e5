"""A puzzle about sets as a clingo program, with one stable model for each way to fill in the diagram."""

from collections.abc import Iterator, Sequence

from tutor.logic.asp.programs import OPTION_NAMES
from tutor.questions.puzzles.sets.filling import MOST_PEOPLE, Move, Unknown, moves_for
from tutor.questions.puzzles.sets.quantities import TOTAL, Statement, Survey

_SIGNS = {"exactly": "=", "at_least": ">=", "at_most": "<="}


def program_for(survey: Survey, options: Sequence[Statement], set_ids: Sequence[str]) -> str:
    regions = ", ".join(map(_name, range(1 << survey.sets)))
    body = [
        part for move in moves_for(survey.sets, survey.givens) for part in _conditions(move, survey.grain)
    ]
    legend = ", ".join(f"{letter} is {name}" for letter, name in zip("ABC", set_ids, strict=False))
    lines = [
        f"% {legend}. Each variable counts one region{', in percent' if survey.percent else ''}.",
        f"way({regions}) :-\n    " + ",\n    ".join(body) + ".",
        f"1 {{ regions({regions}) : way({regions}) }} 1.",
    ]
    for name, option in zip(OPTION_NAMES, options, strict=False):
        counted = " + ".join(map(_name, option.quantity.regions(survey.sets)))
        lines.append(
            f"opt({name}) :- regions({regions}), {counted} {_SIGNS[option.relation]} {option.amount}."
        )
    return "\n".join([*lines, f"#show regions/{1 << survey.sets}. #show opt/1."])


def _conditions(move: Move, grain: int) -> Iterator[str]:
    """Stated so that each binds one variable: grounding a bare sum of eight unknowns would take minutes."""
    equation, unknown = move.equation, _name(move.unknown)
    if equation is None:
        yield f"{unknown} = 1..{MOST_PEOPLE}"
        return
    whole = str(equation.amount)
    if equation.base:
        base = _name(equation.base)
        whole = base if equation.amount == 100 else f"{base} * {equation.amount} / 100"
        if equation.amount != 100 and move.action != "try":
            yield f"{base} * {equation.amount} \\ 100 = 0"
    if move.action == "check":
        yield f"{' + '.join(map(_name, equation.parts))} = {whole}"
    elif move.action == "find":
        others = (_name(part) for part in equation.parts if part != move.unknown)
        yield f"{unknown} = {' - '.join([whole, *others])}, {unknown} >= 0"
    else:
        room = " - ".join([whole, *map(_name, move.known)])
        yield f"{unknown} = 0..{room}" if grain == 1 else f"{unknown} = {grain} * (0..({room}) / {grain})"


def _name(unknown: Unknown) -> str:
    if not isinstance(unknown, int):
        return "Total" if unknown == TOTAL else f"All{'ABC'[unknown.sets[0]]}"
    letters = "".join(letter for at, letter in enumerate("ABC") if unknown >> at & 1)
    return f"Just{letters}" if letters else "Outside"
