"""Seeded questions, made once for all the tests."""

from functools import cache
from random import Random

from tutor.model.selection import Presentation
from tutor.questions import topics
from tutor.questions.kit.key import Disputed
from tutor.questions.source import Maker
from tutor.wording.lexicon import load_lexicon

TOPICS = ("ordering", "grids", "sets")


def make(form, level, seed, lang="en", options=5, plain=False):
    def never_disputed(rejection):
        assert not isinstance(rejection, Disputed), (form.id, level, seed)

    maker = Maker(load_lexicon(), lang, Presentation(options, plain))
    return maker.make(form, level, seed % options, Random(f"{form.id}/{level}/{seed}"), never_disputed)


def cases(topic):
    return [(form, level) for form in topics.TOPICS[topic].forms for level in form.levels]


def sample(topic, lang="en"):
    """For each form and level, ten with five options and two with three. The readers parse this wording."""
    return _sample(topic, lang)


@cache
def _sample(topic, lang):
    return [
        make(form, level, seed, lang, 5 if seed < 10 else 3)
        for form, level in cases(topic)
        for seed in range(12)
    ]


@cache
def plain_sample(topic, lang):
    return [make(form, level, 10, lang, plain=True) for form, level in cases(topic)]


def clue_texts(question):
    return [line.text for passage in question.passages for line in passage.lines]


def wrong_options(question):
    return [option for option in question.options if not option.correct]


def fitting(ask, scenarios, options):
    assert scenarios
    wanted = {
        "follows": all,
        "not-follows": lambda truths: not all(truths),
        "possible": any,
        "impossible": lambda truths: not any(truths),
    }[ask]
    return [at for at, holds in enumerate(options) if wanted([holds(one) for one in scenarios])]
