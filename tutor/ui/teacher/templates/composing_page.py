"""The controls that build a sentence from a pattern, or from a typed formula."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.authoring.composing import FORMULA, NONE_OF_THEM, Composing
from tutor.authoring.patterns import PATTERNS, Filling, Gap
from tutor.authoring.workbench import Vocabulary
from tutor.logic.problem import ASKS_WITH_POSSIBLY
from tutor.ui.style.look import Look
from tutor.ui.teacher.templates.editing import StepPage, tick
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.fields import Draft, Field, text_field
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import Text, aside, heading, labelled


class ComposingPage(StepPage):
    """For a teacher's template and for a student's own argument, which differ in how a sentence is said."""

    def __init__(
        self,
        look: Look,
        composing: Composing,
        words: Vocabulary,
        redraw: Callable[[], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(look, back)
        theme = look.theme
        self._composing, self._words, self._redraw = composing, words, redraw
        self._reads = Text(theme, "", theme.bold(theme.text.reading), fill=theme.colours.lit, focusable=True)

    def _read_out(self) -> None:
        raise NotImplementedError

    def _submit(self) -> None:
        raise NotImplementedError

    def _composer(self, ask: str, *, with_bait: bool) -> list[QWidget]:
        say, composing = self.look.say, self._composing
        patterns = {name: say(f"authoring.pattern.{name}") for name in composing.patterns(self._words, ask)}
        return [
            self._chips(
                "pattern", say("authoring.pattern"), patterns, composing.pattern, self._choose_pattern
            ),
            *self._body(),
            Wrap(self._switches(ask in ASKS_WITH_POSSIBLY, with_bait), self.look.theme.space.tight),
        ]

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
            parts.append(Wrap([box], 0))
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

    def _switches(self, allows_possibly: bool, with_bait: bool) -> list[QWidget]:
        composing = self._composing
        shown = {
            "denied": composing.can_be_denied,
            "possibly": composing.pattern in PATTERNS and composing.part == "options" and allows_possibly,
            "bait": with_bait and composing.part == "premises" and composing.pattern != NONE_OF_THEM,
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
