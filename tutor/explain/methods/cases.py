"""A case that makes the point, in as few words as say all that matters in it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations

from tutor.explain.goal import Goal
from tutor.explain.methods.voice import Voice
from tutor.explain.notes import evidence_on
from tutor.explain.pictures import portrait_of
from tutor.explain.scene import Scene
from tutor.logic.formula import And, Atom, Exists, Formula, Not, atoms, constants, rename
from tutor.logic.idioms import affirmed, both, conjuncts, is_ground, negated
from tutor.logic.printer import show
from tutor.model.brevity import by_sentence
from tutor.wording.lexicon import TRUTHFUL
from tutor.wording.plan import Has, Unwordable

_MOST_LINKS = 4  # present or absent, that are told one by one
_MOST_FACTS = 4  # about everyone in a case that is told once for several options


@dataclass(frozen=True)
class CaseTeller:
    """`voice` knows the names of the people whom the scene has invented."""

    voice: Voice
    scene: Scene
    goal: Goal
    misread: Formula | None = None  # the sentence that the student may have leant on
    tells_everyone: bool = False  # a denied sentence may rest on someone whom the option does not need

    @property
    def point(self) -> Formula:
        """What the case shows to be possible."""
        formula = self.goal.judged[-1].formula
        return affirmed(formula) if self.scene.holds(formula) else negated(formula)

    @property
    def is_tangled(self) -> bool:
        """With links that are not just named, the whole case has to be told, and what to see in it."""
        links = (len(atom.terms) > 1 for atom in atoms(*self.goal.told))
        return any(links) and not self.goal.names_everyone

    def accounts(self, description: Sequence[str]) -> Iterator[str]:
        """Clauses that describe the case, the fullest first. `description` is of its picture."""
        return (self.voice.in_turn(one.split("; ")) for one in self._wordings(description))

    def _wordings(self, description: Sequence[str]) -> Iterator[str]:
        if not self.goal.names_everyone and any(one.speech for one in self.goal.given):
            return  # only the picture can hold it all
        yield from [self._in_full(description)] if self.is_tangled else []
        with suppress(Unwordable):
            yield from self._accounts()

    @property
    def what_to_see(self) -> str:
        """The point, with the name of whoever makes it so."""
        with suppress(Unwordable):
            if isinstance(self.point, Exists):
                return self.voice.in_turn(evidence_on(self.point, self.scene).split("; "))
            if unreached := self._unreached:
                return unreached
        return self.voice.clause(self.point)

    @property
    def _unreached(self) -> str:
        """ "Nobody who is not an A is linked to any B" is plainer from the side of the only B."""
        voice, scene = self.voice, self.scene
        match negated(self.point):
            case Exists(x, And((Not(), Exists(y, And((Atom(name), Atom() as link)))))):
                members = [one for one in scene.scenario.things if scene.has(name, one)]
                nobody = Not(Exists(x, rename(link, {y: members[0]}))) if len(members) == 1 else None
                if nobody and scene.holds(nobody) and voice.speller.plan(nobody):
                    own = voice.predicate(Atom(name, (members[0],)), members[0])
                    return voice(
                        "case.only_one", name=voice.names(members), text=own, link=voice.clause(nobody)
                    )
        return ""

    @property
    def someone(self) -> Exists | None:
        """The point, with only the facts of the one who makes it true."""
        point = self.point
        if not isinstance(point, Exists) or self.is_tangled or not (who := self._deciding(point)):
            return None
        facts = both(*map(self.scene.as_it_is, atoms(rename(point.body, {point.variable: who}))))
        return Exists(point.variable, rename(facts, {who: point.variable}))

    @property
    def essence(self) -> str:
        """Of the one who makes a "some" true, only what the sentence speaks of; or nothing."""
        with suppress(Unwordable):
            if one := self.someone:
                return self.voice("case.anyone", text=self.voice.predicate(one.body, one.variable))
        return ""

    @property
    def whole(self) -> str:
        """Everyone in a case without links, where that is few facts; or nothing."""
        things, told = self.scene.scenario.things, atoms(*self.goal.told)
        is_small = len(things) * len({one.predicate for one in told}) <= _MOST_FACTS
        with suppress(Unwordable):
            if is_small and all(len(one.terms) == 1 and one.predicate != TRUTHFUL for one in told):
                return self.voice.in_turn(self._everyone().split("; "))
        return ""

    def _in_full(self, description: Sequence[str]) -> str:
        """Everyone with what they are, then the links."""
        things, voice = self.scene.scenario.things, self.voice
        people = voice.listed([self._tagged(one) for one in things])
        links = sorted((fact for fact in self.scene.scenario.facts if len(fact.terms) > 1), key=show)
        links = [one for one in links if not self._is_an_echo(one)]
        missing = self._missing(links)
        if links and missing is not None and len(links) + len(missing) <= _MOST_LINKS:
            told: list[Formula] = [*links, *map(Not, missing)]
            by_subject = [[one for one in told if constants(one)[0] == thing] for thing in things]
            said = [self._links_of(own) for own in by_subject if own]
        else:
            names = tuple(voice.names([one]) for one in things)
            rest = [one[0].lower() + one[1:-1] for one in description if not one.startswith(names)]
            by_subject = [[one for one in links if one.terms[0] == thing] for thing in things]
            said = [*(self._links_of(own) for own in by_subject if own), *rest]
        return voice("case.only", count=len(things), names=people, text="; ".join(said))

    def _is_an_echo(self, link: Atom) -> bool:
        """Of the two directions of a mutual link, the one that is not told."""
        scene = self.scene
        groups = [name for name, word in scene.cast.words.items() if word.kind == "group"]
        first, second = (([not scene.has(name, one) for name in groups], one) for one in link.terms)
        return "symmetric" in scene.cast.words[link.predicate].laws and first > second

    def _tagged(self, thing: str) -> str:
        """ "Ada (coach, not patient)". That she is in no other group goes without saying."""
        scene, speller = self.scene, self.voice.speller
        person = scene.cast.people[thing]
        own = dict.fromkeys(atom.predicate for atom in atoms(*self.goal.told) if len(atom.terms) == 1)
        has = [Has(scene.cast.words[name], scene.has(name, thing)) for name in own]
        tags = [speller.grammar.tag(one, person) for one in has if one.positive]
        is_spoken_of = not tags or any(
            one.positive and one.word.kind == "group" and self._has_traits(name)
            for name, one in zip(own, has, strict=True)
        )
        lacking = (one for one in has if not one.positive and one.word.kind != "group" and is_spoken_of)
        tags += [
            self.voice("case.not", text=speller.grammar.tag(Has(one.word), person))
            if one.word.kind == "trait"
            else speller.grammar.tag(one, person)
            for one in lacking
        ]
        return f"{person.name} ({', '.join(tags)})" if tags else person.name

    def _has_traits(self, group: str) -> bool:
        """Whether some sentence says anything of the group's members, besides their links."""
        words = self.scene.cast.words
        for formula in self.goal.told:
            own = [one for one in atoms(formula) if len(one.terms) == 1]
            members = {one.terms for one in own if one.predicate == group}
            if any(one.terms in members and words[one.predicate].kind != "group" for one in own):
                return True
        return False

    def _missing(self, links: Sequence[Atom]) -> list[Atom] | None:
        """The links from the one group to the other that are not there; None if there are no such groups."""
        scene, things = self.scene, self.scene.scenario.things
        groups = [name for name, word in scene.cast.words.items() if word.kind == "group"]
        group_of = {one: next((name for name in groups if scene.has(name, one)), None) for one in things}
        kinds = {(link.predicate, *(group_of[one] for one in link.terms)) for link in links}
        if len(kinds) != 1 or None in group_of.values():
            return None
        [(relation, *sides)] = kinds
        pairs = (pair for pair in permutations(things, 2) if [group_of[one] for one in pair] == sides)
        return [link for pair in pairs if (link := Atom(str(relation), pair)) not in links]

    def _links_of(self, links: Sequence[Formula]) -> str:
        """Those of one person, who is named once."""
        voice, (first, *rest) = self.voice, links
        if voice.plain:
            return "; ".join(map(voice.clause, links))
        return voice.listed([voice.clause(first), *(voice.predicate(one, constants(one)[0]) for one in rest)])

    def _accounts(self) -> Iterator[str]:
        goal = self.goal
        mentioned = atoms(*goal.told)
        if goal.names_everyone:
            yield self._facts([*atoms(self.point), *mentioned])
            yield self._facts(list(atoms(self.point, *self._touching)))
            yield self._facts(list(atoms(self.point)))
            return
        compares = len(goal.judged) > 1 or self.tells_everyone
        if any(len(atom.terms) > 1 or atom.predicate == TRUTHFUL for atom in mentioned):
            if not compares:
                yield from self._of_the_named()
            return
        if not compares and (who := self._deciding(self.point)):
            yield self._portrait(who, goal.told)
            yield self._portrait(who, (self.point, *self._touching))
            yield from self._of_the_named()
            return
        yield self._everyone()
        if not compares:
            yield from self._of_the_named()

    def _everyone(self) -> str:
        voice, things = self.voice, self.scene.scenario.things
        portraits = [portrait_of(self.scene, one, self.goal.told) for one in things]
        if len(things) == 1:
            return self._introducing("case.alone", portraits[0], things[0])
        text = "; ".join(voice.clause(part) for one in portraits for part in self._in_parts(one))
        return voice("case.only", count=len(things), names=voice.names(things), text=text)

    def _deciding(self, point: Formula) -> str | None:
        """The one person who makes it so."""
        if is_ground(point):
            return constants(point)[0] if len(constants(point)) == 1 else None
        if isinstance(point, Exists):
            things = self.scene.scenario.things
            return next(one for one in things if self.scene.holds(rename(point.body, {point.variable: one})))
        return None

    @property
    def _touching(self) -> list[Formula]:
        """What a short account must still speak of, or it would only say the option's opposite."""
        if self.misread:
            return [self.misread]

        def matter(formula: Formula) -> set[object]:
            return {one if self.goal.names_everyone else one.predicate for one in atoms(formula)}

        return [one.formula for one in self.goal.given if matter(one.formula) & matter(self.point)]

    def _portrait(self, thing: str, about: Sequence[Formula]) -> str:
        portrait, voice = portrait_of(self.scene, thing, about), self.voice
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
