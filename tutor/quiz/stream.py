"""The questions of a quiz, in order."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from tutor.errors import TutorError
from tutor.model.question import Question
from tutor.model.selection import LEVELS, TOPICS, Selection, Wish
from tutor.quiz.library import Library
from tutor.quiz.making import Maker
from tutor.quiz.sketch import OPTIONS, Source

STORY_SHARE = 0.45
STORY_REST = 60  # questions before a story may return: about an hour of practice
_TRIES_FOR_A_NEW_ONE = 6

T = TypeVar("T")


def question_stream(
    library: Library, selection: Selection, lang: str, recent: Sequence[str] = (), wishes: Sequence[Wish] = ()
) -> Iterator[Question]:
    """The seed alone decides the questions, and a larger count only adds to them.

    `recent` holds the templates that the student has just met, which are rested. `wishes` steer the first
    questions, within what the selection allows.
    """
    if selection.seed is None:
        raise ValueError("a selection needs a seed")
    return _questions(library, selection, lang, recent, wishes, _named_source(library, selection))


def _named_source(library: Library, selection: Selection) -> Source | None:
    if selection.template is None:
        return None
    source = next((source for source in library.sources if source.id == selection.template), None)
    if source is None:
        raise TutorError("templates.no_such_template", name=selection.template)
    if selection.topic not in (None, source.topic) or selection.level not in (None, *source.levels):
        levels = ", ".join(map(str, source.levels))
        raise TutorError("templates.nothing_selected", name=source.id, topic=source.topic, levels=levels)
    return source


def _questions(
    library: Library,
    selection: Selection,
    lang: str,
    recent: Sequence[str],
    wishes: Sequence[Wish],
    named: Source | None,
) -> Iterator[Question]:
    maker, order = Maker(library.lexicon, lang), Random(f"{selection.seed}")
    topics = _dealt([selection.topic] if selection.topic else TOPICS, order)
    levels = _dealt([selection.level] if selection.level else named.levels if named else LEVELS, order)
    # Several of each in the pack, so that counting past keys tells nothing of the next.
    positions = _dealt([*range(OPTIONS)] * 6, order)
    resting = deque(recent, maxlen=STORY_REST)
    asked: deque[str] = deque(maxlen=STORY_REST)
    for number in range(selection.count):
        topic, level, key_at = next(topics), next(levels), next(positions)
        wish = Wish(topic, level)
        if number < len(wishes) and not named:
            wish = replace(
                wishes[number],
                topic=selection.topic or wishes[number].topic,
                level=selection.level or wishes[number].level,
            )
        source = named or _source_for(library, wish, resting, order)
        rng = Random(f"{selection.seed}/{number}")
        for _ in range(_TRIES_FOR_A_NEW_ONE):
            question = maker.make(source, wish.level, key_at, rng)
            if question.id not in asked and wish.mistake in (
                None,
                *(option.mistake for option in question.options),
            ):
                break
            if wish.template:  # a story may have no fresh instance, or none with that mistake
                source = _family(library, wish.topic)
        resting.append(question.template)
        asked.append(question.id)
        yield question


def _source_for(library: Library, wish: Wish, resting: Sequence[str], rng: Random) -> Source:
    stories = [
        story for story in library.templates if story.topic == wish.topic and wish.level in story.levels
    ]
    if wish.template or wish.mistake:
        return next((story for story in stories if story.id == wish.template), _family(library, wish.topic))
    rested = [story for story in stories if story.id not in resting]
    return rng.choice(rested) if rested and rng.random() < STORY_SHARE else _family(library, wish.topic)


def _family(library: Library, topic: str) -> Source:
    return next(family for family in library.families if family.topic == topic)


def _dealt(items: Sequence[T], rng: Random) -> Iterator[T]:
    """Shuffles the items again and again, so that each comes up equally often."""
    while True:
        yield from rng.sample(items, len(items))
