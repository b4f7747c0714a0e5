"""One attribute in words: its rule taken to the missing figure, and where a wrong figure breaks it."""

from collections.abc import Sequence
from itertools import pairwise

from tutor.questions.kit.words import Words
from tutor.questions.puzzles.figures.attributes import (
    CIRCULAR,
    FULL_TURN,
    MATRIX_CELLS,
    Track,
    caption,
    having,
    marks_of,
    turn_of,
)
from tutor.wording.text import capitalised


def applied(words: Words, track: Track, symbols: int) -> str:
    """The missing figure has that many `symbols`."""
    *_, first, before, result = track.values
    if track.attribute == "strokes":
        told = marks_of(words, result)
    elif track.attribute in CIRCULAR:
        told = caption(words, track.attribute, result)
    else:
        told = having(words, track.attribute, result, symbols)
    return words(f"applied.{track.applied}", first=first, before=before, result=told, step=track.step)


def both_lacking(words: Words, tracks: Sequence[Track]) -> str:
    """In one sentence, two attributes of which every row has the same three values."""

    def lacked(track: Track) -> str:
        if track.attribute == "count":
            return words("lacked.count", number=track.values[-1])
        return words.several(f"lacked.{track.attribute}")[track.values[-1]]

    tracks = sorted(tracks, key=lambda track: track.attribute == "count")  # whose name is the longest
    kinds = words.listed([words(f"kinds.{track.attribute}") for track in tracks])
    return capitalised(words("both_lacking", kinds=kinds, values=words.listed(list(map(lacked, tracks)))))


def first_row(words: Words, track: Track) -> str:
    """What becomes there of each kind of line, which shows the rule of an overlay."""
    first, second, third = track.values[:3]
    groups = first & ~second, second & ~first, first & second
    fates = [
        words(f"fate.{'kept' if group & third else 'lost'}", stroke=marks_of(words, group & -group), where=at)
        for group, at in zip(groups, words.several("stroke.where")[1:], strict=True)
    ]
    return " ".join([words("fate.lead"), *map(words.sentence, fates)])


def why_not(words: Words, track: Track, value: int, symbols: int, symbols_before: int) -> str:
    """What the figure would do, set beside what the others do. The rule itself is left to find."""
    if track.attribute == "strokes":
        return _on_a_stroke(words, track, value)
    *given, _ = track.values
    words, is_matrix = words.knowing(name=words(f"name.{track.attribute}")), len(track.values) == MATRIX_CELLS
    if track.attribute in CIRCULAR:
        return _on_a_turn(words, track, value, is_matrix)
    words = words.knowing(figure=having(words, track.attribute, value, symbols))
    if is_matrix:
        rows = (words.listed([*given, value][at : at + 3]) for at in (0, 3, 6))
        name = "repeated" if track.applied == "lacking" and value in given[-2:] else track.applied
        name = "combined" if name in ("sum", "difference") else name
        return words(f"fails.{name}", **dict(zip(("first", "second", "third"), rows, strict=True)))
    if value == given[-1]:
        return words("fails.unchanged")
    if track.applied == "after":
        return words("fails.fewer" if value < given[-1] else "fails.more")
    return words("fails.series", before=having(words, track.attribute, given[-1], symbols_before))


def _on_a_turn(words: Words, track: Track, value: int, is_matrix: bool) -> str:
    eighths = (value - track.values[-2]) % FULL_TURN
    if not eighths:
        return words("fails.still_in_row" if is_matrix else "fails.unchanged")
    *made, due = ((after - before) % FULL_TURN for before, after in pairwise(track.values))
    half = FULL_TURN // 2
    # A growing move is measured the way that the series goes; any other, the shorter way round.
    is_growing = not is_matrix and due not in made
    clockwise = (made[0] if is_growing else due if eighths == half else eighths) < half
    size, last = (one if clockwise else FULL_TURN - one for one in (eighths, made[-1]))
    turn = turn_of(words, track.attribute, size)
    if size != half:  # half a turn is the same either way
        turn += f" {words('clockwise' if clockwise else 'anticlockwise')}"
    if is_matrix:
        return words("fails.turn_in_row", turn=turn)
    if is_growing:
        why = "too_long" if size > last else "too_short"
        words = words.knowing(last=turn_of(words, track.attribute, last))
    else:
        why = "out_of_turn" if eighths in made else "never_seen"
    moves = words(f"would_move.{track.attribute}")
    return words("fails.turn", moves=moves, turn=turn, why=words(f"turn.{why}"))


def _on_a_stroke(words: Words, track: Track, value: int) -> str:
    """One that is wrongly there if there is one, since a missing one is a part of the key."""
    *_, first, second, right = track.values
    odd = value & ~right or value ^ right
    odd &= -odd
    case = bool(first & odd) + 2 * bool(second & odd)
    words = words.knowing(stroke=marks_of(words, odd), where=words.several("stroke.where")[case])
    if not case:
        return words("fails.stranger")
    first, second = track.values[:2]
    like = (first & ~second, second & ~first, first & second)[case - 1]
    return words("fails.kept" if value & odd else "fails.lost", like=marks_of(words, like & -like))
