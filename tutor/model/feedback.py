"""What a student is shown for one option. Every string is plain text in the question's language."""

from dataclasses import dataclass

from tutor.model.derivation import CaseTable, Derivation
from tutor.model.picture import Picture


@dataclass(frozen=True)
class ScenarioRecord:
    """The whole domain and every true atom, in the formula language."""

    things: tuple[str, ...]
    facts: tuple[str, ...]


@dataclass(frozen=True)
class Check:
    """A sentence of the question: marked true or false in a scenario, or only cited."""

    label: str  # "1", "B", "II"; may be empty
    text: str
    holds: bool | None = None  # None where the sentence is only cited
    verdict: str = ""  # the word beside the mark: "vera", "false"
    note: str = ""  # who or what makes it so
    focus: bool = False  # the sentence that the feedback is about
    who: tuple[str, ...] = ()  # the names of those who make it true or false

    @property
    def line(self) -> str:
        mark = "" if self.holds is None else f"[{'✓' if self.holds else '✗'} {self.verdict}]"
        return " ".join(
            part for part in (mark, self.label and f"{self.label}.", self.text, self.note) if part
        )


@dataclass(frozen=True)
class Stage:
    """One deduction of a worked solution, and how things stand after it."""

    text: str
    picture: Picture
    description: str  # the picture in words


@dataclass(frozen=True)
class Feedback:
    """The parts, in the order in which they are shown. Any but the headline may be empty."""

    headline: str
    lead: str = ""
    pictures: tuple[Picture, ...] = ()
    description: tuple[str, ...] = ()  # the pictures in words, a sentence each
    checks_title: str = ""
    checks: tuple[Check, ...] = ()
    derivation: Derivation | None = None
    cases: CaseTable | None = None
    stages: tuple[Stage, ...] = ()
    conclusion: str = ""
    mistake: str = ""  # "Forse hai pensato che…"
    scenario: ScenarioRecord | None = None

    @property
    def text(self) -> str:
        lines = [
            self.headline,
            self.lead,
            *(f"- {sentence}" for sentence in self.description),
            self.checks_title,
            *(check.line for check in self.checks),
            self.derivation.text if self.derivation else "",
            self.cases.text if self.cases else "",
            *(f"{number}) {stage.text}" for number, stage in enumerate(self.stages, 1)),
            self.conclusion,
            self.mistake,
        ]
        return "\n".join(line for line in lines if line)
