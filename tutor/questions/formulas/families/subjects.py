"""What the simple sentences of a question are about."""

from random import Random
from typing import Literal

from tutor.logic.formula import Atom, Formula, Not
from tutor.questions.formulas.sketch import Slot

Subject = Literal["events", "one-person", "several-people", "everyone"]

PREDICATES = "ABCDE"
PEOPLE = "abcde"


def simple_sentences(
    subject: Subject, count: int, kind: Slot = "property"
) -> tuple[dict[str, Slot], list[Formula]]:
    """The slots, and `count` independent atoms over them."""
    predicates, people = PREDICATES[:count], PEOPLE[:count]
    match subject:
        case "events":
            return dict.fromkeys(predicates, "statement"), [Atom(name) for name in predicates]
        case "several-people":
            return {**dict.fromkeys(people, "person"), "A": "activity"}, [
                Atom("A", (name,)) for name in people
            ]
        case "one-person":
            return {"a": "person", **dict.fromkeys(predicates, kind)}, [
                Atom(name, ("a",)) for name in predicates
            ]
        case "everyone":
            return dict.fromkeys(predicates, kind), [Atom(name, ("x",)) for name in predicates]


def some_negated(sentences: list[Formula], share: float, rng: Random) -> list[Formula]:
    return [Not(sentence) if rng.random() < share else sentence for sentence in sentences]
