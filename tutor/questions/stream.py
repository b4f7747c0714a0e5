"""The questions of a quiz, in order."""

from collections import deque
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import TypeVar

from tutor.base.errors import TutorError
from tutor.model.question import Question
from tutor.model.selection import IMPORTED, LEVELS, MAX_COUNT, Pick, Selection, Wish
from tutor.questions.kit.form import PuzzleFamily
from tutor.questions.library import Library
from tutor.questions.source import Maker, Source
from tutor.questions.topics import STORED_TOPICS, TOPICS
from tutor.questions.unrepeated import Unrepeated

STORY_SHARE = 0.45
STORY_REST = 60  # questions before a story may return: about an hour of practice
_TRIES_FOR_A_NEW_ONE = 6
_TRIES_FOR_A_MISTAKE = 24

T = TypeVar("T")


def question_stream(
    library: Library,
    selection: Selection,
    lang: str,
    recent: Sequence[str] = (),
    wishes: Iterable[Wish] = (),
    seen: Container[str] = (),
) -> Iterator[Question]:
    """The seed alone decides the questions, and a larger count only adds to them.

    `recent` holds the templates that the student has just met, which are rested. `wishes` steer the first
    questions, within what the selection allows; each is taken only when its question is asked for. `seen`
    holds the ids of questions to avoid.
    """
    if bank := library.bank(selection.template or ""):
        selection = replace(selection, template=None, templates=bank)
    if selection.seed is None:
        raise ValueError("a selection needs a seed")
    if selection.picks:
        whole = replace(selection, picks=(), count=MAX_COUNT)
        return _picked(library, selection, question_stream(library, whole, lang))
    return _questions(library, selection, lang, recent, iter(wishes), seen, _named_source(library, selection))


def swapped(library: Library, selection: Selection, pick: Pick, original: Question) -> Question:
    """What stands in the place of the seed's own question. A teacher's gives way to another of theirs."""
    seed = Random(f"{selection.seed}/{pick.number}/{pick.swaps}").getrandbits(128)
    other = replace(selection, picks=(), count=1, seed=seed)
    wish = Wish(original.topic, original.level)
    return next(question_stream(library, other, original.lang, [original.template], [wish]))


def _picked(library: Library, selection: Selection, stream: Iterator[Question]) -> Iterator[Question]:
    drawn: list[Question] = []
    for pick in selection.picks:
        drawn += islice(stream, max(0, pick.number + 1 - len(drawn)))
        yield swapped(library, selection, pick, drawn[pick.number]) if pick.swaps else drawn[pick.number]


def _named_source(library: Library, selection: Selection) -> Source | None:
    if selection.topic == IMPORTED and not library.imported:
        raise next(iter(library.problems), TutorError("templates.none_imported"))
    if selection.templates and not any(source.id in selection.templates for source in library.sources):
        raise _missing(library, selection.templates[0])
    if selection.template is None:
        return None
    source = next((source for source in library.sources if source.id == selection.template), None)
    numbered = [one for one in library.fixed if one.id.endswith(f"-{selection.template}")]
    if source is None and len(numbered) == 1:  # by the id that it had in its own file
        source = numbered[0]
    if source is None:
        raise _missing(library, selection.template)
    if selection.topic not in (None, source.topic) or selection.level not in (None, *source.levels):
        levels = ", ".join(map(str, source.levels))
        raise TutorError("templates.nothing_selected", name=source.id, topic=source.topic, levels=levels)
    return source


def _missing(library: Library, name: str) -> TutorError:
    """It may be among those that could not be used."""
    return next(iter(library.problems), TutorError("templates.no_such_template", name=name))


def _questions(
    library: Library,
    selection: Selection,
    lang: str,
    recent: Sequence[str],
    wishes: Iterator[Wish],
    seen: Container[str],
    named: Source | None,
) -> Iterator[Question]:
    maker, order = Maker(library.lexicon, lang, selection.presentation), Random(f"{selection.seed}")
    if selection.levels:  # a mock exam, whose score rests only on keys that are proved
        library = replace(library, fixed=library.imported)
    topics = _dealt(
        [selection.topic]
        if selection.topic
        else selection.topics or (STORED_TOPICS if library.imported else tuple(TOPICS)),
        order,
    )
    own = [one for one in library.sources if one.id in selection.templates]
    chosen = _dealt(own, order)
    unrepeated = Unrepeated(own if selection.distinct else (), chosen)
    levels = _dealt(
        [selection.level] if selection.level else named.levels if named else selection.levels or LEVELS, order
    )
    # Several of each in the pack, so that counting past keys tells nothing of the next.
    positions = _dealt([*range(selection.presentation.options)] * 6, order)
    # Or one seed would give every topic the same letters.
    places = range(selection.presentation.options)
    moved = Random(f"{selection.seed}/{selection.topic}/{selection.template}").sample(places, len(places))
    resting = deque(recent, maxlen=STORY_REST)
    asked: deque[str] = deque(maxlen=STORY_REST)
    for number in range(selection.count):
        topic, level, key_at = next(topics), next(levels), moved[next(positions)]
        level = 1 if selection.levels and TOPICS[topic].slow else level
        wish, rng = next(wishes, Wish(topic, level)), Random(f"{selection.seed}/{number}")
        if fresh := unrepeated.next(partial(_made, maker, selection, wish, key_at, rng)):
            yield fresh
            continue
        if selection.templates:
            named = next(chosen)
        wish = _within(wish, selection, named)
        sources = [named] if named else _sources_for(library, wish, resting, order)
        tried = []
        for source in islice(cycle(sources), _TRIES_FOR_A_MISTAKE if wish.mistake else _TRIES_FOR_A_NEW_ONE):
            question = maker.make(source, wish.level, key_at, rng)
            merits = (question.id not in asked and question.id not in seen, _offers(question, wish.mistake))
            tried.append((merits, question))
            if all(merits):
                break
        _, question = max(reversed(tried), key=lambda one: one[0])
        resting.append(question.template)
        asked.append(question.id)
        yield question


def _made(
    maker: Maker, selection: Selection, wish: Wish, key_at: int, rng: Random, source: Source
) -> Question:
    return maker.make(source, _within(wish, selection, source).level, key_at, rng)


def _within(wish: Wish, selection: Selection, named: Source | None) -> Wish:
    level = selection.level or wish.level
    if named:
        level = min(named.levels, key=lambda its_level: abs(its_level - level))
    return replace(wish, topic=selection.topic or wish.topic, level=level)


def _offers(question: Question, mistake: str | None) -> bool:
    return mistake is None or any(one.mistake == mistake and not one.correct for one in question.options)


def _sources_for(library: Library, wish: Wish, resting: Sequence[str], rng: Random) -> list[Source]:
    """To be tried in turn."""
    if wish.topic == IMPORTED:
        return [rng.choice([one for one in library.imported if one.id not in resting] or library.imported)]
    family = TOPICS[wish.topic].family
    stories = [
        story for story in library.templates if story.topic == wish.topic and wish.level in story.levels
    ]
    if story := next((story for story in stories if story.id == wish.template), None):
        # A story that is resting returns only if the family cannot offer the same mistake.
        return [*[family] * _TRIES_FOR_A_NEW_ONE, story, story] if story.id in resting else [story, family]
    if form := next((one for one in TOPICS[wish.topic].forms if one.id == wish.template), None):
        return [form, form, family] if wish.level in form.levels else [family]
    if wish.template and not wish.mistake:
        return [family]
    fixed = [one for one in library.fixed if one.topic == wish.topic and one.id not in resting]
    if fixed and not wish.mistake and rng.random() < STORY_SHARE:
        return [rng.choice(fixed), family]
    if isinstance(family, PuzzleFamily) and not wish.mistake:
        return [family.resting(resting, wish.level)]
    rested = [story for story in stories if story.id not in resting]
    source: Source = rng.choice(rested) if rested and rng.random() < STORY_SHARE else family
    return [source, *[family] * _TRIES_FOR_A_MISTAKE] if wish.mistake else [source]


def _dealt(items: Sequence[T], rng: Random) -> Iterator[T]:
    """Shuffles the items again and again, so that each comes up equally often."""
    while items:
        yield from rng.sample(items, len(items))
