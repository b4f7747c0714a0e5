"""A question's sentences as the student meets them: in the exam's prose, or plainly in a numbered list."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from tutor.base.messages import Messages
from tutor.explain.exercise import Exercise, Worded
from tutor.logic.printer import show
from tutor.model.question import Line, Passage
from tutor.questions.formulas.choosing import Chosen
from tutor.questions.formulas.writing import Writer
from tutor.wording.text import capitalised, listed

_STYLES = ("quoted", "quoted", "granted", "reported", "reported", "run-on", "sentences")


@dataclass(frozen=True)
class PlainLayout:
    writer: Writer
    exercise: Exercise
    chosen: Chosen
    has_a_place: bool  # the theme's place bears on the sentences

    @property
    def passages(self) -> tuple[Passage, ...]:
        exercise, quotation = self.exercise, self._quotation
        if not exercise.premises:  # the stem's "this statement" must come straight after the statement
            return (*map(Passage, self._laws), Passage(self._lead, quotation))
        passages = [Passage(self._lead, _lines(exercise.premises)), *map(Passage, self._laws)]
        if quotation:
            name = "to_conclude" if exercise.task == "missing-premise" else "consider"
            passages.append(Passage(self._say(name), quotation))
        if exercise.task == "how-many":
            passages.append(Passage(self._say("to_count"), _lines(exercise.claims)))
        return tuple(passages)

    @property
    def stem(self) -> str:
        return self._say(f"plain.{self._asking}")

    def option(self, text: str) -> str:
        return text

    def count(self, count: int) -> str:
        return self._say(f"count.{count}")

    def listing(self, positions: Sequence[int]) -> str:
        labels = [self._say("list.the", label=self.exercise.claims[at].label) for at in positions]
        if len(labels) in (0, len(self.exercise.claims)):
            return self._say("list.all" if labels else "list.none")
        return self._say("list.only", labels=listed(labels, self.writer.messages("feedback.and")))

    @property
    def _asking(self) -> str:
        exercise = self.exercise
        has_mights = any(claim.possibly for claim in exercise.claims)
        if exercise.task == "how-many":
            name = (
                "which" if self.chosen.lists else "how-many-not" if exercise.counts_the_rest else "how-many"
            )
            return f"{name}-might" if has_mights else name
        return ("might" if exercise.task == "follows" else "might-dual") if has_mights else exercise.task

    @property
    def _lead(self) -> str:
        writer, exercise = self.writer, self.exercise
        if writer.sketch.setting:
            return self._reworded(writer.filled(writer.sketch.setting))
        name = "known_of_speakers" if exercise.has_speakers else "known" if exercise.premises else "claimed"
        name = name if self.has_a_place or exercise.has_speakers else f"{name}_anywhere"
        return self._say(name, place=writer.place.of(writer.messages.lang), names=self._names)

    @property
    def _names(self) -> str:
        people = list(self.writer.cast.people.values())
        return self.writer.grammar.names(people) if people else ""

    @property
    def _laws(self) -> list[str]:
        writer = self.writer
        given = (word.given.of(writer.messages.lang) for word in writer.cast.words.values() if word.given)
        return list(map(self._reworded, given))

    @property
    def _quotation(self) -> tuple[Line, ...]:
        statement = self.exercise.statement
        return (Line("", self.writer.grammar.quotation(statement.text)),) if statement else ()

    def _reworded(self, text: str) -> str:
        """An author's text has one wording, so only the stock phrases in it can be made plain."""
        say = self.writer.messages
        standard, own = (one("questions.stock").split("|") for one in (Messages(say.lang), say))
        for phrase, wording in zip(standard, own, strict=True):
            text = text.replace(phrase, wording)
        return text

    def _say(self, name: str, /, **values: object) -> str:
        return self.writer.grammar.polished(self.writer.messages(f"questions.{name}", **values))


@dataclass(frozen=True)
class ExamLayout(PlainLayout):
    """The variants are drawn from the formulas, so that the questions of a seed do not depend on them."""

    @property
    def passages(self) -> tuple[Passage, ...]:
        exercise, laws = self.exercise, [Line("", law) for law in self._laws]
        if not exercise.premises:
            if self._stem_quotes:
                return tuple(Passage(law.text) for law in laws)
            told = (*laws, Line("", self._lead), Line("", f"{self._quotation[0].text}."))
            return (Passage(self._lead, self._quotation, prose=told),)
        passages = [Passage(self._lead, _lines(exercise.premises), prose=(*self._prose, *laws))]
        if exercise.statement and not self._stem_quotes:
            passages += super().passages[-1:]
        if exercise.task == "how-many":
            passages.append(Passage(self._variant("to_count"), _lines(exercise.claims)))
        return tuple(passages)

    @cached_property
    def stem(self) -> str:
        statement = self.exercise.statement
        if statement and self._stem_quotes:
            values = {"quoted": self._quotation[0].text, "clause": self._as_a_clause(statement.text)}
            return self._variant(f"quoting.{self._asking}", **values)
        is_a_story = self.writer.sketch.setting or self.exercise.has_speakers
        name = "story" if is_a_story and self.exercise.premises else "stem"
        return self._variant(f"{name}.{self._asking}", count=len(self.exercise.premises))

    def option(self, text: str) -> str:
        """In lower case, where it completes the stem."""
        return self._as_a_clause(text) if self.stem.endswith(":") else text.removesuffix(".")

    def count(self, count: int) -> str:
        return str(count)

    @property
    def _stem_quotes(self) -> bool:
        exercise = self.exercise
        return exercise.task == "missing-premise" or not (exercise.premises or self.writer.sketch.setting)

    @property
    def _prose(self) -> list[Line]:
        exercise, writer = self.exercise, self.writer
        lines = list(_lines(exercise.premises))
        if writer.sketch.setting:
            lead = self._lead.removesuffix(f" {self._say('known_anywhere')}")
            if lead.endswith(":") and len(lines) == 1:  # a colon would announce a list
                return [Line("", lead.removesuffix(":")), *self._run_on(lines)]
            return [Line("", lead), *(self._run_on(lines) if lead.endswith(":") else lines)]
        if exercise.has_speakers:
            return [Line("", self._variant("speakers", names=self._names)), *lines]
        style = self._drawn("prose").choice(_STYLES)
        is_reportable = len(lines) in (2, 3) and not any(re.search("[,(]", line.text) for line in lines)
        if style == "reported" and is_reportable:
            return self._reported(lines)
        if style == "run-on":
            first, *rest = self._run_on(lines)
            return [replace(first, text=capitalised(first.text)), *rest]
        marks = writer.grammar.quotation("")
        if style == "sentences" or any(marks[0] in line.text for line in lines):
            return lines
        lines = [replace(line, text=f"{writer.grammar.quotation(line.text)}.") for line in lines]
        return [Line("", self._variant("granted", count=len(lines))), *lines] if style == "granted" else lines

    def _reported(self, lines: Sequence[Line]) -> list[Line]:
        """ "We know that A, that B and that C"."""
        links = [self._variant("reported"), *["reported_also"] * (len(lines) - 2), "reported_last"]
        ends = [*"," * (len(lines) - 2), "", "."]
        pieces = []
        for at, (line, link, end) in enumerate(zip(lines, links, ends, strict=True)):
            pieces += [
                Line("", self._say(link) if at else link),
                replace(line, text=self._as_a_clause(line.text) + end),
            ]
        return pieces

    def _run_on(self, lines: Sequence[Line]) -> list[Line]:
        ends = [*";" * (len(lines) - 1), "."]
        return [
            replace(line, text=self._as_a_clause(line.text) + end)
            for line, end in zip(lines, ends, strict=True)
        ]

    def _as_a_clause(self, sentence: str) -> str:
        """An author's own sentence may begin with a name that is not in the cast, so it keeps its capital."""
        writer, text = self.writer, sentence.removesuffix(".")
        sketch = writer.sketch
        own = (
            one.text for one in (*sketch.premises, sketch.statement, *self.chosen.claims) if one and one.text
        )
        is_a_name = re.split(r"\W", text)[0] in {person.name for person in writer.cast.people.values()}
        keeps = is_a_name or (sentence in map(writer.filled, own) and not self._opens_plainly(text))
        return text if keeps else text[0].lower() + text[1:]

    def _opens_plainly(self, text: str) -> bool:
        return re.match(rf"(?:{self._say('common_openings')})\b", text) is not None

    def _variant(self, name: str, /, **values: object) -> str:
        """The bar that parts the variants may also be in an author's sentence, so that goes in afterwards."""
        blanks = {slot: value if slot == "count" else f"{{{slot}}}" for slot, value in values.items()}
        variants = self._say(f"exam.{name}", **blanks).split("|")
        if self.exercise.has_speakers:  # "if that is true" would seem to vouch for what they say
            granting = rf"(?:{self._say('granting_openings')})\b"
            variants = [one for one in variants if not re.match(granting, one)] or variants
        chosen = self._drawn(name).choice(variants)
        return self.writer.grammar.polished(chosen.format(**values))

    def _drawn(self, name: str) -> Random:
        public = self.writer.cast.public
        return Random(f"{name} {' '.join(show(public(one)) for one in self.exercise.formulas)}")


def _lines(sentences: tuple[Worded, ...]) -> tuple[Line, ...]:
    return tuple(Line(sentence.label, sentence.text) for sentence in sentences)
