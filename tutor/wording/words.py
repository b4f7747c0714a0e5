"""The forms that the lexicon stores for a word. Nothing is guessed from spelling."""

from typing import Literal

from tutor.base.entry import Entry

Kind = Literal["role", "group", "trait", "activity", "step", "statement", "relation"]
Law = Literal["irreflexive", "symmetric", "transitive", "total"]
NOUNS = ("role", "group")


class Bilingual(Entry):
    it: str
    en: str

    @property
    def translations(self) -> tuple[str, ...]:
        return self.it, self.en

    def of(self, lang: str) -> str:
        """A text that was stored before its language was added is shown in English."""
        text: str | None = getattr(self, lang)
        return self.en if text is None else text


class Person(Entry):
    name: str
    feminine: bool


ANYONE = Person(name="", feminine=False)


class ItalianVerb(Entry):
    """Each pair is singular, then plural."""

    infinitive: str
    indicative: tuple[str, str]
    subjunctive: tuple[str, str]
    first_person: tuple[str, str] | None = None


class EnglishVerb(Entry):
    infinitive: str
    third_person: str
    gerund: str
    # An auxiliary takes "not" after it, with no "do".
    auxiliary: bool = False
    plural: str | None = None
    first_person: str | None = None


class ItalianWord(Entry):
    subject: str = ""  # of a statement
    plural: bool = False  # that subject's number
    verb: str | ItalianVerb = "essere"
    # Four forms where it agrees: masculine and feminine singular, then plural.
    rest: str | tuple[str, str, str, str] = ""
    # Of a noun: indefinite masculine and feminine, then definite plural.
    articles: tuple[Literal["un", "uno"], Literal["una", "un’"], Literal["i", "gli"]] | None = None
    preposition: str = ""  # before the object of a relation


class EnglishWord(Entry):
    subject: str = ""
    plural: bool = False
    verb: str | EnglishVerb = "be"
    rest: str | tuple[str, str] = ""  # singular and plural, for a noun
    article: Literal["a", "an"] | None = None
    preposition: str = ""


class Inflections(Entry):
    it: ItalianWord
    en: EnglishWord


class Word(Inflections):
    kind: Kind
    opposite: Inflections | None = None  # said in place of "not …": a liar, for a truth-teller
    inverse: Inflections | None = None  # a relation seen from its object: "is admired by"
    laws: tuple[Law, ...] = ()
    given: Bilingual | None = None  # tells the student a law that is not obvious

    @property
    def arity(self) -> int:
        return {"statement": 0, "relation": 2}.get(self.kind, 1)

    def __post_init__(self) -> None:
        declined = isinstance(self.it.rest, tuple) and isinstance(self.en.rest, tuple)
        if self.kind in NOUNS and not (declined and self.it.articles and self.en.article):
            raise ValueError("noun_forms")
        if self.kind == "trait" and not isinstance(self.it.rest, tuple):
            raise ValueError("trait_forms")
        if self.kind == "statement" and not self.en.subject:
            raise ValueError("statement_forms")
        if self.kind == "relation" and "irreflexive" not in self.laws:
            raise ValueError("relation_laws")
        if self.kind == "relation" and not (self.inverse or "symmetric" in self.laws):
            raise ValueError("relation_forms")
