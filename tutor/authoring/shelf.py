"""Templates as a teacher browses them, a page at a time."""

from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from math import ceil

from tutor.authoring.draft import Draft
from tutor.authoring.workbench import Workbench
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.json_file import read_model
from tutor.base.messages import LANGUAGES, Messages
from tutor.questions.fixed.bank_ids import bank_of, by_bank
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.fixed.reading import verified
from tutor.questions.library import load_library, source_of, template_paths
from tutor.questions.templates.collection import Collection
from tutor.questions.templates.template_format import TemplateEntry
from tutor.questions.topics import FORMULA_TOPICS
from tutor.wording.text import capitalised

PER_PAGE = 12
_LONGEST_GIST = 200


@dataclass
class Item:
    entry: TemplateEntry | FixedEntry
    on: bool
    states: tuple[str, ...]
    gists: dict[str, str] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def editable(self) -> bool:
        return isinstance(self.entry, TemplateEntry) or self.entry.literal

    def gist(self, lang: str) -> str:
        return self.gists.get(lang, "")


@dataclass
class BankItem:
    id: str
    count: int
    in_use: int


@dataclass(frozen=True)
class Shelf:
    bundled: bool
    bank: str  # the one that is open, if any
    items: list[Item | BankItem]
    page: int
    pages: int


def shelf_of(own: Collection, faulty: Container[str], page: int, *, bundled: bool, bank: str = "") -> Shelf:
    """A bank takes one place, until it is opened. One that has lost its last question is closed."""
    banks = by_bank(one.id for one in own.imported)
    bank = bank if bank in banks else ""
    entries: Sequence[TemplateEntry | FixedEntry | str]
    if bundled:
        entries = _bundled_entries()
    elif bank:
        entries = [one for one in own.imported if bank_of(one.id) == bank]
    else:
        entries = [*reversed(banks), *(one for one in own.entries[::-1] if not bank_of(one.id))]

    def item(one: TemplateEntry | FixedEntry | str) -> Item | BankItem:
        if isinstance(one, str):
            return BankItem(one, len(banks[one]), len(set(banks[one]) - {*own.off, *own.drafts}))
        return _faulty(one) if one.id in faulty else _item(one, own)

    pages = max(1, ceil(len(entries) / PER_PAGE))
    page = min(page, pages - 1)
    return Shelf(bundled, bank, [*map(item, entries[page * PER_PAGE : (page + 1) * PER_PAGE])], page, pages)


def _faulty(entry: TemplateEntry | FixedEntry) -> Item:
    """Its gist is what is wrong with it."""
    item = Item(entry, False, ("faulty",))
    try:
        source_of(verified(entry) if isinstance(entry, FixedEntry) else entry, load_library().lexicon)
    except TutorError as fault:
        item.gists.update({lang: capitalised(fault.text(Messages(lang))) for lang in LANGUAGES})
    return item


def _item(entry: TemplateEntry | FixedEntry, own: Collection) -> Item:
    if isinstance(entry, FixedEntry):
        if entry.id in own.drafts:
            return _faulty(entry)
        states = () if entry.is_verified else ("unverified",)
        gists = {lang: _asked(entry, Messages(lang)) for lang in LANGUAGES if entry.literal}
        return Item(entry, entry.id not in own.off, states, gists)
    item, draft = (
        Item(entry, entry.id not in own.off, ("draft",) if entry.id in own.drafts else ()),
        Draft.of(entry, ""),
    )
    for lang in LANGUAGES:
        with suppress(FaultyInput):  # a draft may be in any state
            bench = Workbench(draft, load_library().lexicon, 0, lang)
            item.gists[lang] = " ".join(map(bench.say, (*draft.premises, *draft.statement)[:1]))
    return item


def _asked(entry: FixedEntry, say: Messages) -> str:
    text, key = (
        " ".join(one[:_LONGEST_GIST].split()) + "…" * (len(one) > _LONGEST_GIST)
        for one in (entry.text, entry.options.get(entry.exact, ""))
    )
    return say("banks.gist", text=text, key=key)


@cache
def _bundled_entries() -> tuple[TemplateEntry, ...]:
    entries = (read_model(path, TemplateEntry) for path in template_paths())
    return tuple(sorted(entries, key=lambda one: (FORMULA_TOPICS.index(one.topic), one.level)))
