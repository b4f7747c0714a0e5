"""Pictures in words, derived from the pictures so that the two cannot disagree."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.model.value_pictures import (
    Balance,
    Balances,
    Bars,
    Calculation,
    CaseList,
    Chain,
    Dial,
    Heaps,
    Term,
)
from tutor.questions.kit.words import Words

Diagram = Chain | Calculation | CaseList | Heaps | Bars | Balances | Dial
_UNKNOWN = "?"  # a step that the picture keeps back
_NUMBER = re.compile(r"\d[\d.,/]*")
_OPERATION = re.compile(r"[+−] ?\d[\d.,]*|÷ ?\d[\d.,]*( × \d+)?|× ?\d[\d.,/]*%?")
_MOST_SUMS = 5  # terms


def in_words(picture: Diagram, words: Words) -> Iterator[str]:
    match picture:
        case Chain():
            yield f"{picture.title}: {_followed(picture.terms, words)}."
        case Calculation():
            yield " ".join(f"{term.step} {_noted(term)}".strip() for term in picture.terms) + "."
        case CaseList():
            yield from (_closed(f"{group.title}: {', '.join(group.cases)}") for group in picture.groups)
        case Heaps():
            heaps = [f"{label} ({count})" for label, count in picture.heaps]
            yield f"{picture.title}: {words.in_turn(heaps) if words.plain else ', '.join(heaps)}."
        case Bars():
            bars = [f"{bar.label}: {bar.amount}." for bar in picture.bars]
            is_a_title = picture.verdict.holds and picture.verdict != words.verdict(True)
            bars.insert(0 if is_a_title else len(bars), f"{picture.verdict.text}.")
            yield from bars
        case Balances():
            yield from (balance_in_words(balance, words) for balance in picture.balances)
        case Dial():
            yield picture.caption
    if isinstance(picture, Chain | Balances) and picture.verdict:
        yield f"{picture.verdict.text}."


def balance_in_words(balance: Balance, words: Words) -> str:
    left, right = words.listed(balance.left), words.listed(balance.right)
    return words.shared(f"balance.{balance.lower}", left=left, right=right)


def _followed(terms: Sequence[Term], words: Words) -> str:
    """As sums where they are sums, "12 × 3 = 36", and else as the terms with what leads to each."""
    if not any(term.step.strip(_UNKNOWN) for term in terms):
        return ", ".join(map(_noted, terms))
    if len(terms) <= _MOST_SUMS and all(
        _NUMBER.fullmatch(before.text) and _OPERATION.fullmatch(term.step) and _NUMBER.fullmatch(term.text)
        for before, term in pairwise(terms)
    ):
        starts = [_noted(terms[0]), *(term.text for term in terms[1:])]
        return words.in_turn(
            f"{start} {term.step[0]} {term.step[1:].strip()} = {_noted(term)}"
            for start, term in zip(starts, terms[1:], strict=False)
        )

    def reached(term: Term) -> str:
        if term.step in ("", _UNKNOWN):
            return _noted(term)
        return words.shared(
            "then_noted" if term.note else "then", term=term.text, note=term.note, step=term.step
        )

    later = map(reached, terms[1:])
    return (words.in_turn if words.plain else ", ".join)([_noted(terms[0]), *later])


def _noted(term: Term) -> str:
    return f"{term.text} ({term.note})" if term.note else term.text


def _closed(sentence: str) -> str:
    return sentence if sentence.endswith("…") else f"{sentence}."
