"""A verbal proportion with one unknown, in any of its four places."""

from dataclasses import replace

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.words import relations
from tutor.questions.puzzles.words.meanings import any_quest
from tutor.questions.puzzles.words.printing import instruction, proportion
from tutor.questions.puzzles.words.relations import Link
from tutor.questions.puzzles.words.vocabulary import about, all_differ, bare, opening
from tutor.questions.source import QuestionSpec, Redraw

_ADJECTIVES_SHARE = 0.25
_Drawn = tuple[Link, Link, list[tuple[str, Answer]]]  # the whole pair, the key's, and each wrong word


def analogies(spec: QuestionSpec) -> Puzzle:
    rng, words = spec.rng, Words(spec, "words", ("analogies",))
    model, key, wrong = (_of_adjectives if rng.random() < _ADJECTIVES_SHARE else _of_things)(words)
    if not all_differ(model.head, model.tail, key.head, key.tail, *(word for word, _ in wrong)):
        raise Redraw
    sides, backwards = rng.sample([(model.head, model.tail), (key.head, "X")], 2), rng.random() < 0.5
    words = about(words, a=model.head, b=model.tail, given=key.head)
    task = Task(
        facts=(model.head, model.tail, key.head),
        story=instruction(words),
        stem=proportion(words, sides, backwards),
        hints=(words("look"), words("first", fact=model.told(words))),
        method=[words("say", fact=model.told(words)), words("repeat", fact=key.told(words))],
    )
    reason, shown = relations.both_told(words, model, key), relations.arrows(words, model, key)
    right = Answer(f"X = {bare(key.tail, words.lang)}", reason, shown)
    return among(words, task, right, [replace(one, text=f"X = {one.text}") for _, one in wrong])


def _of_things(words: Words) -> _Drawn:
    rng, level = words.spec.rng, words.spec.level
    key = relations.any_link(rng, level)
    model = relations.parallel(rng, key, level)
    own, near = relations.associates(key), relations.neighbours(key)
    wrong = []
    for one in (*rng.sample(own, len(own)), *rng.sample(near, len(near)))[:4]:
        if one in own:
            reason, slip = relations.contrast(words, one, model), "other-relation"
        else:
            told = about(words, owner=one.head, given=key.head)
            reason, slip = told("other_head", fact=opening(one.told(words))), "other-word"
        wrong.append((one.tail, Answer(bare(one.tail, words.lang), reason, slip=slip)))
    return model, key, wrong


def _of_adjectives(words: Words) -> _Drawn:
    rng, level = words.spec.rng, words.spec.level
    relation = rng.choice(("opposite", "opposite", "synonym"))
    quest = any_quest(rng, level, relation)
    whole = any_quest(rng, level, relation, quest.axis)
    model, key = (
        Link(relation, one.given.word, one.key.word, said_of=one.given.pole.said_of) for one in (whole, quest)
    )
    told, wrong = about(words, a=model.head, b=model.tail), []
    for one, answer in quest.wrong(words)[:4]:
        if one is quest.trap:
            fact = Link("opposite" if relation == "synonym" else "synonym", key.head, one.word).told(words)
            answer = replace(answer, reason=told(f"trap.{relation}", fact=opening(fact)))
        wrong.append((one.word, answer))
    return model, key, wrong
