"""Translated text, from i18n/<language>/<area>.json or a folder there."""

import json
import re
from functools import cache
from pathlib import Path

from tutor.base.bundled import bundled

# One for each folder of texts. Italian, the language of the exams, comes first.
LANGUAGES = tuple(
    sorted(
        (path.parent.name for path in bundled("i18n").glob("*/ui.json")),
        key=lambda code: (code != "it", code),
    )
)


@cache
def _files(lang: str) -> dict[str, Path]:
    return {path.stem: path for path in (bundled("i18n") / lang).rglob("*.json")}


@cache
def _catalogue(lang: str, area: str) -> dict[str, str | dict[str, str]]:
    entries: dict[str, str | dict[str, str]] = json.loads(_files(lang)[area].read_bytes())
    return entries


@cache
def _elisions(lang: str, entry: str) -> list[tuple[str, str, str]]:
    """Each value that follows a word such as "del": its name, a pattern for the word, and the word elided."""
    pairs = str(_catalogue(lang, "elision")["words"]).split()
    short = dict(pair.replace("_", " ").split("=") for pair in pairs)  # "_" keeps the space: "gli 8"
    short |= {word.capitalize(): elided.capitalize() for word, elided in short.items()}
    return [
        (name, rf"\b{word} (?=\{{{name}\}})", short[word])
        for word, name in re.findall(r"(\w+) \{(\w+)\}", entry)
        if word in short
    ]


class Message:
    """A key with its values, translated when it is shown. So is a value that is itself a message."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def text(self, messages: "Messages") -> str:
        values = {
            name: value.text(messages) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return messages(self.key, **values)


class Messages:
    """`messages("area.key", name=…)` gives the text. An entry `{"one", "other"}` is chosen by `count`.

    An article is elided before a number that is said with a vowel first: "entro l’8 aprile".
    """

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def __call__(self, key: str, /, **values: object) -> str:
        area, _, name = key.partition(".")
        entry = _catalogue(self.lang, area)[name]
        if isinstance(entry, dict):
            entry = entry["one" if values["count"] == 1 else "other"]
        for name, word, elided in _elisions(self.lang, entry):
            if re.match(self("elision.before"), str(values[name])):
                entry = re.sub(word, elided, entry)
        return entry.format(**values)

    def get(self, key: str) -> str | None:
        """For a key made from stored data, which a later release may have written."""
        return self(key) if self.has(key) else None

    def has(self, key: str) -> bool:
        area, _, name = key.partition(".")
        return area in _files(self.lang) and name in _catalogue(self.lang, area)
