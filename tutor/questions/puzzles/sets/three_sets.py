"""The methods with three sets, one for each way in which they are given."""

from dataclasses import replace

from tutor.model.brevity import fitting_reason
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sets.method import Method, Step
from tutor.questions.puzzles.sets.quantities import (
    AB,
    ALL,
    ANY,
    FEWER,
    NONE,
    ONE,
    ONLY,
    PAIRS,
    SETS,
    SEVERAL,
    TOTAL,
    TWO,
    Counts,
    Quantity,
    Terms,
    minus,
    plus,
    value_of,
)
from tutor.questions.puzzles.sets.scene import Scene


class ThreeSets:
    def __init__(self, scene: Scene, counts: Counts) -> None:
        self._scene, self._counts = scene, counts
        self._say: Words = scene.say.knowing(middle=ALL.of(counts), inside=ANY.of(counts), two=TWO.of(counts))
        self._say = self._say.knowing(sizes=self._sum(plus(*SETS)))

    def method(self, asked: Quantity) -> Method:
        given = {one.quantity for one in self._scene.survey.givens}
        if FEWER in given:
            return self._in_two_or_three(asked)
        if AB not in given:
            return self._by_the_excess(asked)
        if asked == ALL:
            return self._middle()
        if asked == ONE:
            return self._one_only()
        if asked == TWO:
            terms: Terms = (*plus(*PAIRS), (-3, ALL))
            return self._from(TWO, terms, self._say("reason.in_every_pair"))
        if asked in ONLY:
            return self._from(asked, self._alone(asked), self._own_pairs(asked))
        union = self._from(ANY, plus(*SETS) + minus(*PAIRS) + plus(ALL), self._say("reason.pairs"))
        if asked == ANY:
            worked = self._say("that_is", sum=self._sum(plus(*SETS) + minus(*PAIRS) + plus(ALL)))
            return replace(union, reason=f"{self._say('reason.pairs_briefly')} {worked}")
        last = self._clause(asked, plus(ANY, NONE) if asked == TOTAL else plus(TOTAL) + minus(ANY))
        first = self._say("three.union", sum=self._sum(plus(*SETS) + minus(*PAIRS) + plus(ALL)))
        reason = fitting_reason(
            (
                f"{one} {self._so(last)}"
                for one in (
                    first,
                    self._say.sentence(self._clause(ANY, plus(*SETS) + minus(*PAIRS) + plus(ALL))),
                )
            ),
            self._say.plain,
        )
        return self._method([*union.steps, Step(asked, self._say.sentence(last))], reason)

    def _sum(self, terms: Terms) -> str:
        return self._scene.sum(terms, lambda one: one.of(self._counts))

    def _clause(self, found: Quantity, terms: Terms) -> str:
        return self._say("step", those=self._scene.how_many(found), sum=self._sum(terms))

    def _so(self, clause: str) -> str:
        return self._say("so", clause=clause)

    def _method(self, steps: list[Step], reason: str) -> Method:
        return Method(steps, reason, self._say("advice.three"))

    def _from(self, found: Quantity, terms: Terms, why: str) -> Method:
        clause = self._clause(found, terms)
        reason = fitting_reason(
            [f"{why} {self._so(clause)}", f"{why} {self._say('that_is', sum=self._sum(terms))}"],
            self._say.plain,
        )
        return self._method([Step(None, why), Step(found, self._say.sentence(clause))], reason)

    @staticmethod
    def _alone(only: Quantity) -> Terms:
        (own,) = only.sets
        return plus(SETS[own]) + minus(*(pair for pair in PAIRS if own in pair.sets)) + plus(ALL)

    def _own_pairs(self, only: Quantity) -> str:
        scene, (own,) = self._scene, only.sets
        first, last = (
            scene.book("who", does=scene.book("also", a=phrase))
            for at, phrase in enumerate(scene.phrases)
            if at != own
        )
        return self._say("reason.own_pairs", who=scene.who(SETS[own]), first=first, last=last)

    def _one_only(self) -> Method:
        say, last = self._say, self._clause(ONE, plus(*ONLY))
        steps = [Step(only, say.sentence(self._clause(only, self._alone(only)))) for only in ONLY]
        why = say("reason.each_alone")
        parts = say.listed([only.of(self._counts) for only in ONLY[1:]])
        reason = say(
            "three.alone", part=self._sum(self._alone(ONLY[0])), parts=parts, sum=self._sum(plus(*ONLY))
        )
        return self._method([Step(None, why), *steps, Step(ONE, say.sentence(last))], reason)

    def _middle(self) -> Method:
        say, without = self._say, plus(*SETS) + minus(*PAIRS)
        say = say.knowing(sum=self._sum(without), short=value_of(without, self._counts))
        say = say.knowing(inside_sum=self._sum(plus(TOTAL) + minus(NONE)))
        steps = [
            Step(ANY, say.sentence(self._clause(ANY, plus(TOTAL) + minus(NONE)))),
            Step(None, say("three.without_middle")),
            Step(ALL, say("three.middle", those=self._scene.how_many(ALL))),
        ]
        return self._method(steps, say("three.middle.reason"))

    def _in_two_or_three(self, asked: Quantity) -> Method:
        scene, counts = self._scene, self._counts
        say = self._say.knowing(
            total=sum(counts), double=2 * sum(counts), added=value_of(plus(*SETS), counts)
        )
        if asked not in (ALL, TWO):
            [third] = (one for one in SETS if one.sets[0] not in asked.sets)
            why = say(
                "reason.the_other_two",
                who=scene.who(Quantity("out", third.sets)),
                does=scene.does(asked, singular=True),
            )
            return replace(self._from(asked, plus(TOTAL) + minus(third), why), advice=why)
        steps = [
            Step(None, say("three.two_each")),
            Step(ALL, say("three.one_more", those=scene.how_many(ALL))),
        ]
        then = ""
        if asked == TWO:
            steps.append(Step(TWO, say.sentence(self._clause(TWO, plus(TOTAL) + minus(ALL)))))
            then = say("three.then.two", sum=self._sum(plus(TOTAL) + minus(ALL)))
        return self._method(steps, say("three.two_each.reason", then=then))

    def _by_the_excess(self, asked: Quantity) -> Method:
        """No pair is given: the sizes add up to more than there are people, and the excess tells the rest."""
        counts, added = self._counts, value_of(plus(*SETS), self._counts)
        say = self._say.knowing(
            added=added, excess=added - ANY.of(counts), those_two=self._scene.how_many(TWO)
        )
        steps = [
            Step(ANY, say.sentence(self._clause(ANY, plus(TOTAL) + minus(NONE)))),
            Step(None, say("three.excess")),
            Step(TWO, say("three.two")),
        ]
        if asked == SEVERAL:
            steps.append(Step(asked, say.sentence(self._clause(asked, plus(TWO, ALL)))))
        say = say.knowing(inside_sum=self._sum(plus(TOTAL) + minus(NONE)), key=asked.of(counts))
        return self._method(steps, f"{say('three.overcount')} {say(f'three.overcount.{asked.kind}')}")
