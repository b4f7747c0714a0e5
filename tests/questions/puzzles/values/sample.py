from functools import cache
from random import Random

from tests.questions.puzzles.clues import sampling
from tutor.model.selection import Presentation
from tutor.questions import topics
from tutor.questions.source import Maker
from tutor.wording.lexicon import load_lexicon

TOPICS = tuple(name for name, topic in topics.TOPICS.items() if topic.forms and name not in sampling.TOPICS)
EACH = 60  # questions of each form at each level
FEW = 10  # in Italian, and in other presentations

FORMS = [form for topic in TOPICS for form in topics.TOPICS[topic].forms]


def forms_of(topic):
    return [form for form in FORMS if form.topic == topic]


def made_by(form, lang="en", count=EACH, options=5, plain=False):
    return _made_by(form, lang, count, options, plain)


@cache
def _made_by(form, lang, count, options, plain):
    maker = Maker(load_lexicon(), lang, Presentation(options, plain))
    return [
        maker.make(form, level, number % options, Random(f"{form.id}/{level}/{number}"))
        for number in range(count)
        for level in form.levels
    ]


def of_topic(topic, lang="en"):
    count = EACH if lang == "en" else FEW
    return [question for form in forms_of(topic) for question in made_by(form, lang, count)]


def key_of(question):
    return question.options[question.key]


def by_name(topic):
    """For parametrising a test."""
    return {"argnames": "form", "argvalues": forms_of(topic), "ids": lambda form: form.name}
