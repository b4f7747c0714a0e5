"""Reads a pasted question with no language model, and gives a verdict only where it can stand by it."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from tutor.assistant.doubts import (
    Answer,
    Answers,
    Doubt,
    Everyone,
    Readings,
    TwoPhrases,
    TwoReadings,
    other_answers,
)
from tutor.assistant.layout import lay_out
from tutor.assistant.memory import Memory
from tutor.assistant.numeric import numeric_topic
from tutor.assistant.reading import Reader
from tutor.assistant.solver import Solver
from tutor.base.errors import FaultyInput
from tutor.base.messages import Message

Obstacle = Literal["sentences", "stem", "numbers", "doubt", "no-single-key", "too-large"]
Outcome = tuple[int, ...] | str  # the right answers, or the verdict on a conclusion

MOST_TRIALS = 80  # of other readings
_SECONDS = 3


@dataclass(frozen=True)
class Query:
    """A doubt in words."""

    doubt: Doubt
    lines: tuple[Message, ...]
    choices: tuple[tuple[Answer, str], ...]  # each with the key of its label
    sentences: tuple[str, ...]  # that it is about


@dataclass(frozen=True)
class Unaided:
    memory: Memory  # with a formula for each sentence that was read
    outcome: Outcome | None = None
    obstacle: Obstacle | None = None
    unread: tuple[str, ...] = ()
    query: Query | None = None
    topic: str | None = None  # of a question about numbers

    @property
    def why(self) -> Message | None:
        return Message(f"reader.why.{self.obstacle}", count=len(self.unread)) if self.obstacle else None


def read_unaided(
    text: str, lang: str, answers: Answers | None = None, *, trust_phrases: bool = False
) -> Unaided:
    """`trust_phrases` takes differently worded phrases to be unrelated. Raises FaultyInput past a limit."""
    answers, layout = answers or {}, lay_out(text, lang)
    readings = Readings(layout.memory.within_limits())
    memory = readings.memory(answers)
    unread = (*layout.unplaced, *(memory.statements[label].text for label in memory.unread))
    if unread:
        topic = numeric_topic(text, memory)
        obstacle: Obstacle = "numbers" if topic else "stem" if layout.unplaced else "sentences"
        return Unaided(memory, None, obstacle, tuple(dict.fromkeys(unread)), topic=topic)
    everything = tuple(one.text for one in layout.memory.statements.values())
    try:
        return _Weighing(readings, answers, trust_phrases).result(memory, everything)
    except FaultyInput:
        return Unaided(memory, None, "too-large", everything)


class _Weighing:
    """A question has one right answer, so a reading that gives none, or several, is not the one meant."""

    def __init__(self, readings: Readings, answers: Answers, trust_phrases: bool) -> None:
        self._readings, self._answers, self._trust_phrases = readings, answers, trust_phrases
        self._deadline, self._trials = time.monotonic() + _SECONDS, 0

    def result(self, memory: Memory, everything: tuple[str, ...]) -> Unaided:
        outcome = self._outcome(memory)
        for changes in self._other_readings(memory, outcome):
            if (
                found := self._outcome(self._readings.memory({**self._answers, **changes}))
            ) and found != outcome:
                query = self._query(next(iter(changes)), memory)
                return Unaided(memory, None, "doubt", query.sentences or everything, query)
        if outcome is None:
            return Unaided(memory, None, "no-single-key", (memory.stem,) if memory.stem else everything)
        return Unaided(memory, outcome)

    def _watch(self) -> None:
        if self._trials > MOST_TRIALS or time.monotonic() > self._deadline:
            raise FaultyInput("assistant.out_of_time", seconds=_SECONDS)

    def _outcome(self, memory: Memory) -> Outcome | None:
        self._trials += 1
        self._watch()
        decision = Solver(memory, self._watch).decision
        if not decision.certain or decision.answer == "inconsistent":
            return None
        if not memory.options:
            return decision.answer
        return right if len(right := memory.right_answers(decision.answer)) == 1 else None

    def _other_readings(self, memory: Memory, outcome: Outcome | None) -> Iterator[Answers]:
        """A missed link cannot undo a proof. It matters where the answer rests on there being none."""
        readings = self._readings
        likely, remote = list(readings.of_grammar()), list[Doubt]()
        formulas = [one.formula for one in memory.options]
        chosen = formulas[outcome[0]] if isinstance(outcome, tuple) and not memory.tallies else ""
        says_nothing_follows = outcome == "uncertain" or chosen == "none"
        by_elimination = memory.ask in ("not-follows", "possible")
        hedged = any(re.match("◇|none$", one) for one in (formulas if by_elimination else [chosen]))
        if outcome is None or says_nothing_follows or hedged or memory.tallies:
            likely += chain(readings.of_like_phrases(), readings.of_kinds())
            remote += readings.of_existence()
            remote += readings.of_loose_ends(widely=says_nothing_follows) if outcome else ()
        for doubt in filter(self._is_open, dict.fromkeys(likely + remote)):
            yield from ({doubt: answer} for answer in other_answers(doubt))
        # A proof may need several of them at once.
        together = {one: other_answers(one)[0] for one in likely if self._is_open(one)}
        of_words: Answers = {
            one: answer for one, answer in together.items() if not isinstance(one, TwoReadings)
        }
        yield from (changes for changes in (of_words, together) if len(changes) > 1)

    def _is_open(self, doubt: Doubt) -> bool:
        return doubt not in self._answers and not (self._trust_phrases and isinstance(doubt, TwoPhrases))

    def _query(self, doubt: Doubt, memory: Memory) -> Query:
        answers: tuple[Answer, ...] = ("usual", *other_answers(doubt))
        if isinstance(doubt, TwoReadings):
            kind, sentences = "sentence", [memory.statements[doubt.label].text]
            lines = [Message("reader.doubt.sentence", text=sentences[0].rstrip(".;"))]
            for number, answer in enumerate(answers, 1):
                reading = self._readings.memory({**self._answers, doubt: answer})
                words = Reader(reading).written(reading.statements[doubt.label].formula)
                lines.append(Message("assistant.numbered", label=number, text=words))
        elif isinstance(doubt, TwoPhrases):
            kind = "phrases"
            sentences = [memory.statements[label].text for label in self._readings.labels_with(doubt)]
            one, other = map(self._readings.words_of, (doubt.one, doubt.other))
            lines = [Message("reader.doubt.phrases", one=one, other=other)]
        elif isinstance(doubt, Everyone):
            kind, sentences = "everyone", []
            lines = [Message("reader.doubt.everyone", words=self._readings.words_of(doubt.kind))]
        else:
            kind, sentences, lines = "existence", [], [Message("reader.doubt.existence")]
        choices = tuple((answer, f"reader.answer.{kind}.{answer}") for answer in answers)
        return Query(doubt, tuple(lines), choices, tuple(sentences))
