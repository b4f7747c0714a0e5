"""Pictures in words, derived from the pictures so that the two cannot disagree."""

from collections.abc import Iterator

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


def in_words(picture: Diagram, words: Words) -> Iterator[str]:
    match picture:
        case Chain():
            steps = (words.shared("step_to", step=term.step, term=_noted(term)) for term in picture.terms[1:])
            yield f"{picture.title}: {words.in_turn([_noted(picture.terms[0]), *steps])}."
        case Calculation():
            yield " ".join(f"{term.step} {_noted(term)}".strip() for term in picture.terms) + "."
        case CaseList():
            yield from (_closed(f"{group.title}: {', '.join(group.cases)}") for group in picture.groups)
        case Heaps():
            heaps = [f"{label} ({count})" for label, count in picture.heaps]
            yield f"{picture.title}: {words.in_turn(heaps) if words.plain else ', '.join(heaps)}."
        case Bars():
            yield from (f"{bar.label}: {bar.amount}." for bar in picture.bars)
        case Balances():
            yield from (balance_in_words(balance, words) for balance in picture.balances)
        case Dial():
            yield picture.caption
    if isinstance(picture, Chain | Bars | Balances) and picture.verdict:
        yield f"{picture.verdict.text}."


def balance_in_words(balance: Balance, words: Words) -> str:
    left, right = words.listed(balance.left), words.listed(balance.right)
    return words.shared(f"balance.{balance.lower}", left=left, right=right)


def _noted(term: Term) -> str:
    return f"{term.text} ({term.note})" if term.note else term.text


def _closed(sentence: str) -> str:
    return sentence if sentence.endswith("…") else f"{sentence}."
