"""Putting a value back into the story, where that is the check that a person would make."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction

from tutor.model.value_pictures import Bar, Bars
from tutor.questions.kit.reckoning import Amount, Reached, Scale
from tutor.questions.kit.words import Words


def tried(
    refute: Callable[[int], Reached], scale: Scale, slips: Iterable[tuple[str, Amount]]
) -> list[Reached]:
    """Slips that are shown up best by the check itself."""
    return [replace(refute(int(amount)), slip=name) for name, amount in slips if amount in scale]


def in_units(words: Words, unit: str, low: int, high: int, step: int = 1) -> Scale:
    def show(amount: Fraction) -> str:
        return words.of_topic(f"unit.{unit}", amount=int(amount))

    return Scale(show, low, high, step)


def bar(words: Words, label: str, working: str, *parts: Amount) -> Bar:
    total = words.number(sum(parts))
    return Bar(label, f"{working} = {total}" if working else total, tuple(map(float, parts)))


def compared(words: Words, one: Bar, other: Bar) -> Bars:
    return Bars((one, other), words.verdict(sum(one.parts) == sum(other.parts)))


def against_the_text(words: Words, label: str, working: str, parts: Iterable[Amount], stated: int) -> Bars:
    return compared(
        words, bar(words, label, working, *parts), bar(words, words.shared("in_the_text"), "", stated)
    )
