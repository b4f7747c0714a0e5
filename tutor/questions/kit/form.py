"""What a form of puzzle is asked for, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.model.clue_pictures import NoteGrid
from tutor.model.question import Hint, Option, Passage
from tutor.model.selection import LEVELS
from tutor.wording.grammar import Grammar
from tutor.wording.lexicon import Lexicon
from tutor.wording.people import unlike_people
from tutor.wording.words import Person


@dataclass(frozen=True)
class QuestionSpec:
    """What is drawn from `rng` must not depend on the language, or on `plain`."""

    level: int
    letters: str  # of the options: "ABCDE" or "ABC"
    key_at: int
    plain: bool  # short direct sentences, in place of the exam's turns of phrase
    rng: Random
    say: Messages
    grammar: Grammar
    lexicon: Lexicon

    def people(self, count: int) -> list[Person]:
        return list(islice(unlike_people(self.lexicon, self.rng), count))


@dataclass(frozen=True)
class Puzzle:
    identity: str  # tells one puzzle from another, whatever its language and the order of its options
    ask: str
    passages: tuple[Passage, ...]
    stem: str
    options: tuple[Option, ...]
    hints: tuple[Hint, ...]
    steps: int
    asp: str | None = None
    notes: NoteGrid | None = None
    verified: bool = True


class Redraw(FaultyInput):
    """This instance would not be sound or fair."""

    def __init__(self) -> None:
        super().__init__("templates.rejected.puzzle")


@dataclass(frozen=True)
class Form:
    topic: str
    name: str
    make: Callable[[QuestionSpec], Puzzle]
    levels: tuple[int, ...] = LEVELS

    @property
    def id(self) -> str:
        """It is stored with every answer, so it never changes."""
        return f"{self.topic}-{self.name}"


@dataclass(frozen=True)
class PuzzleFamily:
    topic: str
    forms: tuple[Form, ...]
    levels: tuple[int, ...] = LEVELS

    @property
    def id(self) -> str:
        return f"family-{self.topic}"

    def resting(self, recent: Sequence[str], level: int) -> "PuzzleFamily":
        """Without the half of the level's forms that were met last. `recent` ends with the latest."""
        forms = {form.id: form for form in self.forms if level in form.levels}
        met = list(dict.fromkeys(name for name in reversed(recent) if name in forms))[: len(forms) // 2]
        return PuzzleFamily(self.topic, tuple(form for name, form in forms.items() if name not in met))

    def form_for(self, level: int, rng: Random) -> Form:
        return rng.choice([form for form in self.forms if level in form.levels])
