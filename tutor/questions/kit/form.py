"""A form of puzzle: one function, which draws an instance and puts it into words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tutor.model.clue_pictures import NoteGrid
from tutor.model.feedback import Stage
from tutor.model.question import Hint, Option, Passage, Question
from tutor.model.selection import LEVELS
from tutor.questions.source import QuestionSpec, first_sound, question_id


@dataclass(frozen=True)
class Puzzle:
    identity: str  # tells one puzzle from another, whatever its language and the order of its options
    ask: str
    passages: tuple[Passage, ...]
    stem: str
    options: tuple[Option, ...]
    hints: tuple[Hint, ...]
    steps: int
    solution: tuple[Stage, ...] = ()
    asp: str | None = None
    notes: NoteGrid | None = None
    verified: bool = True
    in_order: bool = False


@dataclass(frozen=True)
class Form:
    topic: str
    name: str
    make: Callable[[QuestionSpec], Puzzle]  # raises Redraw to be called again
    levels: tuple[int, ...] = LEVELS

    @property
    def id(self) -> str:
        return f"{self.topic}-{self.name}"

    def question(self, spec: QuestionSpec) -> Question:
        return first_sound(self, spec, lambda: self._draw(spec))

    def _draw(self, spec: QuestionSpec) -> Question:
        parts = dict(vars(self.make(spec)))
        return Question(
            id=question_id(self.id, parts.pop("identity")),
            template=self.id,
            topic=self.topic,
            level=spec.level,
            lang=spec.say.lang,
            plain=spec.plain,
            **parts,
        )


class PuzzleFamily:
    """Any of a topic's forms."""

    def __init__(self, *forms: Form) -> None:
        self.forms, self.topic, self.levels = forms, forms[0].topic, LEVELS
        self.id = f"family-{self.topic}"

    def resting(self, recent: Sequence[str], level: int) -> "PuzzleFamily":
        """Without the half of the level's forms that were met last. `recent` ends with the latest."""
        forms = {form.id: form for form in self.forms if level in form.levels}
        met = list(dict.fromkeys(name for name in reversed(recent) if name in forms))[: len(forms) // 2]
        return PuzzleFamily(*(form for name, form in forms.items() if name not in met))

    def question(self, spec: QuestionSpec) -> Question:
        """The form is drawn once, or one that is often redrawn would seldom come up."""
        return spec.rng.choice([form for form in self.forms if spec.level in form.levels]).question(spec)
