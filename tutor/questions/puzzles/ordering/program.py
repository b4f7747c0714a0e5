"""An ordering puzzle as a clingo program."""

from collections.abc import Iterable, Iterator, Sequence

from tutor.logic.asp.programs import OPTION_NAMES
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Fact, Space


def program_for(board: Board, options: Sequence[Fact], names: Sequence[str]) -> str:
    offered = (
        line
        for name, option in zip(OPTION_NAMES, options, strict=False)
        for line in _rules(f"opt({name})", option, board.space, names)
    )
    return _program(board, names, offered)


def counting_program(
    board: Board, statements: Sequence[Fact], counted: bool, counts: Sequence[int], names: Sequence[str]
) -> str:
    """Each option is a number of statements that are true, or else that are false."""
    lines = [f"statement(1..{len(statements)})."]
    for number, statement in enumerate(statements, 1):
        lines += _rules(f"holds({number})", statement, board.space, names)
    literal = "holds(N)" if counted else "not holds(N)"
    for name, count in zip(OPTION_NAMES, counts, strict=False):
        lines.append(f"opt({name}) :- #count {{ N : statement(N), {literal} }} = {count}.")
    return _program(board, names, lines)


def _program(board: Board, names: Sequence[str], options: Iterable[str]) -> str:
    space = board.space
    lines = [
        f"person({'; '.join(names)}). place(1..{space.size}).",
        "1 { at(X, P) : place(P) } 1 :- person(X).",
        "1 { at(X, P) : person(X) } 1 :- place(P).",
    ]
    if space.ring:
        lines += ["% Seats run clockwise, to each sitter's left. Turning the table changes nothing:"]
        lines += [f":- not at({names[0]}, 1)."]
    for number, clue in enumerate(board.clues, 1):
        lines += _rules(f"clue({number})", clue, space, names)
    lines.append(f":- N = 1..{len(board.clues)}, not clue(N).")
    return "\n".join([*lines, *options, "#show at/2. #show opt/1."])


def _rules(head: str, fact: Fact, space: Space, names: Sequence[str]) -> Iterator[str]:
    if fact.negated:
        yield from _rules(f"denied({head})", fact.denial, space, names)
        yield f"{head} :- not denied({head})."
    elif fact.kind == "if":
        yield from _rules(f"condition({head})", fact.parts[0], space, names)
        yield f"{head} :- not condition({head})."
        yield from _rules(head, fact.parts[1], space, names)
    elif fact.kind == "order":
        yield f"{head} :- {', '.join(f'at({names[who]}, {at})' for at, who in enumerate(fact.who, 1))}."
    else:
        places = ", ".join(f"at({names[who]}, {place})" for who, place in zip(fact.who, "PQR", strict=False))
        yield f"{head} :- {places}, {_condition(fact, space)}."


def _condition(fact: Fact, space: Space) -> str:
    touching = f"(1; {space.size - 1})" if space.ring else "1"
    return {
        "at": f"P = {fact.number + 1}",
        "end": f"P = (1; {space.size})",
        "before": "P < Q",
        "just_before": "P + 1 = Q",
        "next": f"|P - Q| = {touching}",
        "flanked": f"|P - Q| = {touching}, |P - R| = {touching}",
        "inside": "Q < P, P < R",
        "between": "(P - Q) * (P - R) < 0",
        "closer": "|P - Q| < |P - R|",
        "gap": f"|P - Q| = {fact.number + 1}",
        "opposite": f"|P - Q| = {space.size // 2}",
        "left": f"(P - Q + {space.size}) \\ {space.size} = {fact.number}",
    }[fact.kind]
