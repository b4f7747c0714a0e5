"""A case that makes the point, in as few words as say all that matters in it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from tutor.explain.goal import Goal
from tutor.explain.methods.arguing import SOMEONE
from tutor.explain.methods.voice import Voice
from tutor.explain.notes import evidence_on
from tutor.explain.pictures import portrait_of
from tutor.explain.scene import Scene
from tutor.logic.formula import Atom, Exists, Formula, atoms, constants, rename
from tutor.logic.idioms import affirmed, both, conjuncts, is_ground, negated
from tutor.model.brevity import by_sentence
from tutor.wording.lexicon import TRUTHFUL
from tutor.wording.plan import Unwordable


@dataclass(frozen=True)
class CaseTeller:
    """`voice` knows the names of the people whom the scene has invented."""

    voice: Voice
    scene: Scene
    goal: Goal

    @property
    def point(self) -> Formula:
        """What the case shows to be possible."""
        formula = self.goal.judged[-1].formula
        return affirmed(formula) if self.scene.holds(formula) else negated(formula)

    @property
    def is_tangled(self) -> bool:
        """With links that are not just named, the whole case has to be told, and what to see in it."""
        links = (len(atom.terms) > 1 for atom in atoms(*self.goal.told))
        return any(links) and (bool(self.scene.invented) or not is_ground(self.point))

    def accounts(self, description: Sequence[str]) -> Iterator[str]:
        """Clauses that describe the case, the fullest first. `description` is of its picture."""
        return (self.voice.in_turn(one.split("; ")) for one in self._wordings(description))

    def _wordings(self, description: Sequence[str]) -> Iterator[str]:
        if not self.goal.names_everyone and any(one.speech for one in self.goal.given):
            return  # only the picture can hold it all
        in_full = [self._in_full(description)] if self.is_tangled else []
        compares = len(self.goal.judged) > 1  # and then the facts that settle each sentence say more
        yield from [] if compares else in_full
        with suppress(Unwordable):
            yield from self._accounts()
        yield from in_full if compares else []

    @property
    def what_to_see(self) -> str:
        """The point, with the name of whoever makes it so."""
        with suppress(Unwordable):
            if isinstance(self.point, Exists):
                return self.voice.in_turn(evidence_on(self.point, self.scene).split("; "))
        return self.voice.clause(self.point)

    @property
    def essence(self) -> str:
        """Of the one who makes a "some" true, only what the sentence speaks of; or nothing."""
        point = self.point
        with suppress(Unwordable):
            if isinstance(point, Exists) and not self.is_tangled and (who := self._deciding(point)):
                facts = both(*map(self.scene.as_it_is, atoms(rename(point.body, {point.variable: who}))))
                return self.voice("case.anyone", text=self.voice.clause(rename(facts, {who: SOMEONE})))
        return ""

    @property
    def contrast(self) -> str:
        """Who makes the premises' one "someone" true, and who else makes the point; or nothing."""
        witnessed = [one.formula for one in self.goal.given if isinstance(affirmed(one.formula), Exists)]
        has_groups = any(len(fact.terms) == 1 for fact in self.scene.scenario.facts)
        with suppress(Unwordable):
            if self.is_tangled and has_groups and len(witnessed) == 1 and isinstance(self.point, Exists):
                one, other = (evidence_on(each, self.scene) for each in (affirmed(witnessed[0]), self.point))
                told = dict.fromkeys((one, other))
                return self.voice.in_turn(told) if self.voice.plain else self.voice("while").join(told)
        return ""

    def _in_full(self, description: Sequence[str]) -> str:
        scenario, voice = self.scene.scenario, self.voice
        names = tuple(voice.names([one]) for one in scenario.things)
        stated = [one.removesuffix(".") for one in description if one.startswith(names)]
        rest = [one[0].lower() + one[1:-1] for one in description if not one.startswith(names)]
        if any(len(fact.terms) > 1 for fact in scenario.facts):
            rest = [voice("case.no_more")]
        text = "; ".join([*stated, *rest])
        if any(len(fact.terms) == 1 for fact in scenario.facts):  # which introduces everyone
            return text
        return voice("case.only", count=len(names), names=voice.names(scenario.things), text=text)

    def _accounts(self) -> Iterator[str]:
        scene, voice, goal = self.scene, self.voice, self.goal
        mentioned = atoms(*goal.told)
        if goal.names_everyone:
            yield self._facts([*atoms(self.point), *mentioned])
            yield self._facts(list(atoms(self.point)))
            return
        compares = len(goal.judged) > 1
        if any(len(atom.terms) > 1 or atom.predicate == TRUTHFUL for atom in mentioned):
            if compares:
                each = (part for one in goal.judged for part in evidence_on(one.formula, scene).split("; "))
                yield voice(
                    "case.only",
                    count=len(scene.scenario.things),
                    names=voice.names(scene.scenario.things),
                    text="; ".join(dict.fromkeys(each)),
                )
            else:
                yield from self._of_the_named()
            return
        if not compares and (who := self._deciding(self.point)):
            yield self._portrait(who)
            yield from self._of_the_named()
            return
        things = scene.scenario.things
        portraits = [portrait_of(scene, one, goal.told) for one in things]
        if len(things) == 1:
            yield self._introducing("case.alone", portraits[0], things[0])
        else:
            yield voice(
                "case.only",
                count=len(things),
                names=voice.names(things),
                text="; ".join(voice.clause(part) for one in portraits for part in self._in_parts(one)),
            )
        if not compares:
            yield from self._of_the_named()

    def _deciding(self, point: Formula) -> str | None:
        """The one person who makes it so."""
        if is_ground(point):
            return constants(point)[0] if len(constants(point)) == 1 else None
        if isinstance(point, Exists):
            things = self.scene.scenario.things
            return next(one for one in things if self.scene.holds(rename(point.body, {point.variable: one})))
        return None

    def _portrait(self, thing: str) -> str:
        portrait, voice = portrait_of(self.scene, thing, self.goal.told), self.voice
        if thing not in self.scene.invented:
            return "; ".join(map(voice.clause, self._in_parts(portrait)))
        return self._introducing("case.someone", portrait, thing)

    def _introducing(self, name: str, portrait: Formula, thing: str) -> str:
        voice, (first, *rest) = self.voice, self._in_parts(portrait)
        opening = voice(name, name=voice.names([thing]), text=voice.predicate(first, thing))
        return "; ".join([opening, *map(voice.clause, rest)])

    def _in_parts(self, facts: Formula) -> list[Formula]:
        return [both(*some) for some in by_sentence(conjuncts(facts), True)] if self.voice.plain else [facts]

    def _of_the_named(self) -> Iterator[str]:
        """A name that the story does not have would come out of nowhere."""
        text = evidence_on(self.point, self.scene)
        if not any(self.voice.names([one]) in text for one in self.scene.invented):
            yield text

    def _facts(self, facts: list[Atom]) -> str:
        found = [*map(self.scene.as_it_is, dict.fromkeys(facts))]
        if not self.voice.plain:
            return self.voice.facts(*found)
        return "; ".join(map(self.voice.facts, self._in_parts(both(*found))))
