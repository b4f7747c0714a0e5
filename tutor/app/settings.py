"""What a student may set. Each setting is named by its effect, and no report or export reads one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tutor.base.messages import LANGUAGES
from tutor.model.exam import ExamKind
from tutor.model.selection import DEFAULT_COUNT, EXAM_STYLE, FEWER_OPTIONS, LEVELS, Presentation

SCALES = (100, 125, 150, 175, 200, 250, 300)
MOST_EXTRA_TIME = 400
_ON_OR_OFF = (False, True)


@dataclass(frozen=True)
class Settings:
    """The names of the fields are the names under which they are stored."""

    language: str
    text_scale: int = 100  # percent, as are the three spacings, of the size of the text
    font: str = "standard"
    line_spacing: int = 150
    letter_spacing: int = 0
    word_spacing: int = 0
    theme: str = "light"
    reduced_motion: bool = False
    bold_logic: bool = False
    ruler: bool = False
    one_at_a_time: bool = False
    plain: bool = False
    options: int = EXAM_STYLE.options
    quiz_length: int = DEFAULT_COUNT
    level: int = 0  # 0 lets it adapt
    timer: bool = False
    extra_time: int = 0  # percent
    exam_calculator: bool = False
    reads_aloud: bool = False  # unasked
    speech_rate: int = 0  # steps from the voice's own speed
    voices: tuple[tuple[str, str], ...] = ()  # for each language, the name of one. Stored as "voice.it"
    scan_tenths: int = 0  # of a second on each control; 0 is no scanning
    two_switches: bool = False  # one moves the scan, in place of the clock
    scan_aloud: bool = False
    scan_waits: bool = False  # for a press, at each new text

    def updated(self, stored: Mapping[str, str]) -> "Settings":
        """A name or a value that this release does not know is passed over."""
        known: dict[str, Any] = {
            name: value
            for name, text in stored.items()
            for value in CHOICES.get(name, ())
            if as_stored(value) == text
        }
        named = {lang: stored[voice_setting(lang)] for lang in LANGUAGES if voice_setting(lang) in stored}
        return replace(self, **known, voices=tuple(sorted((dict(self.voices) | named).items())))

    def voice(self, lang: str) -> str:
        """Empty for the system's own choice."""
        return dict(self.voices).get(lang, "")

    @property
    def scans(self) -> bool:
        return bool(self.scan_tenths) or self.two_switches

    @property
    def presentation(self) -> Presentation:
        return Presentation(self.options, self.plain)

    def with_extra_time(self, seconds: int) -> int:
        return seconds * (100 + self.extra_time) // 100

    def pace(self, test: ExamKind) -> int:
        """The milliseconds that a test allows this student for each question."""
        return 1000 * self.with_extra_time(60 * test.minutes) // test.questions


Value = str | int | bool

CHOICES: dict[str, Sequence[Value]] = {
    "language": LANGUAGES,
    "text_scale": SCALES,
    "font": ("standard", "system", "atkinson", "opendyslexic"),
    "line_spacing": (125, 150, 175, 200),
    "letter_spacing": (0, 5, 12),
    "word_spacing": (0, 20, 50),
    "theme": ("light", "cream", "dark", "contrast-light", "contrast-dark", "system"),
    "reduced_motion": _ON_OR_OFF,
    "bold_logic": _ON_OR_OFF,
    "ruler": _ON_OR_OFF,
    "one_at_a_time": _ON_OR_OFF,
    "plain": _ON_OR_OFF,
    "options": (EXAM_STYLE.options, FEWER_OPTIONS),
    "quiz_length": (3, 6, DEFAULT_COUNT, 20),
    "level": (0, *LEVELS),
    "timer": _ON_OR_OFF,
    "extra_time": range(MOST_EXTRA_TIME + 1),
    "exam_calculator": _ON_OR_OFF,
    "reads_aloud": _ON_OR_OFF,
    "speech_rate": (-2, -1, 0, 1, 2),
    "scan_tenths": (0, 50, 30, 20, 15, 10),
    "two_switches": _ON_OR_OFF,
    "scan_aloud": _ON_OR_OFF,
    "scan_waits": _ON_OR_OFF,
}
SWITCH_SETTINGS = ("scan_tenths", "two_switches", "scan_aloud", "scan_waits")

_RESTORED = [
    name
    for name in CHOICES
    if name not in ("language", "level", "extra_time", "exam_calculator", "speech_rate", *SWITCH_SETTINGS)
]

# Each changes only what it names, so they add up. None changes the questions, and none turns scanning off.
BUNDLES: dict[str, dict[str, Value]] = {
    "easier-reading": {
        "theme": "cream",
        "font": "atkinson",
        "line_spacing": 175,
        "letter_spacing": 5,
        "bold_logic": True,
    },
    "large-and-clear": {"text_scale": 200, "theme": "contrast-light", "font": "atkinson"},
    "fewer-distractions": {"reduced_motion": True, "one_at_a_time": True, "quiz_length": 6, "timer": False},
    "like-the-system": {"theme": "system", "font": "system"},
    "standard": {name: getattr(Settings, name) for name in _RESTORED},
}


def voice_setting(lang: str) -> str:
    return f"voice.{lang}"


def as_stored(value: Value) -> str:
    return str(int(value) if isinstance(value, bool) else value)


def stepped(name: str, value: int, steps: int) -> Value:
    choices = CHOICES[name]
    return choices[min(max(choices.index(value) + steps, 0), len(choices) - 1)]
