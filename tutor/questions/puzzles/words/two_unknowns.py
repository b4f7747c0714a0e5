"""A verbal proportion with an unknown on each side, so that neither pair shows the relation."""

from collections.abc import Sequence
from itertools import product
from random import Random

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.words import relations
from tutor.questions.puzzles.words.printing import instruction, proportion
from tutor.questions.puzzles.words.relations import Link, relation
from tutor.questions.puzzles.words.vocabulary import about, all_differ, bare, opening
from tutor.questions.source import QuestionSpec, Redraw

_CROSSED_SHARE = {1: 0, 2: 0.35, 3: 0.35}  # "a : X = Y : d", and otherwise "a : X = c : Y"


def two_unknowns(spec: QuestionSpec) -> Puzzle:
    """The wrong options are drawn evenly from two words for X by three for Y: a vote tells nothing."""
    rng, words = spec.rng, Words(spec, "words", ("two_unknowns",))
    crossed, backwards = rng.random() < _CROSSED_SHARE[spec.level], rng.random() < 0.5
    left, second, right, others = _links(rng, spec.level, crossed)
    given, y = (right.tail, right.head) if crossed else (right.head, right.tail)
    ys = {y: right} | {one.tail if one.head == right.head else one.head: one for one in others}
    if not all_differ(left.head, left.tail, second.tail, given, *ys):
        raise Redraw
    words = about(words, given=left.head, other=given, x=left.tail)

    def text(x: Link, y: str) -> str:
        return f"X = {bare(x.tail, words.lang)}; Y = {bare(y, words.lang)}"

    def refuted(x: Link, tried: str) -> str:
        link = ys[tried]
        if not crossed:
            return words("differ", first=opening(x.told(words)), second=link.told(words))
        if link == right:
            return relations.contrast(words, x, right)
        if relations.holds(x.relation, tried, given):
            raise Redraw
        if tried == link.head and x == left:
            return about(words, tried=tried, own=link.tail)("other_head", fact=opening(link.told(words)))
        return relations.unlike(words, x, tried, given)

    task = Task(
        facts=(left.head, given),
        story=instruction(words),
        stem=proportion(words, [(left.head, "X"), ("Y", given) if crossed else (given, "Y")], backwards),
        hints=(words("look"), words("first")),
        method=[words("try"), words("say", fact=left.told(words)), words("repeat", fact=right.told(words))],
    )
    key = Answer(text(left, y), relations.both_told(words, left, right), relations.arrows(words, left, right))
    combinations = rng.sample(list(product((left, second), ys))[1:], 4)
    wrong = [Answer(text(*one), refuted(*one), slip="links-differ") for one in combinations]
    return among(words, task, key, wrong)


def _links(rng: Random, level: int, crossed: bool) -> tuple[Link, Link, Link, list[Link]]:
    """For X, the right link and a wrong one. For Y, the right link and two wrong ones."""
    choice = _unmistakable(relations.of_level(level), crossed)
    for left in rng.sample(choice, len(choice)):
        if seconds := _unmistakable(relations.associates(left), crossed, left):
            second, right = rng.choice(seconds), relations.parallel(rng, left, level)
            others = _unmistakable(relations.associates(right), crossed, left, second)
            if crossed:
                own = [one for one in others if not relation(one.relation).stands_in]
                rivals = [one for one in relations.rivals(right) if one.head != left.head]
                others = [rng.choice(each) for each in (own, rivals) if each]
            if len(others) >= 2:
                return left, second, right, rng.sample(others, 2)
    raise Redraw


def _unmistakable(choice: Sequence[Link], crossed: bool, *opposed: Link) -> list[Link]:
    """Where Y is a head, only a relation that leads back to one head will do."""
    names = [one.relation for one in opposed]
    if crossed:
        return [one for one in choice if relation(one.relation).one_to_one and one.relation not in names]
    return [one for one in choice if not any(relations.could_be_confused(one.relation, n) for n in names)]
