"""A one-screen lesson for each topic. Its worked example is a verified question like any other."""

from random import Random

from tutor.base.messages import Messages
from tutor.explain.praise import without_praise
from tutor.model.lesson import Lesson
from tutor.model.selection import FORMULA_TOPICS
from tutor.questions.formulas.making import Maker
from tutor.questions.library import AnySource, Library, family_of

_POINTS = 3
_EXAMPLES = {
    "conditionals": "museum-alarm",
    "necessary-sufficient": "boat-permit",
    "negation": "travel-advert",
    "syllogisms": "village-band",
    "truth-tellers": "fork-in-the-road",
    "relations": "conference-chats",
}


def lesson_for(library: Library, topic: str, lang: str, being_asked: str = "") -> Lesson:
    """Its example is never the story that is being asked, whose key it would give away."""
    say = Messages(lang)
    stories = (one for one in library.templates if one.id == _EXAMPLES.get(topic) != being_asked)
    source: AnySource = next(stories, None) or family_of(topic)
    area = f"lessons.{topic}" if topic in FORMULA_TOPICS else f"{topic}.lesson"
    example = Maker(library.lexicon, lang).make(source, source.levels[0], 0, Random("lesson"))
    return Lesson(
        topic,
        tuple(say(f"{area}.{number}") for number in range(1, _POINTS + 1)),
        say(f"{area}.trap"),
        without_praise(example),
    )
