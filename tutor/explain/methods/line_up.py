"""The method for comparisons: a line-up, built a sentence at a time, with what is free left apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from tutor.explain.exercise import Exercise, Worded
from tutor.explain.methods.voice import Voice
from tutor.logic.formula import Atom, Formula, Not
from tutor.logic.scenario import Scenario
from tutor.model.clue_pictures import Lineups
from tutor.model.feedback import Stage

T = TypeVar("T")


def lines_of(pairs: Sequence[tuple[T, T]]) -> list[tuple[T, ...]]:
    """The longest lines that pairs of "this before that" make. There is no circle among them."""

    def onwards(line: tuple[T, ...]) -> Iterator[tuple[T, ...]]:
        later = [second for first, second in pairs if first == line[-1] and second not in line]
        yield from (longer for one in later for longer in onwards((*line, one))) if later else [line]

    heads = dict.fromkeys(first for first, _ in pairs if all(first != second for _, second in pairs))
    lines = list(dict.fromkeys(line for head in heads for line in onwards((head,))))
    return [line for line in lines if not any(set(line) < set(other) for other in lines)]


@dataclass(frozen=True)
class LineUp:
    voice: Voice
    relation: str
    premises: dict[tuple[str, str], Worded]

    @classmethod
    def of(cls, exercise: Exercise, voice: Voice) -> "LineUp | None":
        """None unless every sentence compares two people on one scale."""
        premises, relations = dict[tuple[str, str], Worded](), set[str]()
        for sentence in (*exercise.premises, *exercise.claims):
            match sentence.formula:
                case Atom(relation, (one, other)) if "total" in exercise.cast.words[relation].laws:
                    relations.add(relation)
                    premises |= {(one, other): sentence} if sentence in exercise.premises else {}
                case _:
                    return None
        return (
            cls(voice, relations.pop(), premises) if len(relations) == 1 and not exercise.statement else None
        )

    def path(self, claim: Formula) -> tuple[str, ...]:
        """From the greater of its two people down to the lesser; empty if nothing links them."""
        assert isinstance(claim, Atom)
        lines = (line for line in lines_of(list(self.premises)) if set(claim.terms) <= set(line))
        spans = (line[min(ends := [*map(line.index, claim.terms)]) : max(ends) + 1] for line in lines)
        return min(spans, key=len, default=())

    def sources(self, claim: Formula) -> list[Worded]:
        return [self.premises[pair] for pair in pairwise(self.path(claim))]

    def reasons(self, claim: Formula, ending: str, hiding: Sequence[Formula]) -> Iterator[str]:
        voice, path = self.voice, self.path(claim)
        whole = voice.clause(Atom(self.relation, (path[0], path[-1])))
        links = [
            voice.cited(voice.clause(Atom(self.relation, pair)), self.premises[pair])
            for pair in pairwise(path)
        ]
        is_told = len(links) > 1 and Atom(self.relation, (path[0], path[-1])) not in hiding
        closing = voice("so", text=voice.hence(whole, ending) if is_told else ending)
        yield f"{voice.sentence(voice.one_by_one(links))} {voice.sentence(closing)}"
        line = voice.citing("line.together", self.sources(claim), line=self._written(path))
        yield f"{line} {voice.sentence(closing)}"

    def read(self, path: Sequence[str], ending: str) -> str:
        found = self.voice.clause(Atom(self.relation, (path[0], path[-1])))
        return self.voice("line.read", text=found, ending=ending)

    def unlinked(self, claim: Formula, *, true: bool) -> str:
        assert isinstance(claim, Atom)
        possible = claim if true else Atom(self.relation, claim.terms[::-1])
        might = self.voice.might(possible) or self.voice.might(claim if true else Not(claim))
        return self.voice("line.unlinked", names=self.voice.names(claim.terms), might=might)

    def allowed(self, scenario: Scenario) -> str:
        """A case, as the whole order that it is."""
        links = [fact.terms for fact in scenario.facts if fact.predicate == self.relation]
        order = sorted(scenario.things, key=lambda one: sum(second == one for _, second in links))
        speller = self.voice.speller
        relation = speller.grammar.label(speller.cast.words[self.relation])
        return self.voice("line.allowed", line=self._written(order), relation=relation)

    def picture(self, lines: Sequence[Sequence[str]], marked: Sequence[str] = ()) -> Lineups:
        voice = self.voice
        named = tuple(tuple(voice.names([one]) for one in line) for line in lines)
        caption = " ".join([self.direction, *([voice("line.free")] if len(lines) > 1 else [])])
        return Lineups((), named, tuple(voice.names([one]) for one in marked), caption)

    @property
    def direction(self) -> str:
        speller = self.voice.speller
        return self.voice("line.direction", relation=speller.grammar.label(speller.cast.words[self.relation]))

    def stages(self) -> list[Stage]:
        voice, stages, pairs = self.voice, list[Stage](), list[tuple[str, str]]()
        while left := [pair for pair in self.premises if pair not in pairs]:
            placed = {one for pair in pairs for one in pair}
            pairs.append(pair := max(left, key=lambda one: len(placed.intersection(one))))
            lines = lines_of(pairs)
            changed = [self._written(one) for one in lines if set(pair) <= set(one)]
            name = "line.another" if len(lines) > len(lines_of(pairs[:-1])) > 0 else "line.step"
            text = voice(
                name, number=self.premises[pair].label, count=len(changed), line=voice.listed(changed)
            )
            opening = "" if stages else f"{voice('line.begin')} {self.direction} "
            closing = f" {voice('line.free')}" if len(left) == 1 and len(lines) > 1 else ""
            stages.append(Stage(opening + text + closing, self.picture(lines, pair)))
        return stages

    def _written(self, line: Sequence[str]) -> str:
        return "–".join(self.voice.names([one]) for one in line)
