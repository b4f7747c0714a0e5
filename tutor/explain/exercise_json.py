"""An exercise as JSON, which travels with a stored question so that its scenarios can be edited later."""

from tutor.base.entry import Entry, from_json, to_json
from tutor.explain.exercise import Exercise, Task, Worded
from tutor.logic.parser import parse_stored
from tutor.logic.printer import show
from tutor.wording.cast import Cast
from tutor.wording.phrasing import Phrasing
from tutor.wording.words import Person, Word


class _Sentence(Entry):
    label: str
    text: str
    formula: str
    possibly: bool = False
    phrasing: Phrasing = "plain"
    bare: str = ""
    speech: str = ""

    def worded(self) -> Worded:
        return Worded(**{**vars(self), "formula": parse_stored(self.formula)})


class _Exercise(Entry):
    task: Task
    people: dict[str, Person]
    words: dict[str, Word]
    extras: tuple[Person, ...]
    premises: tuple[_Sentence, ...]
    laws: tuple[str, ...]
    statement: _Sentence | None
    claims: tuple[_Sentence, ...]


def exercise_to_json(exercise: Exercise) -> str:
    """In the names that the question's formulas and scenarios are published with."""
    cast = exercise.cast

    def sentence(worded: Worded) -> _Sentence:
        return _Sentence(**{**vars(worded), "formula": show(cast.public(worded.formula))})

    stored = _Exercise(
        task=exercise.task,
        people={cast.public_name(thing): person for thing, person in cast.people.items()},
        words={cast.word_ids.get(name, name): word for name, word in cast.words.items()},
        extras=cast.extras,
        premises=tuple(map(sentence, exercise.premises)),
        laws=tuple(show(cast.public(law)) for law in exercise.laws),
        statement=sentence(exercise.statement) if exercise.statement else None,
        claims=tuple(map(sentence, exercise.claims)),
    )
    return to_json(stored)


def exercise_from_json(text: str) -> Exercise:
    stored = from_json(_Exercise, text)
    return Exercise(
        stored.task,
        Cast(stored.people, stored.words, extras=stored.extras),
        tuple(sentence.worded() for sentence in stored.premises),
        tuple(map(parse_stored, stored.laws)),
        stored.statement.worded() if stored.statement else None,
        tuple(sentence.worded() for sentence in stored.claims),
    )
