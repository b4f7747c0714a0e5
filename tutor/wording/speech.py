"""Text for the ear: a voice is silent on most symbols, and hears the letters A and E as Italian words."""

import re
from collections.abc import Iterator

from tutor.base.messages import Messages

_SIGNS = {
    "∀": "for_all",
    "∃": "exists",
    "¬": "not",
    "∧": "and",
    "∨": "or",
    "⊕": "xor",
    "→": "implies",
    "↔": "iff",
    "⊥": "absurd",
    "◇": "possibly",
    "≠": "differs",
    "=": "equals",
    "≤": "at_most",
    "≥": "at_least",
    "+": "plus",
    "−": "minus",
    "×": "times",
    "÷": "divided",
    "²": "squared",
    "³": "cubed",
    "∩": "intersection",
    "∪": "union",
    "◆": "diamond",
    "★": "star",
    "■": "square",
    "▲": "triangle",
    "●": "circle",
}
_SIGN = re.compile("|".join(map(re.escape, _SIGNS)))
_SILENT = re.compile(r"[✓✗•\[\]]|^\s*- ", re.MULTILINE)
_LONE_QUESTION_MARK = re.compile(r"(?<=[,;:=] )\?")  # a key, or a gap to fill
_LINE_UP = re.compile(r"(?:[^\W\d]{2,}|\?)(?:–(?:[^\W\d]{2,}|\?))+")  # names in order, and places left open
_ROMAN = {"I": "1", "II": "2", "III": "3", "IV": "4"}
_SENTENCE = re.compile(r"(?=\S)(?:\w{1,3}\. )?.+?(?:[.?!…][»”)]*(?=\s+[^a-zà-ù]|\s*$)|$)", re.MULTILINE)


def for_the_ear(text: str, say: Messages, *, letters_are_options: bool = True) -> str:
    nouns = say("reading.labelled").replace(", ", "|")

    def named(found: re.Match[str]) -> str:
        noun, label = found["noun"], found["label"]
        opens_a_sentence = re.search(r"(^|[.?!:«“]\s*)$", found.string[: found.start()], re.MULTILINE)
        is_a_word = label in say("reading.also_words").split() and re.match(
            r" \w", found.string[found.end() :]
        )
        if noun:
            return f"{noun}{_ROMAN.get(label, label)}"
        if is_a_word and (opens_a_sentence or label == "I"):
            return label
        if label in _ROMAN:
            return say("reading.statement", number=_ROMAN[label]) if letters_are_options else label
        return say("reading.option" if letters_are_options else "reading.letter", letter=label)

    text = re.sub(rf"(?P<noun>(?i:{nouns}) )?(?<![\w’-])(?P<label>[A-E]|IV|I{{1,3}})(?![\w’-])", named, text)
    text = _LINE_UP.sub(lambda found: found[0].replace("–", ", "), text)
    text = _LONE_QUESTION_MARK.sub(say("reading.question_mark"), text)
    text = _SIGN.sub(lambda found: f" {say(f'reading.sign.{_SIGNS[found[0]]}')} ", _SILENT.sub("", text))
    return re.sub(r"\s+", " ", re.sub(r"(?<![.?!:…,;])\n", ". ", text.replace(" · ", ", "))).strip()


def sentences(text: str) -> Iterator[str]:
    """A label such as "2." stays with the sentence that it heads."""
    return (found[0].strip() for found in _SENTENCE.finditer(text))
