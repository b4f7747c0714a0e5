"""The word with two meanings, one for each of two subjects. Every option has several meanings."""

from functools import cache
from itertools import permutations
from random import Random

from tutor.base.entry import Entry
from tutor.model.value_pictures import CaseGroup, CaseList
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.words.printing import instruction
from tutor.questions.puzzles.words.vocabulary import about, opening, table, written
from tutor.questions.source import QuestionSpec

_RARELY = 0.01  # keeps a weight from being zero or infinite
_TEMPTING = 3  # wrong options that fit one of the two subjects, at most
_LEVELS = {1: (1,), 2: (1, 2), 3: (2, 3)}


class Ambiguous(Entry):
    word: str
    level: int
    senses: dict[str, str]  # a phrase that shows the word, by subject
    faint: tuple[str, ...]  # other subjects that someone could link it to, in either language


class Senses(Entry):
    subjects: dict[str, str]
    words: tuple[Ambiguous, ...]


def _halves(has: str, lacks: str) -> list[Ambiguous]:
    known = table("senses", Senses).words
    return [one for one in known if has in one.senses and lacks not in (*one.senses, *one.faint)]


def _strangers(both: tuple[str, ...]) -> list[Ambiguous]:
    return [one for one in table("senses", Senses).words if set(both).isdisjoint((*one.senses, *one.faint))]


def _is_askable(both: tuple[str, ...]) -> bool:
    """Some word fits one of the subjects alone, and there are enough wrong options."""
    tempting = len(_halves(*both) + _halves(*both[::-1]))
    return tempting > 0 and min(tempting, _TEMPTING) + len(_strangers(both)) >= 4


@cache
def _asks(level: int) -> list[tuple[Ambiguous, list[tuple[str, str]]]]:
    """Each key with its pairs of subjects: a word with many senses is the key no more often than another."""
    keys = (one for one in table("senses", Senses).words if one.level in _LEVELS[level])
    asks = ((key, list(filter(_is_askable, permutations(key.senses, 2)))) for key in keys)
    return [(key, pairs) for key, pairs in asks if pairs]


@cache
def _weights() -> dict[str, float]:
    """How often a word is the key, against how often it would be a wrong option if all were drawn alike."""
    right = dict.fromkeys((one.word for one in table("senses", Senses).words), _RARELY)
    wrong = dict(right)
    for asks in map(_asks, _LEVELS):
        for key, pairs in asks:
            right[key.word] += 1 / len(asks)
            for both in pairs:
                for choice in (_halves(*both), _strangers(both)):
                    for one in choice:
                        wrong[one.word] += 1 / len(asks) / len(pairs) / len(choice)
    return {word: right[word] / wrong[word] for word in right}


def _by_turn(rng: Random, choice: list[Ambiguous]) -> list[Ambiguous]:
    """Weighted, or some words would become known as right and others as wrong."""
    return sorted(choice, key=lambda one: rng.expovariate(_weights()[one.word] ** 2))


def _refuted(words: Words, wrong: Ambiguous, both: tuple[str, ...]) -> Answer:
    subjects, text = table("senses", Senses).subjects, written(wrong.word, words.lang)
    phrases = {subject: written(phrase, words.lang) for subject, phrase in wrong.senses.items()}
    has, lacks = sorted(both, key=lambda subject: subject not in phrases)
    words = about(words, word=wrong.word, has=subjects[has], lacks=subjects[lacks])
    if has in phrases:
        return Answer(text, opening(words("half", phrase=phrases[has])), slip="one-link-only")
    one, other, *_ = phrases.values()
    return Answer(text, opening(words("neither", one=one, other=other)))


def two_meanings(spec: QuestionSpec) -> Puzzle:
    rng, known, lang = spec.rng, table("senses", Senses), spec.say.lang
    key, pairs = rng.choice(_asks(spec.level))
    both = rng.choice(pairs)
    first, second = (_by_turn(rng, _halves(*one)) for one in (both, both[::-1]))
    strangers = _by_turn(rng, _strangers(both))
    tempting = [*first[:1], *second[:1], *_by_turn(rng, first[1:] + second[1:])][:_TEMPTING]
    words = Words(spec, "words", ("senses",))
    words = about(words, a=known.subjects[both[0]], b=known.subjects[both[1]], key=key.word)
    phrases = [written(key.senses[subject], lang) for subject in both]
    words = words.knowing(one=phrases[0], other=phrases[1])
    task = Task(
        facts=both,
        story=instruction(words),
        stem=opening(" – ".join(written(known.subjects[subject], lang) for subject in both)),
        hints=(words("look"), words("first")),
        method=[words("method"), words("one_sense"), words("other_sense")],
    )
    wrong = [_refuted(words, one, both) for one in (*tempting, *strangers)[:4]]
    groups = (
        CaseGroup(opening(written(known.subjects[subject], lang)), (phrase,))
        for subject, phrase in zip(both, phrases, strict=True)
    )
    shown = drawn(words, CaseList(tuple(groups)))
    return among(words, task, Answer(written(key.word, lang), opening(words("reason")), shown), wrong)
