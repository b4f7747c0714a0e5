"""Numbers as a teacher says them. Left to itself, a voice takes 3/8 for a date and 1.200 for a decimal."""

import re
from functools import partial

from tutor.base.messages import Messages

_UNITS = {
    "km/h": "kmh",
    "°": "degree",
    "€": "euro",
    **{unit: unit for unit in ("km", "dm", "cm", "mm", "m", "kg", "mg", "g", "ml", "h", "min", "s")},
}
_NUMBER = r"(?<![\d.,])\d+(?:[.,]\d+)?"
_MEASURE = re.compile(rf"({_NUMBER})\s?({'|'.join(_UNITS)})(?![\w’/])")
_FRACTION = re.compile(r"(?<![\w/.,])(\d+)/(\d+)(?![\w/]|[.,]\d)")
_OTHER_QUOTIENT = re.compile(r"(?:(?<=\b[A-Z])|(?<=[)²³])|(?<=\d(?=/[A-Z(])))/(?=[A-Z]\b|[\d(])")
_COLONS = re.compile(r"(?<![\d:])\d+(?::\d+)+")
_TIME = re.compile(r"([01]?\d|2[0-4]):([0-5]\d)")
_RANGE = re.compile(rf"({_NUMBER})–({_NUMBER})(?!–)")
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_POWER = re.compile(f"[{_RAISED}]+")
_PRODUCT = re.compile(r"(?<=\S)·(?=\S)")


def numbers_for_the_ear(text: str, say: Messages) -> str:
    thousands = re.escape(say("reading.number.thousands"))
    grouped = rf"(?<![\d.,])[1-9]\d{{0,2}}(?:{thousands}\d{{3}})+(?!\d)"
    text = re.sub(grouped, lambda found: re.sub(r"\D", "", found[0]), text)
    text = _COLONS.sub(partial(_ratio_or_time, say), text)
    text = _FRACTION.sub(partial(_fraction, say), text)
    text = _MEASURE.sub(partial(_measure, say), text)
    text = _RANGE.sub(lambda found: say("reading.number.range", low=found[1], high=found[2]), text)
    text = _OTHER_QUOTIENT.sub(f" {say('reading.number.over')} ", text)
    text = _PRODUCT.sub("×", text)
    return _POWER.sub(partial(_power, say), text).replace("%", f" {say('reading.number.percent')}")


def _ratio_or_time(say: Messages, found: re.Match[str]) -> str:
    before = found.string[: found.start()].split()[-2:]
    time = _TIME.fullmatch(found[0])
    if not time or set(before) & set(say("reading.number.ratios").split(", ")):
        return found[0].replace(":", f" {say('reading.number.to')} ")
    if time[2] == "00":
        return say("reading.number.full_hour", hour=time[1])
    return say("reading.number.time", hour=time[1], minutes=time[2])


def _fraction(say: Messages, found: re.Match[str]) -> str:
    """Only the small denominators have a name that is quicker to grasp than the number."""
    above, below = found.groups()
    names = say("reading.number.parts", count=1 if above == "1" else 2).split(", ")
    if name := dict(zip(map(str, range(2, len(names) + 2)), names, strict=True)).get(below):
        return f"{say('reading.number.one') if above == '1' else above} {name}"
    return f"{above} {say('reading.number.over')} {below}"


def _measure(say: Messages, found: re.Match[str]) -> str:
    unit, amount = f"reading.unit.{_UNITS[found[2]]}", found[1]
    return say(unit, count=1) if amount == "1" else f"{amount} {say(unit, count=2)}"


def _power(say: Messages, found: re.Match[str]) -> str:
    exponent = "".join(str(_RAISED.index(sign)) for sign in found[0])
    named = {"2": "reading.sign.squared", "3": "reading.sign.cubed"}.get(exponent)
    return f" {say(named) if named else say('reading.number.power', exponent=exponent)}"
