"""From one percentage of a whole to another, by the step that anyone would take: 25% to 100% is "× 4"."""

from fractions import Fraction
from math import gcd

from tutor.model.value_pictures import Chain, Term
from tutor.questions.kit.reckoning import Amount
from tutor.questions.kit.script import Script, as_sentences
from tutor.questions.kit.sketches import Sketch

_LEAST_GRAIN = 5  # under it, the way through 1% is the more familiar


def rescale(script: Script, name: str, given: Amount, has: Amount, wanted: Amount) -> Sketch:
    """`given` is `has` percent, and `wanted` percent is sought. The working becomes the phrase `name`."""
    grain = gcd(int(has), int(wanted))
    if grain < _LEAST_GRAIN and grain not in (has, wanted) and given % has == 0:
        grain = 1
    down, up, point = has // grain, wanted // grain, Fraction(given * grain) / has
    own = script.knowing(given=given, has=has, wanted=wanted, grain=grain, down=down, up=up, point=point)
    own.know(found=point * up)
    script.know(**{name: own.phrase(f"rescaled.{'up' if down == 1 else 'down' if up == 1 else 'through'}")})
    stops = [(given, "", has), *[(point, f"÷ {down}", grain)] * (down > 1)]
    stops += [(point * up, f"× {up}", wanted)] * (up > 1)
    terms = (
        Term(script.words.number(one), step, own.phrase("that_rate", rate=rate)) for one, step, rate in stops
    )
    picture = Chain(as_sentences(own.phrase("rescaled.title")), tuple(terms))
    return lambda _: picture
