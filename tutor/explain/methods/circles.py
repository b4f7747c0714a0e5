"""The method for syllogisms: draw the "all" and the "no" first, then place the "some"."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from tutor.explain.exercise import Worded
from tutor.explain.methods.arguing import SOMEONE, Argument
from tutor.explain.methods.voice import Voice
from tutor.explain.methods.worlds import Worlds
from tutor.explain.pictures import MAX_SETS
from tutor.logic.formula import And, Atom, ForAll, Formula, Implies, Not, atoms, constants
from tutor.logic.idioms import affirmed, conjuncts
from tutor.model.feedback import Stage
from tutor.model.picture import Individual, SetDiagram


@dataclass(frozen=True)
class Ring:
    """One circle inside another, or apart from it."""

    source: Worded
    inner: str
    other: str
    inside: bool

    @property
    def rule(self) -> Formula:
        return Implies(Atom(self.inner), Atom(self.other) if self.inside else Not(Atom(self.other)))


def rings_of(sentences: Sequence[Worded]) -> list[Ring] | None:
    """None if a rule among them is not of that kind."""
    rings = []
    for sentence in sentences:
        match affirmed(sentence.formula):
            case ForAll(_, Implies(Atom(inner, (_,)), Atom(other, (_,)) | Not(Atom(other, (_,))) as said)):
                rings.append(Ring(sentence, inner, other, isinstance(said, Atom)))
            case ForAll() | Implies():
                return None
    return rings or None


@dataclass(frozen=True)
class Circles:
    voice: Voice
    rings: Sequence[Ring]

    def drawing(self) -> list[Stage]:
        stages = []
        for at, ring in enumerate(self.rings, 1):
            name = "circles.inside" if ring.inside else "circles.apart"
            text = self.voice(
                name, number=ring.source.label, one=self._name(ring.inner), other=self._name(ring.other)
            )
            opening = f"{self.voice('circles.begin')} " if at == 1 else ""
            stages.append(Stage(opening + text, Circles(self.voice, self.rings[:at]).picture()))
        return stages

    def from_outside(self, argument: Argument, ending: str) -> str:
        """Where every rule is used backwards, circles inside one another show it at a glance."""
        voice, rings = self.voice, {ring.source: ring for ring in self.rings if ring.inside}
        steps = argument.steps[::-1]
        is_backwards = all(step.kind == "turned" and step.source in rings for step in steps)
        if (
            voice.plain
            or argument.opening != "anyone"
            or argument.contraposed
            or not (is_backwards and steps[1:])
        ):
            return ""
        nest = [rings[step.source] for step in steps]
        if any(one.other != after.inner for one, after in pairwise(nest)):
            return ""
        links = [voice.cited(voice("circles.within", name=self._name(one.other)), one.source) for one in nest]
        inner, outer = self._name(nest[0].inner), self._name(nest[-1].other)
        chain = voice("circles.which").join(links)
        return voice("circles.nested", inner=inner, outer=outer, chain=chain, ending=ending)

    def placing(self, argument: Argument) -> list[Stage]:
        voice = self.voice
        first, *later = self._findings(argument)
        [subject] = constants(first) or (SOMEONE,)
        who = voice("circles.someone") if subject == SOMEONE else voice.names([subject])
        opening = (
            "anyone" if argument.opening == "anyone" else "suppose" if argument.opening == "if" else "put"
        )
        text = voice(f"circles.{opening}", who=who, where=self._where([first]))
        if opening == "put":
            text = voice.cited(text, argument.sources[0])
        texts = [voice.sentence(text)]
        if later:
            texts.append(voice.sentence(voice("circles.follows", where=self._where(later))))
        return [Stage(" ".join(texts), self.picture(argument))]

    def picture(self, argument: Argument | None = None) -> SetDiagram:
        """Of a longer chain, the two ends and what comes before the last."""
        found = [part for one in self._findings(argument) for part in conjuncts(one)] if argument else []
        ringed = [name for ring in self.rings for name in (ring.inner, ring.other)]
        met = [atom.predicate for atom in atoms(*found)]
        names = list(dict.fromkeys([*(one for one in met if one in ringed), *ringed]))
        names = [*names, *(one for one in met if one not in names)][: max(MAX_SETS, len(names))]
        names = names if len(names) <= MAX_SETS else [names[0], *names[1 - MAX_SETS :]]
        worlds = Worlds([*map(Atom, names), *(ring.rule for ring in self.rings)])
        allowed, places = worlds.mask(And(tuple(ring.rule for ring in self.rings))), range(len(names))

        def is_allowed(zone: tuple[int, ...]) -> bool:
            there = (Atom(name) if at in zone else Not(Atom(name)) for at, name in enumerate(names))
            return bool(allowed & worlds.mask(And(tuple(there))))

        zones = tuple(
            filter(is_allowed, (one for size in range(len(names) + 1) for one in combinations(places, size)))
        )
        members = []
        if argument and argument.opening in ("known", "someone") and set(names) <= set(met):
            inside = {one.predicate for one in found if isinstance(one, Atom)}
            [subject] = constants(found[0])
            is_named = subject != SOMEONE
            name = self.voice.names([subject]) if is_named else self.voice("circles.someone")
            members.append(
                (Individual(name, not is_named), tuple(at for at in places if names[at] in inside))
            )
        say = self.voice.speller.say
        labels = tuple(self._label(name) for name in names)
        note = self.voice("circles.unnamed")
        return SetDiagram(labels, zones, tuple(members), say("feedback.nobody"), note, is_a_case=False)

    def described(self) -> tuple[str, ...]:
        return tuple(
            self.voice(
                "circles.is_inside" if ring.inside else "circles.is_apart",
                one=self._name(ring.inner),
                other=self._name(ring.other),
            )
            for ring in self.rings
        )

    def suits(self, argument: Argument) -> bool:
        """Whether it is about one person, and only says which circles they are in."""
        parts = [part for one in self._findings(argument) for part in conjuncts(one)]
        plain = (one.body if isinstance(one, Not) else one for one in parts)
        return len(constants(*parts)) == 1 and all(
            isinstance(one, Atom) and len(one.terms) == 1 for one in plain
        )

    def _findings(self, argument: Argument) -> list[Formula]:
        return [one for one in (argument.start, *(step.found for step in argument.steps)) if one]

    def _where(self, findings: Sequence[Formula]) -> str:
        parts = (part for one in findings for part in conjuncts(one))
        return self.voice.listed(
            [
                self.voice(
                    "circles.in" if isinstance(one, Atom) else "circles.out",
                    name=self._name(atoms(one)[0].predicate),
                )
                for one in parts
            ]
        )

    def _label(self, predicate: str) -> str:
        speller = self.voice.speller
        return speller.grammar.label(speller.cast.words[predicate])

    def _name(self, predicate: str) -> str:
        return self.voice.quoted(self._label(predicate))
