"""A scenario in the tutor's usual pictures and in words, for symbols that are not in the lexicon."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from tutor.assistant.reading import Reader
from tutor.explain.pictures import MAX_SETS, allowed_zones
from tutor.logic.formula import Atom, Formula, Not, all_of, atoms
from tutor.logic.idioms import is_ground
from tutor.logic.scenario import Scenario
from tutor.model.picture import (
    Fact,
    FactCards,
    Individual,
    IndividualTable,
    Picture,
    RelationGraph,
    SetDiagram,
)

# Past these a picture says less than the words.
_MOST_THINGS, _MOST_CARDS, _MOST_COLUMNS, _MOST_GRAPHS = 6, 12, 6, 3
_MOST_SENTENCES = 60


@dataclass(frozen=True)
class Portrayal:
    scenario: Scenario
    reader: Reader  # with a name for each invented thing
    invented: Sequence[str]
    premises: Sequence[Formula]
    judged: Sequence[Formula]

    def pictures(self) -> tuple[Picture, ...]:
        cards = self._cards()
        found: list[Picture] = []
        if self._is_general and len(self.scenario.things) <= _MOST_THINGS:
            found += self._of_properties()
            linked = [name for name in self._predicates(2) if self._edges(name)]
            found += map(self._graph, linked if len(linked) <= _MOST_GRAPHS else ())
        if 0 < len(cards) <= _MOST_CARDS:
            found.append(FactCards(tuple(map(self._card, cards))))
        return tuple(found)

    def description(self) -> tuple[str, ...]:
        sentences = list(self._sentences())
        if len(sentences) <= _MOST_SENTENCES:
            return tuple(sentences)
        more = self.reader.say("ui.more_lines", count=len(sentences) - _MOST_SENTENCES)
        return (*sentences[:_MOST_SENTENCES], more)

    @property
    def _mentioned(self) -> tuple[Atom, ...]:
        return atoms(*self.premises, *self.judged)

    @property
    def _is_general(self) -> bool:
        return not all(map(is_ground, (*self.premises, *self.judged)))

    def _predicates(self, arity: int) -> list[str]:
        return list(dict.fromkeys(atom.predicate for atom in self._mentioned if len(atom.terms) == arity))

    def _has(self, predicate: str, *things: str) -> bool:
        return Atom(predicate, things) in self.scenario.facts

    def _as_it_is(self, atom: Atom) -> Formula:
        return atom if atom in self.scenario.facts else Not(atom)

    def _links(self) -> list[Atom]:
        linking = (fact for fact in self.scenario.facts if len(fact.terms) > 1)
        return sorted(linking, key=lambda fact: (fact.predicate, fact.terms))

    def _cards(self) -> list[Atom]:
        """What no diagram shows."""
        if not self._is_general:
            return list(self._mentioned)
        undrawn = [link for link in self._links() if len(link.terms) > 2 or len(set(link.terms)) == 1]
        return [*(atom for atom in self._mentioned if not atom.terms), *undrawn]

    def _sentences(self) -> Iterator[str]:
        told = [atom for atom in self._mentioned if not (atom.terms and self._is_general)]
        yield from (self.reader.sentence(self._as_it_is(atom)) for atom in told)
        if not self._is_general:
            return
        for thing in self.scenario.things if (properties := self._predicates(1)) else ():
            yield self.reader.sentence(all_of(*(self._as_it_is(Atom(name, (thing,))) for name in properties)))
        yield from map(self.reader.sentence, self._links())
        if any(len(atom.terms) > 1 for atom in self._mentioned):
            yield self.reader.say(
                "assistant.case.no_other_link" if self._links() else "assistant.case.no_link"
            )

    def _individual(self, thing: str) -> Individual:
        return Individual(self.reader.name(thing), thing in self.invented)

    def _card(self, atom: Atom) -> Fact:
        true = atom in self.scenario.facts
        verdict = self.reader.say("feedback.fact_true" if true else "feedback.fact_false")
        return Fact(self.reader.sentence(atom).removesuffix("."), true, verdict)

    def _of_properties(self) -> Iterator[Picture]:
        say, properties = self.reader.say, self._predicates(1)
        labels, legend = (
            tuple(self.reader.label(name, 1) for name in properties),
            say("assistant.case.invented"),
        )
        rows = [
            (self._individual(thing), tuple(self._has(name, thing) for name in properties))
            for thing in self.scenario.things
        ]
        if 0 < len(properties) <= MAX_SETS:
            members = tuple((who, tuple(at for at, has in enumerate(row) if has)) for who, row in rows)
            zones = allowed_zones(properties, self.premises, {zone for _, zone in members})
            yield SetDiagram(labels, zones, members, say("feedback.nobody"), legend)
            return
        for start in range(0, len(properties), _MOST_COLUMNS):
            some = slice(start, start + _MOST_COLUMNS)
            cells = tuple((who, row[some]) for who, row in rows)
            yield IndividualTable(labels[some], cells, say("feedback.yes"), say("feedback.no"), legend)

    def _edges(self, relation: str) -> tuple[tuple[int, int], ...]:
        things = self.scenario.things
        pairs = permutations(range(len(things)), 2)
        return tuple((one, other) for one, other in pairs if self._has(relation, things[one], things[other]))

    def _graph(self, relation: str) -> RelationGraph:
        nodes = tuple((self._individual(thing), ()) for thing in self.scenario.things)
        legend = self.reader.say("assistant.case.invented")
        return RelationGraph(nodes, self._edges(relation), False, self.reader.label(relation, 2), legend)
