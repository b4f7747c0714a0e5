"""Text for the ear: a voice is silent on most symbols, and hears the letters A and E as Italian words."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from tutor.base.messages import Messages
from tutor.wording.spoken_letters import letters_for_the_ear
from tutor.wording.spoken_numbers import numbers_for_the_ear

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
    "<": "less",
    ">": "greater",
    "≈": "about",
    "@": "at",
    "#": "hash",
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
_PAUSE = re.compile(" [·–] ")
_CHANGE = re.compile(r"(?<=[\d»] )→|→(?= \d)")  # an arrow that is no implication
_FORMULA = re.compile(r"[∀∃¬∧∨]|\w\(")
_ANALOGY = re.compile(r" : ([^:=\n]+) = ([^:=\n]+) : ")
_WORD = re.compile(r"\w+(?:[.,/:]\d+)*%?|[^\w\s.,;:!«»“”()’]")
_BEFORE_A_CLAUSE = re.compile(r"(?<=[;:])\s(?=\(?\d{1,2}\)\s)")
_SENTENCE = re.compile(r"(?=\S)(?:\w{1,3}\. )?.+?(?:[.?!…][»”)]*(?=\s+[^a-zà-ù]|\s*$)|$)", re.MULTILINE)


def for_the_ear(text: str, say: Messages, *, letters_are_options: bool = True) -> str:
    text = numbers_for_the_ear(_SILENT.sub("", text), say)
    text = letters_for_the_ear(text, say, are_options=letters_are_options)
    leads = say("reading.sign.leads")
    text = (
        _CHANGE.sub(leads, text) if letters_are_options or _FORMULA.search(text) else text.replace("→", leads)
    )
    text = _ANALOGY.sub(lambda found: f" {say('reading.analogy', second=found[1], third=found[2])} ", text)
    text = _LINE_UP.sub(lambda found: found[0].replace("–", ", "), text)
    text = _LONE_QUESTION_MARK.sub(say("reading.question_mark"), text)
    text = _SIGN.sub(lambda found: f" {say(f'reading.sign.{_SIGNS[found[0]]}')} ", text)
    return re.sub(r"\s+", " ", re.sub(r"(?<![.?!:…,;])\n", ". ", _PAUSE.sub(", ", text))).strip()


def as_written(written: str, said: str, position: int) -> tuple[int, int]:
    """Where the word that is said at that position stands. A word added for the ear goes with the next."""
    ours, theirs = list(_WORD.finditer(written)), list(_WORD.finditer(said))
    at = sum(word.end() <= position for word in theirs)
    matcher = SequenceMatcher(None, [one[0] for one in ours], [one[0] for one in theirs], autojunk=False)
    for kind, first, end, start, stop in matcher.get_opcodes():
        if start <= at < stop and ours:
            if kind == "equal":
                return ours[first + at - start].span()
            first = min(first, len(ours) - 1)
            return ours[first].start(), ours[max(first, end - 1)].end()
    return 0, 0


def sentences(text: str) -> Iterator[str]:
    """A label such as "2." stays with the sentence that it heads. A numbered clause counts as one."""
    return (part for found in _SENTENCE.finditer(text) for part in _BEFORE_A_CLAUSE.split(found[0].strip()))
