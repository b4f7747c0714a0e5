"""Builds one statement, or corrects its reading, from a pattern in the student's words or a formula."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtWidgets import QWidget

from tutor.assistant.memory import MAX_SENTENCE_LENGTH, Memory, Statement, one_line
from tutor.assistant.reading import Reader
from tutor.assistant.wordbook import KINDS, vocabulary_of, with_borrowed, with_starters, with_word
from tutor.authoring.composing import FORMULA, Composing
from tutor.base.errors import FaultyInput
from tutor.logic.parser import parse
from tutor.logic.problem import parse_choice
from tutor.ui.style.look import Look
from tutor.ui.teacher.templates.composing_page import ComposingPage
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.fields import Draft, Field, FieldSet, text_field
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, heading, labelled


@dataclass
class Writing:
    """It outlives the page."""

    memory: Memory  # with the words that are added on the way
    original: Statement | None
    composing: Composing
    draft: Draft
    kind: str = "property"  # of the next new word
    added: str = ""  # the last one

    @classmethod
    def of(cls, memory: Memory, part: str, original: Statement | None) -> "Writing":
        composing = Composing(part, pattern="if" if part == "premises" else "fact")
        if original and original.formula:
            composing = Composing(part, pattern=FORMULA, formula=original.formula)
        return cls(memory, original, composing, Draft({"sentence": original.text if original else ""}))


@dataclass(frozen=True)
class StatementActions:
    use: Callable[[Memory, Statement], None]  # given the memory with its new words
    withdraw: Callable[[], None] | None
    back: Callable[[], None]
    redraw: Callable[[], None]


class StatementPage(ComposingPage):
    letters_are_options = False

    def __init__(self, look: Look, writing: Writing, actions: StatementActions) -> None:
        lender = with_starters(writing.memory)
        super().__init__(look, writing.composing, vocabulary_of(lender), actions.redraw, actions.back)
        self._writing, self._actions, self._lender = writing, actions, lender
        theme, say = look.theme, look.say
        sentence = text_field(look, Field("sentence", say("assistant.write.sentence")), writing.draft)
        sentence.setMaxLength(MAX_SENTENCE_LENGTH)
        sentence.setMaximumWidth(theme.width.wide)
        sentence.setCursorPosition(0)
        buttons = [Button(theme, say("authoring.use"), self._submit, name="use", primary=True)]
        if actions.withdraw:
            buttons.append(Button(theme, say("assistant.do.withdraw"), actions.withdraw, name="withdraw"))
        buttons.append(Button(theme, say("ui.cancel"), actions.back, name="cancel"))
        self.set_step(
            say(f"assistant.write.{writing.composing.part}"),
            say("assistant.write.about"),
            [
                labelled(theme, say("assistant.write.sentence"), sentence),
                *self._composer(writing.memory.ask, with_bait=False),
                self._new_word(),
            ],
            [self._reads, Wrap(buttons, theme.space.gap)],
        )
        self._read_out()

    def _new_word(self) -> QWidget:
        theme, say, writing = self.look.theme, self.look.say, self._writing
        kinds = {kind: say(f"assistant.word.{kind}") for kind in KINDS}
        fields = [Field("word", say(f"assistant.word.{writing.kind}.how"))]
        form = FieldSet(self.look, writing.draft, fields, say("assistant.word.add"), self._add_word)
        parts = [
            heading(theme, say("assistant.word.title")),
            self._chips("kind", say("assistant.word.kind"), kinds, writing.kind, self._choose_kind),
            form,
        ]
        if writing.added:
            added = say("assistant.word.added", words=writing.added)
            form.edits[0].setAccessibleDescription(added)
            parts.append(Text(theme, added, fill=theme.colours.lit))
        return Card(theme, parts, theme.space.tight, (theme.space.gap, theme.space.gap))

    def _choose_kind(self, kind: str) -> None:
        self._writing.kind = kind
        self._redraw()

    def _add_word(self) -> None:
        writing = self._writing
        try:
            # Chosen among the borrowed words too, so that no symbol on the page changes its meaning.
            lender, symbol = with_word(self._lender, writing.kind, writing.draft["word"])
        except FaultyInput as fault:
            writing.draft.refuse(fault)
            return
        writing.memory = with_borrowed(writing.memory, lender, symbol)
        writing.added = one_line(writing.draft.typed.pop("word"))
        self._redraw()

    def _formula_text(self) -> str:
        composing = self._composing
        typed = composing.formula if composing.pattern == FORMULA else composing.entry(self._words).formula
        return one_line(typed or "")

    def _fault(self) -> str:
        """A sentence may be left without a formula, for the model to translate."""
        say, formula = self.look.say, self._formula_text()
        if not formula:
            return "" if one_line(self._writing.draft["sentence"]) else say("assistant.write.empty")
        try:
            (parse_choice if self._composing.part == "options" else parse)(formula)
        except FaultyInput as fault:
            return say("assistant.finding.syntax", fault=fault.text(say))
        return ""

    def _read_out(self) -> None:
        reading = Reader(self._lender).written(self._formula_text())
        self._reads.setText(self._fault() or reading or self.look.say("assistant.sentence.unread"))

    def _submit(self) -> None:
        if self._fault():
            self._read_out()
            self._reads.setFocus()  # it says what is wrong
            return
        writing = self._writing
        statement = replace(
            writing.original or Statement(),
            text=one_line(writing.draft["sentence"]),
            formula=self._formula_text(),
            in_full="",
        )
        with_it = replace(writing.memory, premises=(statement,), conclusion=None, options=())
        words = with_borrowed(with_it, self._lender)
        self._actions.use(
            replace(writing.memory, predicates=words.predicates, objects=words.objects), statement
        )
