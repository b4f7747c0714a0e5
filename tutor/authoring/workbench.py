"""A draft with one drawing of names and words, in which its sentences are read and its questions tried."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from tutor.authoring.draft import Draft
from tutor.authoring.patterns import Gap
from tutor.base.errors import FaultyInput
from tutor.base.messages import LANGUAGES, Messages
from tutor.logic.formula import Atom
from tutor.logic.printer import show
from tutor.model.question import Question
from tutor.questions.checking import worded
from tutor.questions.formulas.casting import cast_for
from tutor.questions.formulas.sketch import OPTIONS, Sentence, Sketch
from tutor.questions.source import Maker
from tutor.questions.templates.template import TemplateReader
from tutor.questions.templates.template_format import SentenceEntry, TemplateEntry
from tutor.wording.cast import Cast
from tutor.wording.grammar import grammar_for
from tutor.wording.lexicon import TRUTHFUL, Lexicon, Theme
from tutor.wording.plan import Has
from tutor.wording.words import ANYONE


@dataclass(frozen=True)
class Vocabulary:
    """Symbols, each with its words in this drawing."""

    people: dict[str, str]
    properties: dict[str, str]
    events: dict[str, str]
    relations: dict[str, str]

    def offered(self, gap: Gap, about: str) -> dict[str, str]:
        if gap == "clause":
            return self.properties if about else self.events
        return {"property": self.properties, "person": self.people, "relation": self.relations}[gap]


class Workbench:
    def __init__(self, draft: Draft, lexicon: Lexicon, seed: int, lang: str) -> None:
        self.draft, self.lexicon, self.lang, self._seed = draft, lexicon, lang, seed
        self._sketch = Sketch({**draft.slots, TRUTHFUL: (TRUTHFUL,)}, draft.ask, (), (), words=draft.words)
        self.theme, self.cast = self._drawn()
        # Every symbol is known to it, whether or not the draft uses it yet.
        everything = TemplateEntry(
            format=1,
            id="",
            topic="",
            level=1,
            ask=draft.ask,
            slots=dict(draft.slots),
            words=dict(draft.words),
            options=(),
        )
        self._reader = TemplateReader(everything, lexicon)
        self._reader.check_vocabulary()

    def read(self, entry: SentenceEntry) -> Sentence | None:
        """None is "none of the others". Raises FaultyInput."""
        return self._reader.sentence(entry)

    def said(self, entry: SentenceEntry) -> str:
        """Raises FaultyInput."""
        if (sentence := self.read(entry)) is None:
            return Messages(self.lang)("questions.none")
        if (words := self.words_of(sentence)) == show(sentence.formula):
            raise FaultyInput("authoring.unsayable")
        return words

    def say(self, entry: SentenceEntry) -> str:
        """The sentence, or what is wrong with it."""
        try:
            return self.said(entry)
        except FaultyInput as fault:
            return fault.text(Messages(self.lang))

    def words_of(self, sentence: Sentence) -> str:
        return worded(sentence, self._sketch, self.cast, self.theme, self.lexicon, self.lang)

    def vocabulary(self) -> Vocabulary:
        grammar, order = (
            grammar_for(self.lang, self.lexicon.verbs),
            (*self.draft.slots, *self.draft.words, TRUTHFUL),
        )
        words = {name: self.cast.words[name] for name in order if name in self.cast.words}
        return Vocabulary(
            {slot: person.name for slot, person in self.cast.people.items()},
            {name: grammar.tag(Has(word), ANYONE) for name, word in words.items() if word.arity == 1},
            {
                name: self.words_of(Sentence(Atom(name, ()))).rstrip(".")
                for name, word in words.items()
                if word.arity == 0
            },
            {name: grammar.label(word) for name, word in words.items() if word.arity == 2},
        )

    def questions(self) -> dict[str, Question]:
        """The same instance in each language. Raises FaultyInput with what stands in the way."""
        if self.draft.lack:
            raise self.draft.lack
        template = TemplateReader(self.draft.entry("preview"), self.lexicon).template()
        drawn = (self.theme, self.cast_of(template.sketch))
        return {
            lang: template.question_with(
                drawn,
                Maker(self.lexicon, lang).spec(template.levels[0], self._seed % OPTIONS, Random(self._seed)),
            )
            for lang in LANGUAGES
        }

    def cast_of(self, sketch: Sketch) -> Cast:
        symbols, cast = {*sketch.slots, *sketch.words}, self.cast
        return replace(
            cast,
            people={slot: one for slot, one in cast.people.items() if slot in symbols},
            words={name: one for name, one in cast.words.items() if name in symbols},
            word_ids={name: one for name, one in cast.word_ids.items() if name in symbols},
        )

    def _drawn(self) -> tuple[Theme, Cast]:
        rng = Random(self._seed)
        *others, last = self._themes(rng)
        for theme in others:
            with suppress(FaultyInput):  # it has too few words of some kind
                return theme, cast_for(self._sketch, theme, self.lexicon, rng)
        return last, cast_for(self._sketch, last, self.lexicon, rng)

    def _themes(self, rng: Random) -> Iterator[Theme]:
        names = (
            [self.draft.theme]
            if self.draft.theme
            else rng.sample(list(self.lexicon.themes), len(self.lexicon.themes))
        )
        return (self.lexicon.themes[name] for name in names)
