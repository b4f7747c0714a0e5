"""Tells a question about numbers, which the logic cannot decide, and the topic that teaches it."""

import re

from tutor.assistant.memory import Memory

_NUMBER = re.compile(r"(?<![^\W\d])\d+(?![.)]\s+[A-ZÈ])")
_COUNTS_STATEMENTS = re.compile(
    r"(?i)\b(?:quante|how many) (?:\w+ ){0,4}(?:affermazioni|conclusioni|deduzioni|frasi|esse|statements"
    r"|them)\b"
)
_FEWEST_NUMBERS = 3
# The first that matches gives the topic.
_TOPICS = (
    ("probability", r"probabilit"),
    ("percentages", r"%|per ?cent|scont[oa]|discount"),
    ("sequences", r"successione|sequenza|\bserie\b|sequence|series"),
    (
        "counting",
        r"quanti (?:diversi )?modi|combinazioni|anagrammi|strette di mano|how many (?:different )?ways",
    ),
    ("data", r"tabella|grafico|\btable\b|\bchart\b"),
    ("sets", r"\bsia\b.+\b(?:sia|che)\b|entramb|\bné\b|\bboth\b|\bneither\b"),
    ("proportions", r"proporzion|velocità|km/h|operai|rubinett|impiega|in scala|\bratio\b|speed|workers"),
    ("equations", r"doppio|triplo|\betà\b|in più d|in meno d|twice|years old|more than"),
)


def numeric_topic(text: str, memory: Memory) -> str | None:
    in_answers = sum(bool(_NUMBER.search(one.text)) for one in memory.options)
    is_numeric = 2 * in_answers > len(memory.options) or len(_NUMBER.findall(text)) >= 2 * _FEWEST_NUMBERS
    if not memory.options:
        is_numeric = len(_NUMBER.findall(text)) >= _FEWEST_NUMBERS
    if _COUNTS_STATEMENTS.search(text) or not is_numeric:
        return None
    return next((topic for topic, words in _TOPICS if re.search(words, text, re.I)), "arithmetic")
