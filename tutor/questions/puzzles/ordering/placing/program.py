"""A seating as a clingo program."""

from collections.abc import Sequence

from tutor.questions.puzzles.ordering.layered_program import scenarios, with_options
from tutor.questions.puzzles.ordering.placing.drawing import Seating
from tutor.questions.puzzles.ordering.placing.rules import Room, Rule


def program_for(
    seating: Seating, people: Sequence[str], options: Sequence[Rule], every_answer: Sequence[Rule] = ()
) -> str:
    room = seating.room
    ids = [*(name.lower() for name in people), *(f"role{at}" for at in range(1, room.size + 1))]
    groups = {"person": ids[: room.size]} | ({} if room.columns else {"role": ids[room.size :]})
    note = f"% Places run row by row, {room.columns} to a row."
    for item, place in seating.start.items():
        note = "% Seats run clockwise, to each sitter's left. Turning the table changes nothing:"
        note += f"\n:- not at({ids[item]}, {place})."
    clues = [[(_body(room, clue, ids), clue.negated)] for clue in seating.clues]
    offered, possible = ([_body(room, one, ids) for one in some] for some in (options, every_answer))
    return with_options(scenarios(groups, room.size, clues, note), offered, possible)


def _body(room: Room, rule: Rule, ids: Sequence[str]) -> str:
    size, across, (first, *rest) = room.size, room.columns, (ids[item] for item in rule.items)
    if rule.kind == "one_of":
        return f"at({first}, P), at(({'; '.join(rest)}), (P + {rule.number}) \\ {size})"
    condition = {
        "at": f"P = {rule.number}",
        "row": f"P / {across} = {rule.number}",
        "column": f"P \\ {across} = {rule.number}",
        "level": f"P / {across} = Q / {across}",
        "aligned": f"P \\ {across} = Q \\ {across}",
        "above": f"P + {across} = Q",
        "higher": f"P / {across} < Q / {across}",
        "beside": f"P + 1 = Q, Q \\ {across} > 0",
        "same": "P = Q",
        "left": f"P = (Q + {rule.number}) \\ {size}",
        "opposite": f"2 * |P - Q| = {size}",
        "next": f"|P - Q| = (1; {size - 1})",
    }[rule.kind]
    return ", ".join([f"at({first}, P)", *(f"at({other}, Q)" for other in rest), condition])
