"""A pocket calculator that works in exact fractions, and reads a sum as a student types it."""

import re
from collections import deque
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import isqrt

from tutor.base.errors import TutorError

LONGEST = 120
_LARGEST, _FINEST, _HIGHEST_POWER = 10**18, 10**30, 64
_PLACES, _PLAINEST_FRACTION = 6, 1000
_SIGNS = str.maketrans("*xX·/:-–[]{}", "××××÷÷−−()()")
_TOKEN = re.compile(r"[0-9.,]+|\S")
_GROUPED = {"it": r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?", "en": r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?"}


@dataclass(frozen=True)
class Worked:
    value: Fraction
    text: str  # the sum as it was read, and its result


def work_out(typed: str, lang: str, before: Fraction | None = None) -> Worked:
    """A sum that starts with a sign other than minus goes on from `before`."""
    if len(typed) > LONGEST:
        raise TutorError("working.too_large")
    tokens = _TOKEN.findall(typed.translate(_SIGNS).replace("²", "^2").replace("³", "^3").strip().rstrip("="))
    read = [_number(one, lang) if one[0] in "0123456789.," else one for one in tokens]
    if before is not None and tokens and tokens[0] in "+×÷^":
        read.insert(0, before)
    reader = _Reader(deque(read))
    try:
        value = reader.sum()
    except ZeroDivisionError:
        raise TutorError("working.by_zero") from None
    if reader.tokens:
        raise TutorError("working.unreadable")
    said = " ".join(one if isinstance(one, str) else _decimal(one, lang) for one in read)
    said = re.sub(r"(?<=[(√]) | (?=[)%])", "", said)
    return Worked(value, f"{said} {_result(value, lang, reader.is_exact)}")


def _number(text: str, lang: str) -> Fraction:
    """Either mark starts the decimals, unless it groups thousands as this language does."""
    if re.fullmatch(_GROUPED.get(lang, _GROUPED["en"]), text):
        text = text.replace("." if lang == "it" else ",", "")
    try:
        return Fraction(text.replace(",", "."))
    except ValueError:
        raise TutorError("working.unreadable") from None


def _decimal(value: Fraction, lang: str) -> str:
    digits = Decimal(round(value * 10**_PLACES)).scaleb(-_PLACES).normalize()
    return f"{digits:f}".replace("-", "−").replace(".", "," if lang == "it" else ".")


def _result(value: Fraction, lang: str, is_exact: bool) -> str:
    ends = is_exact and (value * 10**_PLACES).denominator == 1
    result = f"{'=' if ends else '≈'} {_decimal(value, lang)}"
    is_plain = is_exact and 1 < value.denominator <= _PLAINEST_FRACTION and not ends
    return f"= {value} {result}".replace("-", "−") if is_plain else result


@dataclass
class _Reader:
    tokens: deque[Fraction | str]
    is_exact: bool = True
    was_a_share: bool = False  # the latest term, being a percentage and nothing else

    def sum(self) -> Fraction:
        """As on a pocket calculator, 80 + 25% is 100."""
        value, of_shares = self._product(), self.was_a_share
        while sign := self._take("+−"):
            term = self._product() * (1 if sign == "+" else -1)
            value += term * value if self.was_a_share and not of_shares else term
            of_shares &= self.was_a_share
        self.was_a_share = False
        return _bounded(value)

    def _product(self) -> Fraction:
        value = self._signed()
        while (sign := self._take("×÷")) or (self.tokens and self.tokens[0] in ("(", "√")):
            value = _bounded(value / self._signed() if sign == "÷" else value * self._signed())
            self.was_a_share = False
        return value

    def _signed(self) -> Fraction:
        if self._take("−"):
            return -self._signed()
        value = self._atom()
        if self._take("^"):
            power = self._signed()
            if power.denominator != 1 or abs(power) > _HIGHEST_POWER:
                raise TutorError("working.too_large" if power.denominator == 1 else "working.unreadable")
            value = _bounded(value ** int(power))
        self.was_a_share = bool(self._take("%"))
        return value / 100 if self.was_a_share else value

    def _atom(self) -> Fraction:
        if self._take("√"):
            return self._root(self._atom())
        if self._take("("):
            value = self.sum()
            if self._take(")"):
                return value
        elif self.tokens and isinstance(number := self.tokens.popleft(), Fraction):
            return number
        raise TutorError("working.unreadable")

    def _root(self, value: Fraction) -> Fraction:
        if value < 0:
            raise TutorError("working.no_root")
        root = Fraction(
            isqrt(value.numerator * value.denominator * _FINEST), value.denominator * isqrt(_FINEST)
        )
        self.is_exact &= root * root == value
        return root

    def _take(self, signs: str) -> str:
        first = self.tokens[0] if self.tokens else None
        return str(self.tokens.popleft()) if isinstance(first, str) and first in signs else ""


def _bounded(value: Fraction) -> Fraction:
    if abs(value) >= _LARGEST or value.denominator > _FINEST**4:
        raise TutorError("working.too_large")
    return value
