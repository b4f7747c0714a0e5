"""A verified question, complete with the feedback for each option, as it is shown and stored."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from tutor.model.clue_pictures import NoteGrid
from tutor.model.feedback import Feedback, Stage, Stages
from tutor.model.picture import Picture

LETTERS = "ABCDE"
RULING_OUT, SOLUTION_SHOWN = 3, 4  # the grades of help after a question's own two hints


@dataclass(frozen=True)
class Line:
    label: str  # "1" for a premise, "II" for a statement to count, empty for a quotation
    text: str

    def __str__(self) -> str:
        return f"{self.label}. {self.text}" if self.label else self.text


@dataclass(frozen=True)
class Passage:
    """A sentence of the story, and the list or quotation that it introduces, if any."""

    lead: str
    lines: tuple[Line, ...] = ()
    picture: Picture | None = None  # the lines are then its description
    # The same as one paragraph, which is then what is shown. A piece that words a line has its label.
    prose: tuple[Line, ...] = ()

    @property
    def citable(self) -> tuple[Line, ...]:
        """The prose, with a label on only the pieces that need a number before feedback can cite them."""
        return tuple(
            Line("", piece.text) if piece.text.startswith(f"{piece.label})") else piece
            for piece in self.prose
        )

    @property
    def numbered(self) -> str:
        return " ".join(f"({one.label}) {one.text}" if one.label else one.text for one in self.citable)

    @property
    def shown(self) -> tuple[str, ...]:
        """Its paragraphs, as text."""
        if self.prose:
            return (" ".join(piece.text for piece in self.prose),)
        return tuple(str(line) for line in (self.lead, *self.lines) if line)


@dataclass(frozen=True)
class Option:
    text: str
    correct: bool
    feedback: Feedback
    formula: str | None = None
    value: int | None = None  # where the answer is a number
    mistake: str | None = None  # the stable id of the slip that leads to this option
    ruled_out: str = ""  # for a hint: why this option is not the answer, in a sentence or two
    picture: Picture | None = None  # the text is then its description
    positions: tuple[int, ...] | None = None  # of the statements that it lists


@dataclass(frozen=True)
class Countable:
    """One of the statements of a "how many", which a student can mark."""

    label: str
    counted: bool
    feedback: Feedback


@dataclass(frozen=True)
class Hint:
    text: str
    labels: tuple[str, ...] = ()  # of the numbered lines to look at


@dataclass(frozen=True)
class Question:
    id: str  # derived from the formulas, so the same question has the same id in any language
    template: str
    topic: str
    level: int
    ask: str
    lang: str
    passages: tuple[Passage, ...]
    stem: str
    options: tuple[Option, ...]
    premises: tuple[str, ...] = ()
    statement: str | None = None
    statements: tuple[str, ...] = ()
    hints: tuple[Hint, ...] = ()  # where to look, then the easiest next step
    steps: int = 0  # that the longest argument needed takes; 0 where scenarios alone settle the key
    exercise: str = ""  # the sentences with their words, as JSON, for playing with a scenario later
    plain: bool = False  # worded in short direct sentences
    asp: str | None = None  # a clingo program whose stable models are the scenarios
    notes: NoteGrid | None = None
    verified: bool = True  # false where the key is only its author's word; the text then says so
    solution: tuple[Stage, ...] = ()  # the method. With none, the key's feedback stands for it
    countables: tuple[Countable, ...] = ()
    counts_the_rest: bool = False  # it asks how many statements are not certain
    in_order: bool = False  # its author's options must keep their letters

    @property
    def key(self) -> int:
        return next(position for position, option in enumerate(self.options) if option.correct)

    @property
    def solution_text(self) -> str:
        return Stages(self.solution).text or self.options[self.key].feedback.text

    def misjudged(self, marks: Mapping[str, bool]) -> Countable | None:
        """The first statement that is wrongly counted, or wrongly left out."""
        return next(
            (one for one in self.countables if marks.get(one.label, one.counted) != one.counted), None
        )

    def feedback_on(self, position: int, counted: Collection[str] = ()) -> Feedback:
        """A wrong count is explained by a statement that was misjudged, once as many are `counted`."""
        option = self.options[position]
        marks = {one.label: one.label in counted for one in self.countables}
        if not option.correct and option.value == len(counted) > 0 and (missed := self.misjudged(marks)):
            return missed.feedback
        return option.feedback

    @property
    def unnumbered(self) -> tuple[Line, ...]:
        """The sentences that feedback cites by a number which the text does not show."""
        hiding = (one for one in self.passages if any(piece.label for piece in one.citable))
        return tuple(line for passage in hiding for line in passage.lines)

    @property
    def text(self) -> str:
        return "\n".join([*(line for passage in self.passages for line in passage.shown), self.stem])
