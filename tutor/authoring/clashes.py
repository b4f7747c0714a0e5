"""What becomes of incoming templates and words whose ids are already taken by different ones."""

from collections.abc import Callable, Container, Mapping
from dataclasses import replace
from itertools import count
from typing import Literal, TypeVar

from tutor.authoring.naming import names_of
from tutor.base.errors import FaultyInput
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.templates.collection import Collection
from tutor.questions.templates.template_format import MAX_TITLE, TemplateEntry

OnClash = Literal["refuse", "replace", "keep-both"]
_Entry = TypeVar("_Entry", TemplateEntry, FixedEntry)

_LONGEST_ID, _LONGEST_WORD_ID = 60, 40
_MOST_NAMED = 10


class Clash(FaultyInput):
    def __init__(self, names: list[str], titles: Mapping[str, str] | None = None) -> None:
        self.titled: Clash = (
            Clash([titles.get(one, one) for one in names]) if titles else self
        )  # for the window
        listed = ", ".join(names[:_MOST_NAMED]) + ("…" if len(names) > _MOST_NAMED else "")
        super().__init__("authoring.clash", count=len(names), names=listed)


def settled(
    own: Collection, incoming: Collection, on_clash: OnClash, reserved: Container[str]
) -> tuple[Collection, dict[str, str]]:
    """What may be joined to `own`, and the new id of each template that needed one."""
    if on_clash == "replace":
        return incoming, {}
    installed, arriving = ({one.id: _content(one) for one in side.entries} for side in (own, incoming))
    ids = _new_names(
        installed, arriving, reserved, lambda name, n: f"{name[: _LONGEST_ID - 5].rstrip('-')}-{n}"
    )
    words = _new_names(own.words, incoming.words, (), lambda name, n: f"{name[: _LONGEST_WORD_ID - 4]}{n}")
    if on_clash == "refuse" and (ids or words):
        raise Clash([*ids, *words], names_of(own.entries))

    def renamed(entry: _Entry) -> _Entry:
        if (name := ids.get(entry.id)) and isinstance(entry, TemplateEntry) and entry.title:
            return replace(entry, id=name, title=f"{entry.title[: MAX_TITLE - 5]} {name.rpartition('-')[2]}")
        return replace(entry, id=name or entry.id)

    return incoming.but(
        templates=tuple(renamed(one) for one in incoming.templates),
        imported=tuple(renamed(one) for one in incoming.imported),
        words={words.get(name, name): word for name, word in incoming.words.items()},
        off=tuple(ids.get(name, name) for name in incoming.off),
        drafts=tuple(ids.get(name, name) for name in incoming.drafts),
    ), ids


def _content(entry: TemplateEntry | FixedEntry) -> object:
    """What its author wrote."""
    return (
        replace(entry, id="", findings=None)
        if isinstance(entry, FixedEntry)
        else replace(entry, id="", title="")
    )


def _new_names(
    installed: Mapping[str, object],
    arriving: Mapping[str, object],
    reserved: Container[str],
    numbered: Callable[[str, int], str],
) -> dict[str, str]:
    """For each that clashes: a free name, or the one under which the same content was kept before."""
    names: dict[str, str] = {}
    for name, content in arriving.items():
        if installed.get(name, content) != content:
            names[name] = next(
                new
                for new in (numbered(name, number) for number in count(2))
                if installed.get(new, content) == content
                and not (new in arriving or new in reserved or new in names.values())
            )
    return names
