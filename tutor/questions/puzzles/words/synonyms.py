"""The synonym of an adjective, or its opposite."""

from tutor.model.value_pictures import CaseGroup, CaseList
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.words.meanings import any_quest
from tutor.questions.puzzles.words.printing import instruction
from tutor.questions.puzzles.words.vocabulary import about, opening, written
from tutor.questions.source import QuestionSpec


def synonyms(spec: QuestionSpec) -> Puzzle:
    quest = any_quest(spec.rng, spec.level, spec.rng.choice(("synonym", "opposite")))
    given, key = quest.given, quest.key
    words = about(Words(spec, "words", ("synonyms", quest.relation)), given=given.word, key=key.word)
    words = words.knowing(meaning=opening(given.defined(words)), other=key.defined(words))
    task = Task(
        facts=(given.word,),
        story=instruction(words),
        stem=opening(written(given.word, words.lang)),
        hints=(words("look"), words("first")),
        method=[words("first"), words("found")],
    )
    groups = (
        CaseGroup(
            opening(written(pole.said_of, words.lang)), tuple(written(w, words.lang) for w in pole.words)
        )
        for pole in dict.fromkeys((given.pole, key.pole))
    )
    right = Answer(written(key.word, words.lang), words("reason"), drawn(words, CaseList(tuple(groups))))
    return among(words, task, right, [answer for _, answer in quest.wrong(words)])
