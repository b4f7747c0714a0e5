"""The messages of a word problem, which quote its numbers and one another.

A message is looked for under the form, the setting, the kind of question and its cases, in that order and
leaving out as few as possible: "tare.jar.net.stem", "tare.net.stem", "net.stem", and last "tare.stem".
A placeholder is a known value or else another message. `{part2}` is the second of a list, or of a message
"a|b|c". A number may name how it is written: `{share:part}` is "un terzo", `{share:/}` is "1/3".
"""

import re
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import Self

from tutor.base.messages import Messages
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec

_SHARED = "worksheet"
_OPENING = re.compile(r"(?:^|(?<=[.?] ))[a-zà-ù]")


class Script:
    def __init__(self, spec: QuestionSpec, topic: str, form: str, kind: str) -> None:
        self.spec, self.rng, self.level = spec, spec.rng, spec.level
        self.words = Words(spec, topic, (form,))
        self.scopes: tuple[str, ...] = (form, kind)
        self.known: dict[str, object] = {}

    def know(self, **values: object) -> None:
        self.known = self.known | values

    def case(self, *names: str) -> None:
        self.scopes = (*self.scopes, *names)

    def knowing(self, *cases: str, **values: object) -> Self:
        other = copy(self)
        other.case(*cases)
        other.know(**values)
        return other

    def has(self, name: str) -> bool:
        return self._key(name) is not None

    def phrase(self, name: str, /, **values: object) -> str:
        if (key := self._key(name)) is None:
            raise KeyError((*self.scopes, name))
        script = self.knowing(**values)
        text = self.spec.say(key, **{one: script[one] for one in self.spec.say.placeholders(key)})
        return self.spec.grammar.polished(_contracted(text, self.words.lang))

    def __call__(self, name: str, /, **values: object) -> str:
        return as_sentences(self.phrase(name, **values))

    def several(self, name: str, /, **values: object) -> list[str]:
        return self.phrase(name, **values).split("|")

    def __getitem__(self, name: str) -> object:
        if name in self.known:
            value = self.known[name]
        elif not name[-1].isdigit():
            value = self.phrase(name)
        else:
            values = self.known.get(name[:-1]) or self.several(name[:-1])
            assert isinstance(values, Sequence)
            value = values[int(name[-1]) - 1]
        return _Number(self, Fraction(value)) if isinstance(value, int | Fraction) else value

    def _key(self, name: str) -> str | None:
        return _closest(self.words.lang, self.words.topic, self.scopes, name)


def as_sentences(text: str) -> str:
    return _OPENING.sub(lambda found: found[0].upper(), text)


@dataclass(frozen=True)
class _Number:
    script: Script
    value: Fraction

    def __str__(self) -> str:
        return self.script.words.number(self.value)

    def __format__(self, manner: str) -> str:
        value, script = self.value, self.script
        if manner in ("", "/"):
            return str(value if manner else self)
        name = f"{manner}.{value}"
        return script.phrase(name if script.has(name) else f"{manner}.any", value=value, written=str(value))


@cache
def _closest(lang: str, topic: str, scopes: tuple[str, ...], name: str) -> str | None:
    paths = [path for size in range(len(scopes), -1, -1) for path in combinations(scopes, size)]
    paths.sort(key=lambda path: (not path, path == scopes[:1]))
    keys = [*(".".join((topic, *path, name)) for path in paths), f"{_SHARED}.{name}"]
    return next(filter(Messages(lang).has, keys), None)


@cache
def _contractions(lang: str) -> tuple[re.Pattern[str], dict[str, str]]:
    pairs = Messages(lang)(f"{_SHARED}.contractions").split()
    joined = dict(pair.replace("_", " ").split("=") for pair in pairs)
    joined |= {apart.capitalize(): one.capitalize() for apart, one in joined.items()}
    return re.compile(rf"(?<![\w’])(?:{'|'.join(joined) or '(?!)'})"), joined


def _contracted(text: str, lang: str) -> str:
    """A phrase brings its own article: "di il prezzo" becomes "del prezzo"."""
    pattern, joined = _contractions(lang)
    return pattern.sub(lambda found: joined[found[0]], text)
