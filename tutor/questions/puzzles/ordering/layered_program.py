"""A clingo program in which each of several groups is shared out over the same places."""

from collections.abc import Iterator, Mapping, Sequence

from tutor.logic.asp.programs import OPTION_NAMES, fitting, option_truths

Body = tuple[str, bool]  # of a rule, with whether it is denied


def scenarios(
    groups: Mapping[str, Sequence[str]], size: int, clues: Sequence[Sequence[Body]], fixed: str = ""
) -> str:
    """A clue holds if all its parts do."""
    lines = [
        f"place(0..{size - 1}).",
        *(f"item({group}, ({'; '.join(items)}))." for group, items in groups.items()),
        "1 { at(X, P) : place(P) } 1 :- item(_, X).",
        ":- item(G, _), place(P), #count { X : item(G, X), at(X, P) } != 1.",
        *filter(None, [fixed]),
    ]
    for number, parts in enumerate(clues, 1):
        for part, (body, denied) in enumerate(parts, 1):
            head = f"said({number}, {part})"
            lines += [f"{head} :- {body}.", f":- {head}." if denied else f":- not {head}."]
    return "\n".join(lines)


def with_options(program: str, options: Sequence[str], every_answer: Sequence[str] = ()) -> str:
    """Where `every_answer` is given, one more option says that none of them is certain.

    No single model could tell that, so clingo is asked first, and the option is a fact if it is so.
    """
    lines = [program, *_option_rules(options)]
    if every_answer:
        truths = option_truths("\n".join([program, *_option_rules(every_answer)]), len(every_answer))
        name = OPTION_NAMES[len(options)]
        lines.append(f"% opt({name}) says that no answer holds in every model.")
        lines += [] if fitting("follows", truths) else [f"opt({name})."]
    return "\n".join([*lines, "#show at/2. #show opt/1."])


def _option_rules(bodies: Sequence[str]) -> Iterator[str]:
    return (f"opt({name}) :- {body}." for name, body in zip(OPTION_NAMES[: len(bodies)], bodies, strict=True))
