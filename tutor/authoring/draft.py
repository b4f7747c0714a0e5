"""A template while it is being written: it may lack anything, and offers more words than it uses."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from tutor.authoring.naming import name_in
from tutor.base.errors import FaultyInput
from tutor.base.json_file import validated_data
from tutor.explain.exercise import Task
from tutor.logic.formula import atoms, constants
from tutor.logic.parser import FormulaError
from tutor.logic.problem import ASKS_WITH_STATEMENT, parse_choice
from tutor.logic.spellings import Spellings
from tutor.questions.formulas.sketch import OPTIONS, STATEMENTS_TO_COUNT, Slot
from tutor.questions.templates.template_format import MAX_TITLE, SentenceEntry, TemplateEntry
from tutor.wording.words import Bilingual, Word

# Drawn afresh for every question.
STOCK: dict[str, Slot] = {
    **dict.fromkeys("abc", "person"),
    "A": "role",
    "B": "trait",
    "C": "activity",
    "D": "activity",
    **dict.fromkeys(("P", "Q", "S"), "statement"),
    "G": "group",
    "H": "group",
    "R": "relation",
}
_SYMBOL = re.compile(r"[A-Za-z][A-Za-z0-9]*")


@dataclass(frozen=True)
class Draft:
    name: str = ""
    topic: str = "conditionals"
    level: int = 1
    ask: Task = "follows"
    setting: tuple[str, str] = ("", "")  # Italian, English
    premises: tuple[SentenceEntry, ...] = ()
    statement: tuple[SentenceEntry, ...] = ()  # one at most
    options: tuple[SentenceEntry, ...] = ()
    slots: Mapping[str, Slot] = field(default_factory=lambda: dict(STOCK))
    words: Mapping[str, Word] = field(default_factory=dict)
    laws: tuple[str, ...] = ()
    theme: str | None = None

    @classmethod
    def of(cls, entry: TemplateEntry, name: str) -> "Draft":
        def sentences(*specs: str | SentenceEntry | None) -> tuple[SentenceEntry, ...]:
            return tuple(SentenceEntry(formula=one) if isinstance(one, str) else one for one in specs if one)

        kinds = [*entry.slots.values(), *(word.kind for word in entry.words.values())]
        # A theme has only two groups, and people may be in both only if they are not both drawn.
        spare = {
            name: kind
            for name, kind in STOCK.items()
            if name not in entry.words and (kind == "person" or kind not in kinds)
        }
        return cls(
            name,
            entry.topic,
            entry.level,
            entry.ask,
            (entry.setting.it, entry.setting.en) if entry.setting else ("", ""),
            sentences(*entry.premises),
            sentences(entry.statement),
            sentences(*entry.options),
            {**spare, **entry.slots},
            entry.words,
            entry.laws,
            entry.theme,
        )

    @property
    def needs_statement(self) -> bool:
        return self.ask in ASKS_WITH_STATEMENT

    @property
    def options_needed(self) -> int:
        return STATEMENTS_TO_COUNT if self.ask == "how-many" else OPTIONS

    @property
    def lack(self) -> FaultyInput | None:
        """What has still to be written, in the editor's terms."""
        if not (self.statement if self.needs_statement else self.premises):
            return FaultyInput("authoring.nothing_to_go_on")
        if len(self.options) < self.options_needed:
            return FaultyInput(
                "authoring.options_missing", count=len(self.options), needed=self.options_needed
            )
        return None

    def sentences(self, part: str) -> tuple[SentenceEntry, ...]:
        return {"premises": self.premises, "statement": self.statement, "options": self.options}[part]

    def with_sentence(self, part: str, position: int, sentence: SentenceEntry | None) -> "Draft":
        """In place of the one at that position, or after the last. None removes it."""
        before = self.sentences(part)
        after = (*before[:position], *([sentence] if sentence else []), *before[position + 1 :])
        return replace(self, **{part: after})  # type: ignore[arg-type]

    def with_words(self, words: Mapping[str, Word]) -> "Draft":
        return replace(
            self, words={**{name: one for name, one in words.items() if name not in self.slots}, **self.words}
        )

    def entry(self, name: str | None = None) -> TemplateEntry:
        """With only the slots and words that it uses. Raises FaultyInput."""
        statement = self.statement[0] if self.statement and self.needs_statement else None
        told = [*self.premises, *self.options, *([statement] if statement else [])]
        formulas = [*self.laws, *(text for one in told for text in (one.formula or "", *(one.of or ())))]
        texts = [*self.setting, *(text for one in told if one.text for text in one.text.translations)]
        used = {*self._symbols_in(formulas), *re.findall(r"\{(\w+)\}", " ".join(texts))}
        slots = {slot: kind for slot, kind in self.slots.items() if slot in used}
        used.update(word for kind in slots.values() if isinstance(kind, tuple) for word in kind)
        if any(text.strip() for text in self.setting) and not all(text.strip() for text in self.setting):
            raise FaultyInput("authoring.setting_in_both")
        name = name or as_id(self.name)
        title = "".join(filter(str.isprintable, " ".join(self.name.split())))[:MAX_TITLE]
        data = {
            "format": 1,
            "id": name,
            "title": "" if title == name_in(name) else title,
            "topic": self.topic,
            "level": self.level,
            "ask": self.ask,
            "theme": self.theme,
            "setting": Bilingual(it=self.setting[0].strip(), en=self.setting[1].strip())
            if self.setting[0].strip()
            else None,
            "slots": slots,
            "words": {word: forms for word, forms in self.words.items() if word in used},
            "premises": self.premises,
            "laws": self.laws,
            "statement": statement,
            "options": self.options,
            "draw": len(self.options) > self.options_needed,
        }
        return validated_data(data, TemplateEntry)

    def _symbols_in(self, formulas: Iterable[str]) -> Iterator[str]:
        people = [slot for slot, kind in self.slots.items() if kind == "person"]
        spellings = Spellings([*(slot for slot in self.slots if slot not in people), *self.words], people)
        for text in formulas:
            try:
                claim = parse_choice(text, partial(spellings.formula, stored=True))
            except FormulaError:  # it keeps whatever it may need once it is mended
                yield from _SYMBOL.findall(text)
                continue
            if claim:
                yield from (*constants(claim.formula), *(atom.predicate for atom in atoms(claim.formula)))


def as_id(name: str) -> str:
    words = ascii_words(name)
    if not words:
        raise FaultyInput("authoring.name_needed")
    return "-".join(words).lower()[:60].rstrip("-")


def ascii_words(text: str) -> list[str]:
    return re.findall(
        "[A-Za-z0-9]+",
        unicodedata.normalize("NFKD", text.replace("’", " ")).encode("ascii", "ignore").decode(),
    )
