"""Translated text, from i18n/<language>/<area>.json or a folder there, and its plain wording."""

import json
import re
from functools import cache
from pathlib import Path
from string import Formatter

from tutor.base.bundled import bundled

# One for each folder of texts. Italian, the language of the exams, comes first.
LANGUAGES = tuple(
    sorted(
        (path.parent.name for path in bundled("i18n").glob("*/ui.json")),
        key=lambda code: (code != "it", code),
    )
)
_OPENING_VALUE = re.compile(r"(?<=[.?!] )(?=\{)")
_RAISED = re.compile("\0([«“]?.?)")


@cache
def _files(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in (bundled("i18n") / folder).rglob("*.json")}


@cache
def _catalogue(folder: str, area: str) -> dict[str, str | dict[str, str]]:
    entries: dict[str, str | dict[str, str]] = json.loads(_files(folder)[area].read_bytes())
    return entries


@cache
def _plain_catalogue(lang: str, area: str) -> dict[str, str | dict[str, str]]:
    folder = f"plain/{lang}"
    return _catalogue(folder, area) if area in _files(folder) else {}


@cache
def _placeholders(entry: str) -> tuple[str, ...]:
    return tuple(name for _, name, _, _ in Formatter().parse(entry) if name)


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

    With `plain`, an entry of i18n/plain/<language>/ wins over the one with the same key. It often ends a
    sentence where the other goes on, so a value that comes after a full stop gets a capital.
    """

    def __init__(self, lang: str, plain: bool = False) -> None:
        self.lang, self.plain = lang, plain

    def __call__(self, key: str, /, **values: object) -> str:
        entry, is_reworded = self._entry(key)
        if isinstance(entry, dict):
            entry = entry["one" if values["count"] == 1 else "other"]
        for name, word, elided in _elisions(self.lang, entry):
            if re.match(self("elision.before"), str(values[name])):
                entry = re.sub(word, elided, entry)
        if not is_reworded:
            return entry.format(**values)
        return _RAISED.sub(lambda found: found[1].upper(), _OPENING_VALUE.sub("\0", entry).format(**values))

    def placeholders(self, key: str) -> tuple[str, ...]:
        """Of an entry that has no plural."""
        return _placeholders(str(self._entry(key)[0]))

    def get(self, key: str) -> str | None:
        """For a key made from stored data, which a later release may have written."""
        return self(key) if self.has(key) else None

    def has(self, key: str) -> bool:
        area, _, name = key.partition(".")
        return area in _files(self.lang) and name in _catalogue(self.lang, area)

    def _entry(self, key: str) -> tuple[str | dict[str, str], bool]:
        area, _, name = key.partition(".")
        if self.plain and name in (reworded := _plain_catalogue(self.lang, area)):
            return reworded[name], True
        return _catalogue(self.lang, area)[name], False
