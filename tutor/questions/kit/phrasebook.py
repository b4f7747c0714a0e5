"""The settings of puzzles, from i18n/lexicon/puzzles/: phrases that may quote one another."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from tutor.base.bundled import bundled
from tutor.base.entry import Entry, from_json
from tutor.base.messages import Messages
from tutor.wording.words import Bilingual, Person

E = TypeVar("E", bound=Entry)


class Phrase(Bilingual):
    plain: Bilingual | None = None  # where the phrase is too long for plain wording

    def said(self, say: Messages) -> str:
        return (self.plain if say.plain and self.plain else self).of(say.lang)


Phrases = dict[str, Phrase]


def read_settings(topic: str, shape: type[E]) -> E:
    return from_json(shape, (bundled("i18n") / "lexicon" / "puzzles" / f"{topic}.json").read_bytes())


@dataclass(frozen=True)
class Named:
    """In a phrase, `{a}` is the name and `{a:alto|alta}` the form that agrees with it."""

    person: Person

    def __format__(self, forms: str) -> str:
        return forms.split("|")[self.person.feminine] if forms else self.person.name


class Phrasebook:
    def __init__(self, phrases: Mapping[str, Phrase], say: Messages) -> None:
        self._phrases = {name: phrase.said(say) for name, phrase in phrases.items()}

    def __contains__(self, name: str) -> bool:
        return name in self._phrases

    def __call__(self, name: str, /, **values: object) -> str:
        """A placeholder that is given no value is another phrase."""
        return self._phrases[name].format_map(_Quoting(self, values))


@dataclass(frozen=True)
class _Quoting:
    book: Phrasebook
    values: Mapping[str, object]

    def __getitem__(self, name: str) -> object:
        return self.values[name] if name in self.values else self.book(name, **self.values)
