"""A teacher's own templates and words. One file holds them in the data folder, and carries them elsewhere."""

import os
from collections.abc import Callable, Iterable
from dataclasses import field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from filelock import FileLock
from pydantic import Field

from tutor.base.atomic import save_privately
from tutor.base.entry import Entry, to_json
from tutor.base.errors import TutorError
from tutor.base.json_file import parsed, read_model, validated_data
from tutor.base.system_errors import system_reason
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.templates.template_format import Symbol, TemplateEntry
from tutor.wording.words import Word

FILE_NAME = "templates.json"
MOST_TEMPLATES = 2000
MAX_BYTES = 20 * 2**20


class Collection(Entry):
    """Each template holds the words that it uses, so it works without the rest."""

    format: Literal[1]
    templates: Annotated[tuple[TemplateEntry, ...], Field(max_length=MOST_TEMPLATES)] = ()
    imported: Annotated[tuple[FixedEntry, ...], Field(max_length=MOST_TEMPLATES)] = ()
    # Offered by the editor.
    words: Annotated[dict[Symbol, Word], Field(max_length=MOST_TEMPLATES)] = field(default_factory=dict)
    off: tuple[str, ...] = ()  # ids of templates, bundled ones too, that quizzes leave out
    drafts: tuple[str, ...] = ()  # ids of templates that have not passed the checker

    @property
    def entries(self) -> tuple[TemplateEntry | FixedEntry, ...]:
        return (*self.templates, *self.imported)

    @property
    def in_use(self) -> "Collection":
        return self.without((*self.off, *self.drafts))

    @property
    def text(self) -> str:
        return to_json(self, indent=1)

    def but(self, **changes: Any) -> "Collection":
        return replace(self, **changes)

    def only(self, ids: Iterable[str]) -> "Collection":
        wanted = set(ids)
        return self.but(
            templates=tuple(one for one in self.templates if one.id in wanted),
            imported=tuple(one for one in self.imported if one.id in wanted),
            off=tuple(one for one in self.off if one in wanted),
            drafts=tuple(one for one in self.drafts if one in wanted),
        )

    def without(self, ids: Iterable[str]) -> "Collection":
        return self.only({*(one.id for one in self.entries), *self.off} - set(ids))

    def joined(self, other: "Collection") -> "Collection":
        """A template or a word of the other replaces one with the same id."""
        kept = self.without(one.id for one in other.entries)
        return kept.but(
            templates=(*kept.templates, *other.templates),
            imported=(*kept.imported, *other.imported),
            words={**self.words, **other.words},
            off=tuple(dict.fromkeys((*kept.off, *other.off))),
            drafts=(*kept.drafts, *other.drafts),
        )


EMPTY = Collection(format=1)


def own_collection(folder: Path) -> Collection:
    """Raises if the file is damaged, so that nothing is ever saved over it."""
    path = folder / FILE_NAME
    try:
        return read_model(path, Collection, max_bytes=MAX_BYTES) if os.path.isfile(path) else EMPTY  # noqa: PTH113
    except TutorError as fault:
        raise type(fault)("templates.damaged", fault=fault) from fault


def carried_collection(text: str) -> Collection:
    """One that came inside an assignment."""
    return validated_data(parsed(text), Collection)


def change_collection(folder: Path, change: Callable[[Collection], Collection]) -> None:
    try:
        with FileLock(folder / f"{FILE_NAME}.lock"):
            changed = change(own_collection(folder))
            data = changed.text.encode()
            if (
                len(data) > MAX_BYTES
                or max(len(changed.templates), len(changed.imported), len(changed.words)) > MOST_TEMPLATES
            ):
                raise TutorError("authoring.too_many", count=MOST_TEMPLATES, megabytes=MAX_BYTES // 2**20)
            save_privately(folder / FILE_NAME, data)
    except OSError as problem:
        raise TutorError(
            "common.file_unwritable", path=folder / FILE_NAME, reason=system_reason(problem)
        ) from problem
