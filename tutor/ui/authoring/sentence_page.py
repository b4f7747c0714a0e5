"""Builds one sentence from a pattern, or from a typed formula."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.authoring.composing import FORMULA, NONE_OF_THEM, Composing
from tutor.authoring.patterns import PATTERNS, Filling, Gap
from tutor.errors import FaultyInput
from tutor.logic.problem import ASKS_WITH_POSSIBLY
from tutor.quiz.template_format import SentenceEntry
from tutor.ui.authoring.editing import Editing, StepPage, tick
from tutor.ui.look import Look
from tutor.ui.widgets.arrangements import Flow
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.form import Draft, Field, text_field
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import Text, aside, heading, labelled


class SentencePage(StepPage):
    def __init__(
        self,
        look: Look,
        editing: Editing,
        composing: Composing,
        use: Callable[[SentenceEntry], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(look, back)
        theme, say = look.theme, look.say
        self._composing, self._use, self._redraw = composing, use, editing.desk.window.redraw
        self._bench = editing.bench(say.lang)
        self._words = self._bench.vocabulary()
        offered = composing.patterns(self._words, editing.draft.ask)
        patterns = {name: say(f"authoring.pattern.{name}") for name in offered}
        self._reads = Text(theme, "", theme.bold(theme.text.reading), fill=theme.colours.lit, focusable=True)
        buttons = [
            Button(theme, say("authoring.use"), self._submit, name="use", primary=True),
            Button(theme, say("ui.cancel"), back, name="cancel"),
        ]
        parts = [
            self._chips(
                "pattern", say("authoring.pattern"), patterns, composing.pattern, self._choose_pattern
            ),
            *self._body(),
            Flow(self._switches(editing.draft.ask in ASKS_WITH_POSSIBLY), theme.space.tight),
        ]
        self.set_step(
            say(f"authoring.sentence.{composing.part}"),
            say("authoring.sentence_about"),
            parts,
            [self._reads, Flow(buttons, theme.space.gap)],
        )
        self._read_out()

    def _chips(
        self, name: str, label: str, labels: Mapping[str, str], chosen: str, choose: Callable[[str], None]
    ) -> QWidget:
        return labelled(self.look.theme, label, chips(self.look.theme, name, label, labels, chosen, choose))

    def _body(self) -> list[QWidget]:
        if self._composing.pattern == FORMULA:
            return self._formula()
        gaps = PATTERNS[self._composing.pattern].gaps if self._composing.pattern in PATTERNS else ()
        return [
            self._gap(at, gap, one)
            for at, (gap, one) in enumerate(zip(gaps, self._composing.fillings(self._words), strict=True))
        ]

    def _gap(self, at: int, gap: Gap, filling: Filling) -> QWidget:
        theme, say, words = self.look.theme, self.look.say, self._words
        name, parts = say("authoring.gap", letter="XYZ"[at]), []
        if gap == "clause":
            subjects = {**words.people, **({"": say("authoring.an_event")} if words.events else {})}
            parts.append(
                self._chips(
                    f"about-{at}",
                    say("authoring.gap.about", gap=name),
                    subjects,
                    filling.about,
                    partial(self._choose_subject, at),
                )
            )
        label = say(f"authoring.gap.{gap}", gap=name)
        parts.append(
            self._chips(
                f"symbol-{at}",
                label,
                words.offered(gap, filling.about),
                filling.symbol,
                partial(self._fill, at, "symbol"),
            )
        )
        if gap != "person":
            box = tick(
                self.look,
                f"negated-{at}",
                say("authoring.negated"),
                filling.negated,
                partial(self._fill, at, "negated"),
                name,
            )
            parts.append(Flow([box], 0))
        return Column(parts, theme.space.tight, (0, theme.space.tight))

    def _formula(self) -> list[QWidget]:
        theme, say, words = self.look.theme, self.look.say, self._words
        label = say("authoring.formula")
        edit = text_field(self.look, Field("formula", label), Draft({"formula": self._composing.formula}))
        edit.textChanged.connect(partial(self._set, "formula"))
        edit.returnPressed.connect(self._submit)
        arguments = (
            (words.people, ""),
            (words.events, ""),
            (words.properties, "(x)"),
            (words.relations, "(x, y)"),
        )
        legend = [(f"{name}{of}: {text}", None) for named, of in arguments for name, text in named.items()]
        return [
            labelled(theme, label, edit),
            aside(theme, say("authoring.notation")),
            heading(theme, say("authoring.legend")),
            Lines(self.look, legend),
        ]

    def _switches(self, allows_possibly: bool) -> list[QWidget]:
        composing = self._composing
        shown = {
            "denied": composing.can_be_denied,
            "possibly": composing.pattern in PATTERNS and composing.part == "options" and allows_possibly,
            "bait": composing.part == "premises" and composing.pattern != NONE_OF_THEM,
        }
        return [
            tick(
                self.look,
                name,
                self.look.say(f"authoring.{name}"),
                getattr(composing, name),
                partial(self._set, name),
            )
            for name in shown
            if shown[name]
        ]

    def _choose_pattern(self, pattern: str) -> None:
        self._composing.choose(pattern, self._words)
        self._redraw()

    def _choose_subject(self, at: int, subject: str) -> None:
        self._composing.fill(at, self._words, about=subject)
        self._redraw()

    def _fill(self, at: int, name: str, value: object) -> None:
        self._composing.fill(at, self._words, **{name: value})
        self._read_out()

    def _set(self, name: str, value: object) -> None:
        setattr(self._composing, name, value)
        self._read_out()

    def _read_out(self) -> None:
        self._reads.setText(self._bench.say(self._composing.entry(self._words)))

    def _submit(self) -> None:
        entry = self._composing.entry(self._words)
        try:
            self._bench.said(entry)
        except FaultyInput:
            self._reads.setFocus()  # it says what is wrong
        else:
            self._use(entry)
