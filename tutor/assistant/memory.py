"""The working memory: each sentence in words and in symbols, and one schema of predicates and objects."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from string import ascii_uppercase

from tutor.base.errors import FaultyInput
from tutor.logic.problem import Ask

CONCLUSION = "conclusion"
MAX_PREMISES = 60
MAX_OPTIONS = len(ascii_uppercase)
MAX_SENTENCE_LENGTH = 2_000
MAX_TEXT_LENGTH = 12_000


@dataclass(frozen=True)
class Statement:
    text: str = ""  # empty where it was built from a pattern
    formula: str = ""  # as it was written, faults included; empty until someone has read the text
    assumed: bool = False  # common sense that the model added
    name: str = ""  # in place of its letter or number
    set_aside: bool = False  # it was not read, and a proof from the rest would stand whatever it says
    in_full: str = ""  # its reading in words, where the formula holds only the half that decides it


@dataclass(frozen=True)
class Meaning:
    symbol: str  # "Knows(x, y)", "ada"
    words: str  # "x knows y", "Ada"
    denied: str = ""  # "x does not know y", where the reader supplied it


@dataclass(frozen=True)
class Tally:
    """An answer to "how many of these" or "which of these", where the options are the statements counted."""

    text: str
    count: int
    positions: tuple[int, ...] | None = None  # where it says which


@dataclass(frozen=True)
class Trial:
    """The model's test of one formula: what it should say of `claim`, together with `given`."""

    label: str
    given: tuple[str, ...]
    claim: str
    expected: str


@dataclass(frozen=True)
class Memory:
    """With options, `conclusion` is the statement that they negate, match or complete, if there is one."""

    lang: str
    premises: tuple[Statement, ...] = ()
    conclusion: Statement | None = None
    options: tuple[Statement, ...] = ()
    ask: Ask = "follows"
    stem: str = ""
    predicates: tuple[Meaning, ...] = ()
    objects: tuple[Meaning, ...] = ()
    trials: tuple[Trial, ...] = ()
    tallies: tuple[Tally, ...] = ()

    @property
    def labelled_premises(self) -> dict[str, Statement]:
        return {premise.name or str(number): premise for number, premise in enumerate(self.premises, 1)}

    @property
    def labelled_options(self) -> dict[str, Statement]:
        lettered = zip(ascii_uppercase, self.options, strict=False)
        return {option.name or letter: option for letter, option in lettered}

    @property
    def statements(self) -> dict[str, Statement]:
        conclusion = {CONCLUSION: self.conclusion} if self.conclusion else {}
        return self.labelled_premises | conclusion | self.labelled_options

    @property
    def unread(self) -> tuple[str, ...]:
        return tuple(label for label, statement in self.statements.items() if not statement.formula)

    def without_set_aside(self) -> "Memory":
        """The others keep their labels."""
        aside = [label for label in self.unread if self.statements[label].set_aside]
        if not aside:
            return self
        named = {label: replace(one, name=label) for label, one in self.statements.items()}
        return self.changed({**named, **dict.fromkeys(aside)})

    def right_answers(self, answer: str) -> tuple[int, ...]:
        """The positions among the lettered answers, given the solver's labels joined by +."""
        fitting = tuple(at for at, label in enumerate(self.labelled_options) if label in answer.split("+"))
        if not self.tallies:
            return fitting
        return tuple(
            at
            for at, one in enumerate(self.tallies)
            if one.count == len(fitting) and one.positions in (None, fitting)
        )

    def changed(self, changes: Mapping[str, Statement | None]) -> "Memory":
        """By label. None removes a statement, and those after it move up."""

        def kept(labelled: Mapping[str, Statement]) -> tuple[Statement, ...]:
            return tuple(filter(None, (changes.get(label, old) for label, old in labelled.items())))

        return replace(
            self,
            premises=kept(self.labelled_premises),
            conclusion=changes.get(CONCLUSION, self.conclusion),
            options=kept(self.labelled_options),
        )

    def read_as(self, formulas: Mapping[str, str]) -> "Memory":
        known = self.statements
        return self.changed(
            {label: replace(known[label], formula=new, in_full="") for label, new in formulas.items()}
        )

    def within_limits(self) -> "Memory":
        texts = [self.stem, *(statement.text for statement in self.statements.values())]
        if len(self.premises) > MAX_PREMISES:
            raise FaultyInput("assistant.too_many_premises", limit=MAX_PREMISES)
        if len(self.options) > MAX_OPTIONS:
            raise FaultyInput("assistant.too_many_options", limit=MAX_OPTIONS)
        if max(map(len, texts)) > MAX_SENTENCE_LENGTH:
            raise FaultyInput("assistant.sentence_too_long", limit=MAX_SENTENCE_LENGTH)
        if sum(map(len, texts)) > MAX_TEXT_LENGTH:
            raise FaultyInput("assistant.text_too_long", limit=MAX_TEXT_LENGTH)
        return self


def one_line(text: str) -> str:
    """Anybody's text, with nothing that a terminal would obey or that cannot be stored."""
    spaced = " ".join(text.split())
    return "".join(sign for sign in spaced if sign.isprintable())
