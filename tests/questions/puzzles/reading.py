"""Reads an explanation back, with patterns made from the messages, so that rewording one breaks no test."""

import json
import re
from dataclasses import dataclass
from fnmatch import fnmatch
from fractions import Fraction
from functools import cache
from string import Formatter

import pytest

from tutor.base.bundled import bundled
from tutor.base.messages import LANGUAGES
from tutor.model.feedback import Pictures

each_language = pytest.mark.parametrize("lang", LANGUAGES)

ALPHABET = re.compile(r"A B C[ A-Z]+|J, K, W, X \w+ Y")  # spelt out, or the letters that Italian lacks

_TERM = r"\(*−?(?:\d+(?:[.,]\d+)?[%²³x]?|\bx\b)\)*"
SUM = rf"{_TERM}(?: ?[+−×÷/] ?{_TERM})*"
_PHRASE = r"(?:[^.:;()“”«»]|[.:](?=\d))+?"
_SLOTS = {"letter": r"(?-i:[A-E])", "number": r"\d+", "numbers": r"\d+(?:(?:,| and| e) \d+)*"}
_BETWEEN = re.compile(r"[ .,:;]*(?:(?:and|e) )?")


def unpolished(text):
    """Without the letters that Italian adds or drops for the sound: "ed Elena", "l’8%"."""
    return re.sub(
        r"\b([ae])d (?=[aeèAE])",
        r"\1 ",
        re.sub(r"\bl’(?=\d)", "il ", re.sub(r"\b(de)?gli (?=\d)", r"\1i ", text)),
    )


def numbers_in(text):
    return [int(found) for found in re.findall(r"\d+", text)]


def value_of(written, unknown=None):
    """Python does the sum, in fractions. A bracket that belongs to the sentence is dropped."""
    surplus = written.count("(") - written.count(")")
    code = written[max(surplus, 0) : len(written) + min(surplus, 0)].replace(",", ".")
    code = re.sub(r"[\d.]+", r"F('\g<0>')", code).replace(")x", ")*x")
    signs = {"−": "-", "×": "*", "÷": "/", "%": "/100", "²": "**2", "³": "**3"}
    return eval(code.translate(str.maketrans(signs)), {"F": Fraction, "x": unknown})


def pictures_in(*blocks):
    return [picture for block in blocks if isinstance(block, Pictures) for picture in block.pictures]


@cache
def wordings(topic, lang):
    """Each message, in its singular and plural forms."""
    entries = json.loads((bundled("i18n") / lang / "topics" / f"{topic}.json").read_bytes())
    return {name: [one] if isinstance(one, str) else [*one.values()] for name, one in entries.items()}


@dataclass(frozen=True)
class Said:
    name: str
    slots: dict

    def __getitem__(self, slot):
        return self.slots[slot]


class Reader:
    """`names` may have wildcards. A slot holds a plain phrase, unless it is given a pattern.

    `joined` has the wordings that the code puts together without a message.
    """

    def __init__(self, topic, names, joined=None, **slots):
        self._topic, self._names, self._slots = topic, names.split(), _SLOTS | slots
        self._joined, self._compiled = joined or {}, {}

    def __call__(self, text, lang):
        """The whole text, message by message. A sentence that is none of them fails the test."""
        text, at, said = unpolished(text), 0, []
        while at < len(text):
            fitting = [
                (found.end(), len("".join(fixed)), name, found)
                for name, fixed, pattern in self._patterns(lang)
                if (found := pattern.match(text, at))
            ]
            assert fitting, f"No message reads: {text[at:]}"
            end, _, name, found = max(fitting, key=lambda one: one[:2])
            said.append(Said(name, found.groupdict()))
            at = _BETWEEN.match(text, end).end()
        return said

    def search(self, text, lang, closed=True):
        """Wherever they occur, whatever else is said. Unless `closed`, they need not end a clause."""
        text = unpolished(text)
        lowered = text.lower()
        return [
            Said(name, found.groupdict())
            for name, fixed, pattern in self._patterns(lang, closed)
            if max(fixed, key=len) in lowered  # for speed
            for found in pattern.finditer(text)
        ]

    def _patterns(self, lang, closed=True):
        if (lang, closed) not in self._compiled:
            known, chosen = wordings(self._topic, lang), [*self._joined.items()]
            for wanted in self._names:
                named = [(name, one) for name in known if fnmatch(name, wanted) for one in known[name]]
                assert named, f"No message is called {self._topic}.{wanted}"
                chosen += named
            self._compiled[lang, closed] = [
                (name, *self._pattern(one, closed)) for name, one in dict.fromkeys(chosen)
            ]
        return self._compiled[lang, closed]

    def _pattern(self, wording, closed):
        """After its fixed words. The code may put another stop for the last."""
        parts, pattern, seen = list(Formatter().parse(unpolished(wording).removesuffix("."))), "", set()
        for fixed, slot, _, _ in parts:
            pattern += re.escape(fixed)
            if slot:
                pattern += f"(?P={slot})" if slot in seen else f"(?P<{slot}>{self._slots.get(slot, _PHRASE)})"
                seen.add(slot)
        end = r"(?=[.:;](?!\d)|$)" if closed and not wording.endswith((")", "?")) else ""
        return [fixed.lower() for fixed, *_ in parts], re.compile(pattern + end, re.IGNORECASE)


@cache
def _mistakes(topic):
    has_any = any(name.startswith("perhaps.") for name in wordings(topic, LANGUAGES[0]))
    return Reader(topic, "perhaps.*" if has_any else "")


def mistakes_told(feedback, topic, lang):
    told = _mistakes(topic).search(f"{feedback.text}\n{feedback.details_text}", lang)
    return [f"{topic}.{said.name.removeprefix('perhaps.')}" for said in told]


def sentences_for(mistake, lang):
    """The mistake, if it has a sentence of its own: some are only counted."""
    topic, _, name = (mistake or "").partition(".")
    return [mistake] if mistake and f"perhaps.{name}" in wordings(topic, lang) else []


def needed(question):
    """Its text without the sentence that only sets the scene for two ages."""
    own = wordings(question.topic, question.lang)
    asides = (one for name, [one, *_] in own.items() if re.fullmatch(r"ages\.\w+\.opening", name))
    pattern = "|".join(re.sub(r"\\\{\w+\\\}", r"\\w+", re.escape(one)) for one in asides)
    return re.sub(rf"(?:{pattern}) ?", "", question.text) if pattern else question.text
