"""Translated text, from i18n/<language>/<area>.json."""

import json
from functools import cache

from tutor.bundled import bundled

# One for each folder of texts. Italian, the language of the exams, comes first.
LANGUAGES = tuple(
    sorted(
        (path.parent.name for path in bundled("i18n").glob("*/ui.json")),
        key=lambda code: (code != "it", code),
    )
)


@cache
def _catalogue(lang: str, area: str) -> dict[str, str | dict[str, str]]:
    entries: dict[str, str | dict[str, str]] = json.loads(
        (bundled("i18n") / lang / f"{area}.json").read_bytes()
    )
    return entries


class Messages:
    """`messages("area.key", name=…)` gives the text. An entry `{"one", "other"}` is chosen by `count`."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def __call__(self, key: str, /, **values: object) -> str:
        area, _, name = key.partition(".")
        entry = _catalogue(self.lang, area)[name]
        if isinstance(entry, dict):
            entry = entry["one" if values["count"] == 1 else "other"]
        return entry.format(**values)

    def get(self, key: str) -> str | None:
        """For a key made from stored data, which a later release may have written."""
        area, _, name = key.partition(".")
        return self(key) if name in _catalogue(self.lang, area) else None
