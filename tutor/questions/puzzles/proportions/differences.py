"""The commonest slip in a proportion: adding the difference where the ratio belongs."""

from tutor.questions.kit.reckoning import Amount
from tutor.questions.kit.sheet import Sheet


def add_the_difference(sheet: Sheet, start: Amount, difference: Amount) -> None:
    """Nobody does it where the difference would swamp the amount."""
    size = max(difference, -difference)
    if 2 * size <= start:
        number = sheet.words.number
        sheet.know(shifted=f"{number(start)} {'+' if difference > 0 else '−'} {number(size)}")
        sheet.slips(difference_added=start + difference)
