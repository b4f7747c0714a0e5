"""What the window calls a teacher's question. Commands and files use its id."""

import re
from collections import Counter
from collections.abc import Iterable

from tutor.model.selection import IMPORTED
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.templates.template_format import TemplateEntry
from tutor.wording.text import capitalised, shortened

_OF_A_FIXED_ONE = 50  # characters
_AROUND_ITS_WORDS = re.compile(rf"^{IMPORTED}-(?:.*--)?(.+?)(?:-[0-9a-f]{{8}})?$")


def name_of(entry: TemplateEntry | FixedEntry) -> str:
    if isinstance(entry, FixedEntry):
        return shortened(entry.text, _OF_A_FIXED_ONE) or name_in(entry.id)
    return " ".join(entry.title.split()) or name_in(entry.id)


def name_in(source_id: str) -> str:
    return capitalised(_AROUND_ITS_WORDS.sub(r"\1", source_id).replace("-", " "))


def names_of(entries: Iterable[TemplateEntry | FixedEntry]) -> dict[str, str]:
    """By id. Those that begin alike are numbered."""
    names, met = {}, Counter[str]()
    for entry in entries:
        met[name := name_of(entry)] += 1
        names[entry.id] = f"{name} ({met[name]})" if met[name] > 1 else name
    return names
