"""One attribute in words: its rule taken to the missing figure, and where a wrong figure breaks it."""

from itertools import pairwise

from tutor.model.brevity import fitting_reason
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.figures.attributes import (
    CIRCULAR,
    FULL_TURN,
    MATRIX_CELLS,
    Track,
    caption,
    described,
    figure_of,
    turn_of,
)


def applied(words: Words, track: Track) -> str:
    *_, first, before, result = (_named(words, track, value) for value in track.values)
    return words(f"applied.{track.applied}", first=first, before=before, result=result, step=track.step)


def why_not(words: Words, track: Track, value: int) -> str:
    """What the figure would do, set beside what the others do. The rule itself is left to find."""
    if track.attribute == "strokes":
        return _on_a_stroke(words, track, value)
    *given, _ = track.values
    shown = [_named(words, track, one) for one in (*given, value)]
    words = words.knowing(name=words(f"name.{track.attribute}"), before=shown[-2], value=shown[-1])
    if len(track.values) == MATRIX_CELLS:
        by_column = track.applied == "column"
        lines = [shown[at::3] if by_column else shown[3 * at : 3 * at + 3] for at in range(3)]
        first, second, third = (", ".join(line) for line in lines)
        words = words.knowing(first=first, second=second, third=third)
        if track.applied == "lacking" and value in given[-2:]:
            return words("fails.repeated")
        return fitting_reason(
            [words("fails.columns")] if by_column else [words("fails.rows"), words("fails.row")], words.plain
        )
    if value == given[-1]:
        return words("fails.unchanged")
    if track.attribute in CIRCULAR:
        eighths = (value - given[-1]) % FULL_TURN
        size = min(eighths, FULL_TURN - eighths)
        way = "" if 2 * size == FULL_TURN else words("clockwise" if size == eighths else "anticlockwise")
        turn = f"{turn_of(words, track.attribute, size)} {way}".strip()
        return words(
            "fails.turn",
            moves=words(f"would_move.{track.attribute}"),
            turn=turn,
            why=words(f"turn.{_odd_turn(track, eighths)}"),
        )
    return words("fails.series", given=", ".join(shown[:-1]))


def _odd_turn(track: Track, eighths: int) -> str:
    *made, due = ((after - before) % FULL_TURN for before, after in pairwise(track.values))
    if due not in made:
        return "uneven"
    return "out_of_turn" if eighths in made else "never_seen"


def _named(words: Words, track: Track, value: int) -> str:
    if track.attribute == "strokes":
        return described(words, figure_of({"strokes": value}))
    return caption(words, track.attribute, value)


def _on_a_stroke(words: Words, track: Track, value: int) -> str:
    """One that is wrongly there if there is one, since a missing one is a part of the key."""
    *_, first, second, right = track.values
    odd = value & ~right or value ^ right
    odd &= -odd
    case = bool(first & odd) + 2 * bool(second & odd)
    words = words.knowing(stroke=_named(words, track, odd), where=words.several("stroke.where")[case])
    if not case:
        return words("fails.stranger")
    first, second = track.values[:2]
    like = (first & ~second, second & ~first, first & second)[case - 1]
    return words("fails.kept" if value & odd else "fails.lost", like=_named(words, track, like & -like))
