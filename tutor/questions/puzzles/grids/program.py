"""A grid as a clingo program."""

from collections.abc import Sequence

from tutor.logic.asp.programs import OPTION_NAMES
from tutor.questions.puzzles.grids.clues import Clue, Kind, Layout

# A clue holds if any one of its conditions does. P, Q, R and S are the columns of its items.
_CONDITIONS: dict[Kind, tuple[str, ...]] = {
    "same": ("P = Q",),
    "differs": ("P != Q",),
    "both": ("P = Q, P = R",),
    "neither": ("P != Q, P != R",),
    "distinct": ("P != Q, P != R, Q != R",),
    "either": ("P = Q, P != R", "P != Q, P = R"),
    "if": ("P != Q", "R = S"),
    "before": ("P < Q",),
    "just_before": ("P + 1 = Q",),
    "two_before": ("P + 2 = Q",),
    "next": ("|P - Q| = 1",),
    "end": ("P = 1", "not column(P + 1)"),
}


def program_for(
    layout: Layout,
    clues: Sequence[Clue],
    options: Sequence[Clue],
    groups: Sequence[str],
    items: Sequence[str],
) -> str:
    lines = [
        f"column(1..{layout.size}).",
        " ".join(f"at({items[column]}, {column + 1})." for column in layout.group(0)),
        *(
            f"item({groups[at]}, ({'; '.join(items[item] for item in layout.group(at))}))."
            for at in range(1, layout.groups + 1)
        ),
        "1 { at(X, C) : column(C) } 1 :- item(_, X).",
        ":- item(G, _), column(C), #count { X : item(G, X), at(X, C) } != 1.",
        f":- N = 1..{len(clues)}, not clue(N).",
    ]
    heads = [
        *((f"clue({number})", clue) for number, clue in enumerate(clues, 1)),
        *((f"opt({name})", option) for name, option in zip(OPTION_NAMES, options, strict=False)),
    ]
    for head, clue in heads:
        body = ", ".join(f"at({items[item]}, {at})" for item, at in zip(clue.items, "PQRS", strict=False))
        lines += [f"{head} :- {body}, {condition}." for condition in _CONDITIONS[clue.kind]]
    return "\n".join([*lines, "#show at/2. #show opt/1."])
