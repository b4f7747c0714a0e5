"""The settings, beside a sample question. Every change takes effect at once."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.settings import BUNDLES, CHOICES, MOST_EXTRA_TIME, SWITCH_SETTINGS, Settings, Value
from tutor.base.messages import Messages
from tutor.ui.settings.preview import preview
from tutor.ui.shell.aside import TwoSidedAside
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import IS_FINAL, Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.number_field import NumberField
from tutor.ui.widgets.panels import Column, Holder, order_tabs
from tutor.ui.widgets.text import heading, labelled, note
from tutor.ui.widgets.tick_box import TickBox

SECTIONS = {
    "text": ("text_scale", "font", "line_spacing", "letter_spacing", "word_spacing", "language"),
    "colours": ("theme", "reduced_motion"),
    "reading": ("reads_aloud", "speech_rate", "bold_logic", "ruler", "one_at_a_time"),
    "questions": ("level", "plain", "options", "quiz_length", "timer", "extra_time", "exam_calculator"),
    "switch": SWITCH_SETTINGS,
}
_EXPLAINED = (
    "reduced_motion",
    "reads_aloud",
    "ruler",
    "plain",
    "options",
    "timer",
    "extra_time",
    "exam_calculator",
    *SWITCH_SETTINGS,
)
_EXTRA_TIME_STEP = 5
_MAY_LOCK_OUT = ("scan_tenths", "two_switches")  # after a slip here, one switch might not get back


@dataclass
class SettingsState:
    section: str = next(iter(SECTIONS))


class SettingsPage(TwoSidedAside):
    def __init__(
        self,
        look: Look,
        state: SettingsState,
        change: Callable[[Mapping[str, Value]], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(look)
        self._state, self._change = state, change
        theme, say, gap = look.theme, look.say, look.theme.space.tight + look.theme.space.hair
        name, about = self.words()
        self.first_focus = heading(theme, name, focusable=True)
        self.first_focus.say_also(about)
        self._section = Holder(self._controls())
        presets = [
            Button(theme, say(f"settings.preset.{name}"), partial(change, values), name=name)
            for name, values in BUNDLES.items()
        ]
        names = {name: say(f"settings.section.{name}") for name in SECTIONS}
        parts = [
            self.first_focus,
            labelled(theme, say("settings.presets"), Wrap(presets, gap)),
            labelled(
                theme,
                say("settings.sections"),
                chips(theme, "section", say("settings.sections"), names, state.section, self._open),
            ),
            self._section,
            note(theme, about),
        ]
        self.set_sides(Column(parts, theme.space.gap), self.sample(), back)

    def words(self) -> tuple[str, str]:
        """The title, and what becomes of a change."""
        return self.look.say("settings.title"), self.look.say("settings.about")

    def values(self) -> Settings:
        return self.look.settings

    def sample(self) -> QWidget:
        return preview(self.look)

    def _open(self, section: str) -> None:
        self._state.section = section
        self._section.hold(self._controls())
        order_tabs(self)

    def _controls(self) -> QWidget:
        names = SECTIONS[self._state.section]
        parts: list[QWidget] = [Column(self._control(name), self.look.theme.space.hair) for name in names]
        if (
            "speech_rate" in names and self.values() is self.look.settings
        ):  # another computer has other voices
            parts.insert(names.index("speech_rate") + 1, self._voice_choice())
        return Column(parts, self.look.theme.space.gap)

    def _control(self, name: str) -> Iterator[QWidget]:
        look, theme, say = self.look, self.look.theme, self.look.say
        label, value = say(f"settings.{name}"), getattr(self.values(), name)
        explanation = say(f"settings.{name}.about") if name in _EXPLAINED else ""

        def choose(chosen: Value) -> None:
            self._change({name: chosen})

        control: QWidget
        if isinstance(value, bool):
            box = TickBox(theme, label, label)
            box.setObjectName(name)
            box.setChecked(value)
            box.toggled.connect(choose)
            control = Wrap([box], 0)
        elif name == "extra_time":
            control = labelled(theme, label, extra_time_field(look, value, self._change))
        else:
            labels = {choice: self._choice_label(name, choice) for choice in CHOICES[name]}
            control = labelled(theme, label, chips(theme, name, label, labels, value, choose))
        for part in control.findChildren(QWidget):
            if part.objectName():
                part.setAccessibleDescription(explanation)
                part.setProperty(IS_FINAL, name in _MAY_LOCK_OUT)
        yield control
        if explanation:
            yield note(theme, explanation)

    def _voice_choice(self) -> QWidget:
        """A step at a time, each with a sample, since a name says little and an engine may have a hundred."""
        theme, say = self.look.theme, self.look.say
        label = say("settings.voice", name=self.look.settings.voice(say.lang) or say("settings.voice.usual"))
        buttons = []
        for name, step in (("previous", -1), ("next", 1)):
            ask = partial(self.wants_voice.emit, step)
            buttons.append(Button(theme, say(f"settings.voice.{name}"), ask, name=f"voice-{name}"))
            buttons[-1].setAccessibleDescription(label)
            buttons[-1].repeats = True
        return labelled(theme, label, Wrap(buttons, theme.space.tight + theme.space.hair))

    def _choice_label(self, name: str, choice: Value) -> str:
        if name == "language":
            return Messages(str(choice))("ui.language")
        if name == "level":
            return self.look.say(f"ui.level.{choice or 'all'}")
        if name == "text_scale":
            return f"{choice}%"
        return (
            str(choice) if name in ("options", "quiz_length") else self.look.say(f"settings.{name}.{choice}")
        )


def extra_time_field(look: Look, value: int, change: Callable[[Mapping[str, Value]], None]) -> NumberField:
    allowed, label = range(0, MOST_EXTRA_TIME + 1, _EXTRA_TIME_STEP), look.say("settings.extra_time")
    return NumberField(
        look,
        "extra_time",
        label,
        value,
        allowed,
        lambda percent: change({"extra_time": percent}),
    )
