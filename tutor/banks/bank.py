"""What is found in a file: its questions, and by line what could not be read."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from tutor.authoring.own_question import OwnQuestion, identity_of, tidy
from tutor.banks.limits import MAX_LINES, MAX_PICTURES
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.messages import Message
from tutor.questions.fixed.entry import LONGEST_TEXT, FixedEntry, OwnPicture
from tutor.questions.templates.collection import MOST_TEMPLATES
from tutor.rosters.table import quoted


@dataclass(frozen=True)
class Place:
    unit: str  # "line", "row" or "paragraph"
    number: int
    start: str = ""  # of its text
    sheet: str = ""

    def says(self, what: Message) -> Message:
        place = Message(f"banks.place.{self.unit}", number=self.number)
        if self.sheet:
            place = Message("banks.place.sheet", sheet=quoted(self.sheet), place=place)
        if start := quoted(" ".join(self.start[:200].split())):
            place = Message("banks.place.quoting", place=place, start=start)
        return Message("banks.at", place=place, what=what)


@dataclass
class Bank:
    name: str  # of the file
    id: str
    questions: list[tuple[Place, FixedEntry]] = field(default_factory=list)
    faults: list[tuple[Place, Message]] = field(default_factory=list)
    notes: list[tuple[Place, Message]] = field(default_factory=list)  # what was left out of the rest
    _seen: dict[str, tuple[Place, str]] = field(default_factory=dict)
    _tried: int = 0
    _pictures: dict[bytes, str] = field(default_factory=dict)

    @contextmanager
    def reading(self, place: Place) -> Iterator[None]:
        """One question, whose fault stops no other."""
        self._tried += 1
        if self._tried > MOST_TEMPLATES:
            raise TutorError("banks.too_many", path=self.name, limit=MOST_TEMPLATES)
        try:
            yield
        except FaultyInput as fault:
            self.faults.append((place, fault.detached()))

    def add(self, place: Place, question: OwnQuestion) -> None:
        question.solution, *question.feedback = (
            self._shortened(place, tidy(text)) for text in (question.solution, *question.feedback)
        )
        entry = question.entry(self.id)
        key = entry.options[entry.exact]
        if (earlier := self._seen.get(identity := identity_of(entry))) is None:
            self._seen[identity] = place, key
            self.questions.append((place, entry))
        elif earlier[1] == key:
            self.note(place, "banks.repeated", number=earlier[0].number)
        else:
            raise FaultyInput("banks.repeated_otherwise", number=earlier[0].number)

    def note(self, place: Place, key: str, /, **values: object) -> None:
        if not any(at == place and note.key == key for at, note in self.notes[-5:]):
            self.notes.append((place, Message(key, **values)))

    def picture(self, place: Place, data: bytes, description: str) -> OwnPicture:
        from tutor.pictures.bitmaps import bitmap_of  # noqa: PLC0415, as it loads Qt

        if data not in self._pictures:
            if len(self._pictures) == MAX_PICTURES:
                raise TutorError("banks.too_many_pictures", path=self.name, limit=MAX_PICTURES)
            self._pictures[data] = bitmap_of(data).data
        if not description.strip():
            self.note(place, "banks.undescribed")
        return OwnPicture(data=self._pictures[data], description=description)

    def check_length(self, lines: int) -> None:
        if lines > MAX_LINES:
            raise TutorError("banks.too_many_lines", path=self.name, limit=MAX_LINES)

    def key_among(self, place: Place, credits: Sequence[float]) -> int:
        """From each option's percentage of the mark."""
        full = [at for at, credit in enumerate(credits) if credit >= 100]
        earning = sum(credit > 0 for credit in credits)
        if len(full) != 1:
            raise FaultyInput("banks.several_keys" if earning > 1 else "banks.no_key")
        if earning > 1:
            self.note(place, "banks.partial_credit")
        return full[0]

    def _shortened(self, place: Place, text: str) -> str:
        if len(text) <= LONGEST_TEXT:
            return text
        self.note(place, "banks.shortened", limit=LONGEST_TEXT)
        return text[: LONGEST_TEXT - 1] + "…"
