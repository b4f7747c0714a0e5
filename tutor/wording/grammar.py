"""What every language can say."""

from collections.abc import Sequence
from typing import Protocol

from tutor.wording.english import English
from tutor.wording.italian import Italian
from tutor.wording.lexicon import Verbs
from tutor.wording.manner import EXPLICIT, Manner
from tutor.wording.plan import Has, Plan, Property, Quantified
from tutor.wording.words import Person, Word


class Grammar(Protocol):
    manner: Manner

    def sentence(self, plan: Plan) -> str: ...

    def clause(self, plan: Plan) -> str:
        """The sentence with no capital and no full stop, to go inside another."""

    def false_of(self, plan: Quantified) -> str:
        """A clause with its "not" halfway in: what is said is false of "every" or "some" subject."""

    def polished(self, text: str) -> str:
        """Mends what changes when a name is put into a fixed text."""

    def quotation(self, sentence: str) -> str: ...

    def number(self, count: int) -> str: ...

    def names(self, people: Sequence[Person]) -> str: ...

    def label(self, word: Word) -> str:
        """For a set, a column or an arrow: "violinisti", "giocano a scacchi", "ammira"."""

    def infinitive(self, said: Property) -> str:
        """As an aim: "to pass the test", "superare la prova"."""

    def tag(self, has: Has, person: Person) -> str:
        """To stand under a name: "allenatrice", "gioca a scacchi"."""


def grammar_for(lang: str, verbs: Verbs, manner: Manner = EXPLICIT) -> Grammar:
    grammars: dict[str, Grammar] = {"it": Italian(verbs.it, manner), "en": English(verbs.en, manner)}
    return grammars[lang]
