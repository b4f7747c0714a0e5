"""The pair whose words are related as those of a given pair, and in the same order."""

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.words import relations
from tutor.questions.puzzles.words.printing import instruction, pair
from tutor.questions.puzzles.words.relations import Link
from tutor.questions.puzzles.words.vocabulary import about, all_differ, opening
from tutor.questions.source import QuestionSpec, Redraw


def pairs(spec: QuestionSpec) -> Puzzle:
    rng, words = spec.rng, Words(spec, "words", ("pairs",))
    key = relations.any_link(rng, spec.level)
    model, backwards = relations.parallel(rng, key, spec.level), rng.random() < 0.5
    used, wrong = [model.head, model.tail, key.head, key.tail], []
    words = about(words, a=model.head, b=model.tail)

    def is_new(one: Link) -> bool:
        if is_fresh := all_differ(*used, one.head, one.tail):
            used.extend((one.head, one.tail))
        return is_fresh

    turned = relations.parallel(rng, key, spec.level)
    if spec.level > 1 and not relations.relation(key.relation).symmetric and is_new(turned):
        at = -1 if backwards else 0
        told = about(words, first=(model.head, model.tail)[at], match=(turned.head, turned.tail)[at])
        reason = told("reversed", fact=opening(turned.told(words)))
        wrong.append(
            Answer(pair(words, turned.head, turned.tail, not backwards), reason, slip="order-reversed")
        )
    choice = [one for one in relations.of_level(spec.level) if _is_clearly_other(one, key)]
    # Pairs from the given pair's own field tempt most, and the key is often one of those.
    choice.sort(key=lambda one: rng.random() * (1 if one.field == model.field else 6))
    for relation in dict.fromkeys(one.relation for one in choice):
        if len(wrong) < 4 and is_new(one := next(one for one in choice if one.relation == relation)):
            reason = relations.contrast(words, one, model)
            wrong.append(Answer(pair(words, one.head, one.tail, backwards), reason, slip="other-relation"))
    if len(wrong) < 4:
        raise Redraw
    task = Task(
        facts=(model.head, model.tail),
        story=instruction(words),
        stem=opening(pair(words, model.head, model.tail, backwards)),
        hints=(words("look"), words("first", fact=model.told(words))),
        method=[words("say", fact=model.told(words)), words("repeat", fact=key.told(words))],
    )
    reason, shown = relations.both_told(words, model, key), relations.arrows(words, model, key)
    return among(words, task, Answer(pair(words, key.head, key.tail, backwards), reason, shown), wrong)


def _is_clearly_other(one: Link, key: Link) -> bool:
    return one.shape == key.shape and not relations.could_be_confused(one.relation, key.relation)
