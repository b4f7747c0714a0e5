"""A check for word problems: the percentage that a wrong amount implies, against the one in the text."""

from collections.abc import Callable
from fractions import Fraction

from tutor.questions.kit.reckoning import Amount
from tutor.questions.kit.sheet import Sheet

_CLEAR = 3  # points apart, or rounding could be blamed


def check_share(sheet: Sheet, part: Callable[[Fraction], Amount], base: Amount, due: Amount) -> None:
    """The message "check" knows `moved`, the part of `base`, and `seen`, its percentage in words."""

    def found(amount: Fraction) -> dict[str, Amount]:
        rate = Fraction(100 * part(amount), base)
        return {"moved": part(amount) if _CLEAR <= rate < 100 and abs(rate - due) >= _CLEAR else 0}

    def seen(amount: Fraction) -> dict[str, str]:
        rate = Fraction(100 * part(amount), base)
        return {"seen": sheet.phrase("that_rate" if rate.denominator == 1 else "near_rate", rate=round(rate))}

    sheet.check(found)
    sheet.show_with(seen)
