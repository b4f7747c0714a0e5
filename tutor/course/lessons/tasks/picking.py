"""Picking cases or options. Where several are right, all must be found."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.course.lessons.facts import case_in_words, follows
from tutor.course.lessons.illustrations import Illustrator
from tutor.course.lessons.layouts import solutions
from tutor.course.lessons.script import Alternative, Choose, PickCase
from tutor.course.lessons.sums import Values, value_of
from tutor.course.lessons.tasks.task import Task
from tutor.logic.formula import Iff, Not, all_of
from tutor.logic.parser import parse
from tutor.model.lesson_steps import FactGroup, Reply, Work
from tutor.model.question import LETTERS


@dataclass(frozen=True)
class Offer:
    text: str
    right: bool
    reply: str
    case: FactGroup | None = None


class Picking(Task):
    def __init__(self, page: PickCase | Choose, illustrator: Illustrator) -> None:
        super().__init__(page, illustrator)
        self.offers = tuple(self._cases(page) if isinstance(page, PickCase) else self._options(page))
        self.keys = [at for at, offer in enumerate(self.offers) if offer.right]

    def pick(self, work: Work, position: int) -> None:
        work.tried = [*(one for one in work.tried if one != position), position]
        work.shown = False

    def is_solved(self, work: Work) -> bool:
        return set(self.keys) <= set(work.tried)

    def reveal(self, work: Work) -> None:
        for key in self.keys:
            self.pick(work, key)
        work.shown = True

    def reply(self, work: Work) -> Reply | None:
        if not work.tried:
            return None
        latest = self.offers[work.tried[-1]]
        if not latest.right:
            return Reply("wrong", f"{self.say('lessons.reply.not_this')} {latest.reply}")
        if missing := len(set(self.keys) - set(work.tried)):
            return self._right(work, latest.reply, self.say("lessons.reply.more", count=missing))
        told = list(map(self._named, self.keys)) if work.shown and self.keys[1:] else [latest.reply]
        return self._right(work, *told, self.page.done)

    def _named(self, position: int) -> str:
        """Each reply says "here", or "this one"."""
        offer = self.offers[position]
        key = "lessons.reply.of_case" if offer.case else "lessons.reply.of_option"
        return offer.reply and f"{self.say(key, letter=LETTERS[position])} {offer.reply}"

    def _cases(self, page: PickCase) -> Iterator[Offer]:
        for case in page.cases:
            judged = self.illustrator.facts.judged(page.rule, page.noun, page.atoms, case)
            yield Offer(
                case_in_words(judged.facts), judged.holds == (page.seek == "obeys"), case.reply, judged
            )

    def _options(self, page: Choose) -> Iterator[Offer]:
        if page.layout:
            self._list(clue.text for clue in page.layout.clues)
        known = [
            self.numerals.knowing({"x": value_of(one.value, self.numerals.values)} if one.value else {})
            for one in page.options
        ]
        verdicts = [_is_right(page, one, own.values) for one, own in zip(page.options, known, strict=True)]
        for option, own, verdict in zip(page.options, known, verdicts, strict=True):
            right = not any(verdicts) if verdict is None else verdict
            yield Offer(own.filled(option.text), right, own.filled(option.reply))


def _is_right(page: Choose, option: Alternative, values: Values) -> bool | None:
    if not (option.test or option.value):
        return None
    if page.ask == "true":
        return bool(value_of(option.test or page.test, values))
    if page.layout:
        return all(value_of(option.test, case) for case in solutions(page.layout))
    given, claim = [parse(one) for one in page.given], parse(option.test)
    if page.ask == "follows":
        return follows(given, claim)
    return follows([], Iff(all_of(*given), claim if page.ask == "equivalent" else Not(claim)))
