"""An ordering puzzle as a clingo program."""

from collections.abc import Iterator, Sequence

from tutor.logic.asp.programs import OPTION_NAMES
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Fact, Space


def program_for(board: Board, options: Sequence[Fact], people: Sequence[str]) -> str:
    space, names = board.space, [name.lower() for name in people]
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
    for name, option in zip(OPTION_NAMES, options, strict=False):
        lines += _rules(f"opt({name})", option, space, names)
    return "\n".join([*lines, "#show at/2. #show opt/1."])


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
        "gap": f"|P - Q| = {fact.number + 1}",
        "opposite": f"|P - Q| = {space.size // 2}",
        "left": f"(P - Q + {space.size}) \\ {space.size} = {fact.number}",
    }[fact.kind]
