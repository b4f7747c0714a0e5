"""A fixed question as the teacher's collection stores it, with the words that it uses."""

from dataclasses import field
from typing import Annotated

from pydantic import Field

from tutor.base.entry import Entry
from tutor.base.errors import FaultyInput
from tutor.model.question import LETTERS
from tutor.model.selection import IMPORTED, TOPIC_ID
from tutor.questions.fixed.placeholders import by_list
from tutor.questions.topics import STORED_TOPICS

LONGEST_TEXT, LONGEST_PASSAGE = 5000, 10_000

Text = Annotated[str, Field(max_length=LONGEST_TEXT)]
Program = Annotated[str, Field(max_length=100_000)]
WordLists = dict[Text, tuple[Text, ...]]

FEWEST_OPTIONS = 2


class Scenario(Entry):
    """A stable model, or as much of it as can be drawn."""

    atoms: tuple[tuple[Text, bool], ...]
    partial: bool = False


class Findings(Entry):
    """What clingo found, kept so that making a question needs no solving."""

    dual: bool
    counterexamples: dict[Text, Scenario]  # for each option that does not follow


class OwnPicture(Entry):
    data: Annotated[str, Field(pattern=r"^[A-Za-z0-9+/]+={0,2}$", max_length=1_000_000)]  # as in a Bitmap
    description: Text


class FixedEntry(Entry):
    id: Annotated[str, Field(pattern=rf"^{IMPORTED}-[a-z0-9-]+$", max_length=100)]
    text: Text
    options: dict[Text, Text]
    exact: Text
    feedback: dict[Text, Text] = field(default_factory=dict)
    words: WordLists = field(default_factory=dict)
    asp: Program | None = None
    dual: bool | None = None  # where the author says which kind of question it is
    findings: Findings | None = None
    topic: Annotated[str, Field(pattern=f"^{TOPIC_ID}$")] = IMPORTED
    literal: bool = False  # typed, or from a bank: an asterisk is then no placeholder
    in_order: bool = False  # the options are never shuffled
    passage: Annotated[str, Field(max_length=LONGEST_PASSAGE)] = ""  # which other questions may share
    picture: OwnPicture | None = None
    solution: Text = ""

    @property
    def is_verified(self) -> bool:
        return self.asp is not None and self.findings is not None

    @property
    def texts(self) -> tuple[str, ...]:
        """Those that may hold placeholders."""
        return () if self.literal else (self.text, *self.options.values(), *self.feedback.values())

    def check_shape(self) -> None:
        """Raises unless questions can be made from it."""
        if not self.text.strip():
            raise FaultyInput("fixed.no_text")
        if self.topic not in STORED_TOPICS:
            raise FaultyInput("fixed.no_such_topic", topic=self.topic)
        self._check_options()
        for source, names in by_list(self.texts, self.words).items():
            if source not in self.words:
                raise FaultyInput("fixed.no_list", placeholder=names[0], name=source)
            if (found := len(set(self.words[source]))) < len(names):
                raise FaultyInput("fixed.too_few_words", name=source, needed=len(names), found=found)

    def _check_options(self) -> None:
        count = len(self.options)
        if count < FEWEST_OPTIONS or sorted(self.options) != list(LETTERS[:count]):
            raise FaultyInput("fixed.letters", found=", ".join(self.options) or "-")
        for name, letters in (("exact", [self.exact]), ("feedback", list(self.feedback))):
            if stray := [letter for letter in letters if letter not in self.options]:
                raise FaultyInput("fixed.no_such_option", field=name, letter=stray[0])
        seen: dict[str, str] = {}
        for letter, text in self.options.items():
            if not text.strip():
                raise FaultyInput("fixed.empty_option", letter=letter)
            if (first := seen.setdefault(" ".join(text.split()), letter)) != letter:
                raise FaultyInput("fixed.repeated_option", first=first, second=letter)
