"""An authored story: its file's entry, read into formulas and checked for sense."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from tutor.base.errors import FaultyInput
from tutor.explain.evidence import Crowded
from tutor.logic.formula import (
    Atom,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    atoms,
    children,
    constants,
    subformulas,
)
from tutor.logic.idioms import count_among
from tutor.logic.names import name_key
from tutor.logic.problem import ASKS_WITH_POSSIBLY, ASKS_WITH_STATEMENT, Claim, parse_choice
from tutor.logic.spellings import Spellings
from tutor.model.question import Question
from tutor.questions.formulas.making import draw_question
from tutor.questions.formulas.sketch import OPTIONS, STATEMENTS_TO_COUNT, Sentence, Sketch
from tutor.questions.formulas.writing import PLACEHOLDER
from tutor.questions.source import QuestionSpec, Redraw, first_sound
from tutor.questions.templates.template_format import SentenceEntry, TemplateEntry
from tutor.wording.cast import Cast
from tutor.wording.completeness import check_forms
from tutor.wording.lexicon import TRUTHFUL, Lexicon, Theme
from tutor.wording.words import Bilingual


@dataclass(frozen=True)
class Template:
    id: str
    topic: str
    levels: tuple[int, ...]
    read: Callable[[], Sketch]  # at first use, since a quiz meets few of the bundled stories

    @cached_property
    def sketch(self) -> Sketch:
        return self.read()

    def propose(self, rng: Random, level: int) -> Sketch:
        candidates = self.sketch.candidates
        return replace(self.sketch, candidates=tuple(rng.sample(candidates, len(candidates))))

    def question(self, spec: QuestionSpec) -> Question:
        return first_sound(self, spec, lambda: draw_question(self, self.propose(spec.rng, spec.level), spec))

    def question_with(self, drawn: tuple[Theme, Cast], spec: QuestionSpec) -> Question:
        """With names and words that are given. The last rejection is raised as it is."""

        def draw(shift: int) -> Question:
            moved = replace(spec, key_at=(spec.key_at + shift) % len(spec.letters))
            return draw_question(self, self.propose(spec.rng, spec.level), moved, drawn)

        for shift in range(len(spec.letters), 0, -1):
            with suppress(Redraw, Crowded):
                return draw(shift)
        return draw(0)


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except FaultyInput as fault:
        raise FaultyInput("templates.at", place=place, fault=fault) from fault


class TemplateReader:
    def __init__(self, entry: TemplateEntry, lexicon: Lexicon, *, installed: bool = False) -> None:
        """One that is `installed` passed the checker once, and stays in use if that grows stricter."""
        self._entry, self._lexicon, self._installed = entry, lexicon, installed
        self._people = [slot for slot, kind in entry.slots.items() if kind == "person"]
        self._arities = {name: word.arity for name, word in entry.words.items()}
        self._predicates = [
            *(slot for slot in entry.slots if slot not in self._people),
            *entry.words,
            TRUTHFUL,
        ]
        self._spellings = Spellings(self._predicates, self._people)
        self._used: set[str] = set()

    def template(self) -> Template:
        entry = self._entry
        self.check_vocabulary()
        if not self._installed:
            _check_apart(self._people)
            _check_apart(self._predicates)
        with _at("setting"):
            self._check_placeholders(entry.setting)
        premises = [self._told(f"premises[{at}]", spec) for at, spec in enumerate(entry.premises)]
        statement = None if entry.statement is None else self._told("statement", entry.statement)
        laws = [self._told(f"laws[{at}]", law).formula for at, law in enumerate(entry.laws)]
        options = [self._sentence(f"options[{at}]", spec) for at, spec in enumerate(entry.options)]
        self._check_against_ask(options)
        offered = {name for kind in entry.slots.values() if isinstance(kind, tuple) for name in kind}
        slots = {**entry.slots, **({TRUTHFUL: (TRUTHFUL,)} if TRUTHFUL in self._used else {})}
        sketch = Sketch(
            slots=slots,
            task=entry.ask,
            premises=tuple(premises),
            candidates=tuple(option for option in options if option),
            statement=statement,
            laws=tuple(laws),
            drawn=entry.draw,
            offers_none=None in options,
            theme=entry.theme,
            setting=entry.setting,
            words={name: word for name, word in entry.words.items() if name in self._used | offered},
        )
        return Template(entry.id, entry.topic, (entry.level,), lambda: sketch)

    def check_vocabulary(self) -> None:
        entry, lexicon = self._entry, self._lexicon
        with _at("theme"):
            if entry.theme and entry.theme not in lexicon.themes:
                raise FaultyInput(
                    "templates.unknown_theme", name=entry.theme, known=", ".join(lexicon.themes)
                )
        for name, word in entry.words.items():
            with _at(f"words.{name}"):
                check_forms(word, self._lexicon.verbs)
        self._arities[TRUTHFUL] = 1
        for slot, kind in entry.slots.items():
            with _at(f"slots.{slot}"):
                if slot in self._arities:
                    raise FaultyInput("templates.taken_name", name=slot)
                if isinstance(kind, tuple):
                    self._arities[slot] = self._arity_of_all(kind)
                elif kind != "person":
                    self._arities[slot] = {"statement": 0, "relation": 2}.get(kind, 1)

    def _arity_of_all(self, names: tuple[str, ...]) -> int:
        known = {**self._lexicon.named, **self._entry.words}
        for name in names:
            if name not in known:
                raise FaultyInput("templates.unknown_word", name=name)
            if (arity := known[name].arity) != known[names[0]].arity:
                raise FaultyInput(
                    "templates.wrong_arity", name=name, expected=arity, found=known[names[0]].arity
                )
        return known[names[0]].arity

    def _check_against_ask(self, options: list[Sentence | None]) -> None:
        entry, ask = self._entry, self._entry.ask
        with _at("statement"):
            if (ask in ASKS_WITH_STATEMENT) != (entry.statement is not None):
                raise FaultyInput(
                    "templates.no_statement" if entry.statement else "templates.needs_statement", ask=ask
                )
        with _at("premises"):
            if ask not in ("negation", "equivalent") and not entry.premises:
                raise FaultyInput("templates.needs_premises", ask=ask)
        with _at("options"):
            expected = STATEMENTS_TO_COUNT if ask == "how-many" else OPTIONS
            if len(options) < expected or (len(options) > expected and not entry.draw):
                raise FaultyInput("templates.option_count", expected=expected)
            if options.count(None) > (ask != "how-many"):
                raise FaultyInput("templates.no_none")
            if ask not in ASKS_WITH_POSSIBLY and any(option and option.possibly for option in options):
                raise FaultyInput("templates.no_possibly")

    def _told(self, place: str, spec: str | SentenceEntry) -> Sentence:
        sentence = self._sentence(place, spec)
        with _at(place):
            if sentence is None or sentence.possibly:
                raise FaultyInput("templates.no_possibly" if sentence else "templates.no_none")
        return sentence

    def _sentence(self, place: str, spec: str | SentenceEntry) -> Sentence | None:
        with _at(place):
            return self.sentence(SentenceEntry(formula=spec) if isinstance(spec, str) else spec)

    def sentence(self, entry: SentenceEntry) -> Sentence | None:
        """None is "none of the others"."""
        if entry.formula is not None and entry.count is None and entry.of is None:
            claim = parse_choice(entry.formula, self._formula)
        elif entry.formula is None and entry.count and entry.of and _within(entry.count, len(entry.of)):
            claim = Claim(count_among(entry.count, [self._formula(part) for part in entry.of]))
        else:
            raise FaultyInput("templates.one_formula")
        if claim is None:
            return None
        self._check_symbols(claim.formula)
        self._check_placeholders(entry.text)
        if entry.phrasing == "says" and not _is_speech(claim.formula):
            raise FaultyInput("templates.not_speech")
        return Sentence(claim.formula, entry.phrasing, claim.possibly, entry.text, entry.bait)

    def _formula(self, text: str) -> Formula:
        return self._spellings.formula(text, stored=self._installed)

    def _check_symbols(self, formula: Formula) -> None:
        for atom in atoms(formula):
            if atom.predicate not in self._arities:
                raise FaultyInput("templates.unknown_symbol", name=atom.predicate)
            if (arity := self._arities[atom.predicate]) != len(atom.terms):
                raise FaultyInput(
                    "templates.wrong_arity", name=atom.predicate, expected=arity, found=len(atom.terms)
                )
            self._used.add(atom.predicate)
        for part in subformulas(formula):
            if isinstance(part, ForAll | Exists) and part.variable in self._people:
                raise FaultyInput("templates.taken_name", name=part.variable)
        for name in constants(formula):
            if name not in self._people:
                raise FaultyInput("templates.unknown_person", name=name)

    def _is_property_slot(self, name: str) -> bool:
        return name in self._entry.slots and self._arities.get(name) == 1

    def _check_placeholders(self, text: Bilingual | None) -> None:
        translations = text.translations if text else ()
        if not all(one.strip() for one in translations):
            raise FaultyInput("templates.untranslated")
        for found in PLACEHOLDER.finditer(" ".join(translations)):
            if found[1] not in ("place", *self._people) and not self._is_property_slot(found[1]):
                raise FaultyInput("templates.unknown_placeholder", name=found[0])


def _check_apart(names: list[str]) -> None:
    first: dict[str, str] = {}
    for name in names:
        if (other := first.setdefault(name_key(name), name)) != name:
            raise FaultyInput("templates.same_name", name=name, other=other)


def _within(counts: tuple[int, ...], size: int) -> bool:
    return all(0 <= count <= size for count in counts)


def _is_speech(formula: Formula) -> bool:
    """A liar who uttered a conditional would assert its "if", which no student would expect."""
    if not (
        isinstance(formula, Iff) and isinstance(formula.left, Atom) and formula.left.predicate == TRUTHFUL
    ):
        return False
    return not _has_conditional(formula.right)


def _has_conditional(formula: Formula) -> bool:
    """ "All A are B" is not one."""
    if isinstance(formula, ForAll):
        return False
    return isinstance(formula, Implies) or any(map(_has_conditional, children(formula)))
