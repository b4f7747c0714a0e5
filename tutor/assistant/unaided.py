"""Reads a pasted question with no language model, and gives a verdict only where it can stand by it."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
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
from tutor.assistant.layout import Layout, lay_out
from tutor.assistant.memory import Memory
from tutor.assistant.notation import predicates_of
from tutor.assistant.numeric import numeric_topic
from tutor.assistant.reading import Reader
from tutor.assistant.solver import NO_OPTION, Solver
from tutor.base.errors import FaultyInput
from tutor.base.messages import Message
from tutor.logic.formula import Implies
from tutor.wording.reader.frames import Frames
from tutor.wording.reader.passage import LANGUAGES
from tutor.wording.reader.stems import Stems

Obstacle = Literal["sentences", "stem", "numbers", "doubt", "no-single-key", "unproved", "too-large"]
Outcome = tuple[int, ...] | str  # the right answers, or the verdict on a conclusion

MOST_TRIALS = 80  # of other readings
_SECONDS = 3
_LONGEST_TO_SKIM = 1_500  # characters
_HEDGE = re.compile(
    r"(?i)\b(?:non (?:si può|è possibile) (?:stabil|dir|sap|determ|conclud|dedur)|non è detto|potrebbe)"
)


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
    found = _read(text, layout, answers, trust_phrases)
    is_beyond_help = found.outcome or layout.unplaced or found.obstacle in ("numbers", "too-large")
    if is_beyond_help or answers or trust_phrases or len(text) > _LONGEST_TO_SKIM:
        return found
    with suppress(FaultyInput):
        return _skimmed(layout) or found
    return found


def _skimmed(layout: Layout) -> Unaided | None:
    """A second reading, which asks less of the words and more of the verdict: it must rest on a proof."""
    if layout.memory.lang != "it" or not layout.memory.options or layout.memory.tallies:
        return None
    for shortens in (False, True):
        readings = Readings(layout.memory, layout.voices, skims=True, shortens=shortens)
        memory = readings.memory({})
        if not all(_can_be_set_aside(one, memory) for one in memory.unread):
            return None
        solver = Solver(_read_part(memory))
        if solver.proves_its_key or _is_proved_otherwise(memory, solver):
            remarks = [memory.statements[one].text for one in readings.afterthoughts()]
            if any(layout.has_a_source or Frames(LANGUAGES["it"]).may_take_back(one) for one in remarks):
                return None
            found = _Weighing(readings, {}, False).result(memory, ())
            return found if found.outcome else None
        # The words that an option leaves out may be its very trap, if it is right that nothing is certain.
        hedges = (_HEDGE.search(memory.statements[one].text) for one in memory.unread)
        if any(hedges) or (memory.ask == "follows" and solver.decision.answer != NO_OPTION):
            return None
    return None


def _is_proved_otherwise(memory: Memory, solver: Solver) -> bool:
    """The key is refuted, or is the only option that is not proved."""
    claim = solver.options.get(solver.decision.answer)
    if (
        not claim
        or memory.ask not in ("not-follows", "impossible")
        or set(memory.unread) - set(memory.labelled_options)
    ):
        return False
    return not memory.unread or (memory.ask == "not-follows" and not solver.can(claim.formula))


def _read(text: str, layout: Layout, answers: Answers, trust_phrases: bool) -> Unaided:
    readings = Readings(layout.memory.within_limits(), layout.voices)
    memory = readings.memory(answers)
    unread = tuple(dict.fromkeys((*layout.unplaced, *(memory.statements[one].text for one in memory.unread))))
    topic = numeric_topic(text, memory) if unread or readings.has_numbers else None
    obstacle: Obstacle = "numbers" if topic else "stem" if layout.unplaced else "sentences"
    everything = tuple(one.text for one in layout.memory.statements.values())
    if unread:
        refusal = Unaided(memory, None, obstacle, unread, topic=topic)
    elif readings.has_numbers:
        refusal = Unaided(memory, None, "numbers" if topic else "unproved", everything, topic=topic)
    else:
        refusal = Unaided(memory, None, "stem", (memory.stem,))
    if (
        layout.unplaced
        or (unread and topic)
        or not all(_can_be_set_aside(one, memory) for one in memory.unread)
    ):
        return refusal
    if layout.has_a_source and (remarks := readings.afterthoughts()):  # "Ugo è un furfante"
        return refusal if unread else Unaided(memory, None, "stem", (memory.statements[remarks[0]].text,))
    try:
        skimmed = layout.needs_a_proof or readings.has_numbers
        if (unread or skimmed) and not (memory.options and _stands(memory, skimmed=skimmed)):
            return refusal
        return _Weighing(readings, answers, trust_phrases).result(memory, everything)
    except FaultyInput:
        return Unaided(memory, None, "too-large", everything)


def _stands(memory: Memory, *, skimmed: bool) -> bool:
    solver = Solver(_read_part(memory))
    return solver.proves_its_key if skimmed else solver.settles(memory)


def _can_be_set_aside(label: str, memory: Memory) -> bool:
    """A proof stands whatever else is given, and a question has one key, whatever else is offered."""
    language, text = LANGUAGES[memory.lang], memory.statements[label].text
    if memory.tallies or not any(one.formula for one in memory.options):
        return False
    if label in memory.labelled_options:
        return not Stems(language).is_about_options(text)
    return label in memory.labelled_premises and not Frames(language).may_take_back(text)


def _with_unread_set_aside(memory: Memory) -> Memory:
    return memory.changed({one: replace(memory.statements[one], set_aside=True) for one in memory.unread})


def _read_part(memory: Memory) -> Memory:
    return _with_unread_set_aside(memory).without_set_aside()


def _chosen(memory: Memory, outcome: Outcome | None) -> str:
    if not isinstance(outcome, tuple) or not outcome or memory.tallies:
        return ""
    return memory.options[outcome[0]].formula


def _lacks_a_proof(memory: Memory, outcome: Outcome) -> bool:
    """Whether the answer rests on there being none."""
    by_elimination = memory.ask in ("not-follows", "possible")
    judged = [one.formula for one in memory.options] if by_elimination else [_chosen(memory, outcome)]
    return outcome == "uncertain" or bool(memory.tallies) or any(re.match("◇|none$", one) for one in judged)


def _holds_idly(memory: Memory, outcome: Outcome) -> bool:
    """An "if" that one of its sides settles is seldom the key, beside new words or "none of the others"."""
    if memory.ask != "follows" or "→" not in _chosen(memory, outcome):
        return False
    solver = Solver(_read_part(memory))
    chosen = solver.options.get(solver.decision.answer)
    if not (chosen and isinstance(chosen.formula, Implies) and solver.is_idle(chosen.formula)):
        return False
    offered = [one.formula for one in solver.options.values() if one]
    return len(offered) < len(solver.options) or not set(predicates_of(*offered)) <= set(
        predicates_of(*solver.given)
    )


class _Weighing:
    """A question has one right answer, so a reading that gives none, or several, is not the one meant."""

    def __init__(self, readings: Readings, answers: Answers, trust_phrases: bool) -> None:
        self._readings, self._answers, self._trust_phrases = readings, answers, trust_phrases
        self._deadline, self._trials = time.monotonic() + _SECONDS, 0

    def result(self, memory: Memory, everything: tuple[str, ...]) -> Unaided:
        outcome = self._outcome(memory)
        if doubt := next(self._doubts(memory, outcome), None):
            query = self._query(doubt, memory)
            return Unaided(memory, None, "doubt", query.sentences or everything, query)
        if not outcome or _holds_idly(memory, outcome):
            return Unaided(memory, None, "no-single-key", (memory.stem,) if memory.stem else everything)
        return Unaided(_with_unread_set_aside(memory), outcome)

    def _doubts(self, memory: Memory, outcome: Outcome | None) -> Iterator[Doubt]:
        key = self._key_by_example(memory, outcome)
        for changes in self._other_readings(memory, outcome):
            if key and not any(self._readings.bears_on(one, key) for one in changes):
                continue
            if self._outcome(self._readings.memory({**self._answers, **changes})) not in (None, outcome):
                yield next(iter(changes))
        if outcome and _lacks_a_proof(memory, outcome):  # it might take more links than can be tried
            idle = filter(self._is_open, self._readings.of_idle_premises())
            yield from (one for one in idle if not key or self._readings.bears_on(one, key))

    def _key_by_example(self, memory: Memory, outcome: Outcome | None) -> str:
        """Its label. A phrase that only another option has cannot undo an example."""
        if not isinstance(outcome, tuple) or not _chosen(memory, outcome):
            return ""
        label, chosen = list(memory.labelled_options.items())[outcome[0]]
        return (
            label
            if memory.ask == "follows" and re.match("◇" + "|none" * bool(chosen.in_full), chosen.formula)
            else ""
        )

    def _watch(self) -> None:
        if self._trials > MOST_TRIALS or time.monotonic() > self._deadline:
            raise FaultyInput("assistant.out_of_time", seconds=_SECONDS)

    def _outcome(self, memory: Memory) -> Outcome | None:
        self._trials += 1
        self._watch()
        decision = Solver(_read_part(memory), self._watch).decision
        if not decision.certain or decision.answer == "inconsistent":
            return None
        if not memory.options:
            return decision.answer
        right = memory.right_answers(decision.answer)
        if memory.unread and not right:  # the key may then be among the options that were not read
            return ()
        return right if len(right) == 1 else None

    def _other_readings(self, memory: Memory, outcome: Outcome | None) -> Iterator[Answers]:
        """A missed link cannot undo a proof. It matters where the answer rests on there being none."""
        readings = self._readings
        likely, remote = list(readings.of_grammar()), list[Doubt]()
        if not outcome or _lacks_a_proof(memory, outcome):
            says_nothing_follows = outcome == "uncertain" or _chosen(memory, outcome) == "none"
            likely += chain(readings.of_like_phrases(), readings.of_roles(), readings.of_kinds())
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
