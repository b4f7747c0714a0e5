"""A one-screen lesson for each topic. Its worked example is a verified question like any other."""

from random import Random

from tutor.base.messages import Messages
from tutor.explain.praise import without_praise
from tutor.model.lesson import Lesson
from tutor.questions.library import Library
from tutor.questions.source import Maker, Source
from tutor.questions.topics import TOPICS

_POINTS = 3


def lesson_for(library: Library, topic: str, lang: str, being_asked: str = "") -> Lesson:
    """Its example is never the story that is being asked, whose key it would give away."""
    say = Messages(lang)
    stories = (one for one in library.templates if one.id == TOPICS[topic].example != being_asked)
    source: Source = next(stories, None) or TOPICS[topic].family
    example = Maker(library.lexicon, lang).make(source, source.levels[0], 0, Random("lesson"))
    return Lesson(
        topic,
        tuple(say(f"{topic}.lesson.{number}") for number in range(1, _POINTS + 1)),
        say(f"{topic}.lesson.trap"),
        without_praise(example),
    )
