"""What a check or a hint has to say."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QWidget

from tutor.games.board import Board, State
from tutor.games.describing import board_lines, place_name, value_name
from tutor.games.game import Execution, Sketch, Step
from tutor.games.play import DeadEnd, Hint, Play, Predicting, Slip, Sound
from tutor.ui.student.games.picture import BoardPicture
from tutor.ui.student.games.sheet import Lights, Sheet, lit
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, labelled, note
from tutor.wording.text import capitalised

_MOST_CELLS = 3  # explained one by one; the others are marked on the board


def lights_of(play: Play) -> Lights:
    lights = lit(play.step.focus, "subject") if isinstance(play, Predicting) else {}
    match play.feedback:
        case Slip() as slip:
            lights |= lit(slip.cells, "wrong")
        case DeadEnd(argument) | Hint(argument):
            lights |= lit(argument.grounds, "ground")
            lights |= lit(argument.cells, "wrong" if isinstance(play.feedback, DeadEnd) else "subject")
    return lights


def sketch_of(play: Play) -> Sketch | None:
    sketch = play.feedback.argument.sketch if isinstance(play.feedback, DeadEnd) else None
    return sketch if sketch and sketch.state == play.state else None


def captioned(
    look: Look, caption: str, board: Board, state: State, lights: Lights, *, in_words: bool
) -> QWidget:
    theme = look.theme
    parts: list[QWidget] = [BoardPicture(look, caption, board, state, lights)]
    parts += (Text(theme, line) for line in board_lines(board, state, look.say) if in_words)
    return labelled(theme, caption, Column(parts, theme.space.hair))


def exhibited(look: Look, instance: Execution, step: Step | None, *, in_words: bool) -> Iterator[QWidget]:
    if its := instance.exhibit:
        lights = lit(step.shown if step else (), "subject")
        yield captioned(look, its.caption, its.board, its.state, lights, in_words=in_words)


def pair(look: Look, board: Board, boards: Sequence[QWidget]) -> QWidget:
    """Side by side if both fit."""
    return Grid(boards, look.theme.space.gap, Sheet(look.theme, board).least_width, 2)


def in_turn(look: Look, instance: Execution, boards: Sequence[QWidget]) -> QWidget:
    """What a move starts from, then what it gives."""
    widest = instance.exhibit.board if instance.exhibit else instance.board
    return (
        pair(look, widest, boards)
        if widest.layout == "grid" and boards[1:]
        else Column(boards, look.theme.space.tight)
    )


class FeedbackView(Column):
    """A screen reader reads all of it from `headline`."""

    def __init__(self, look: Look, play: Play, *, in_words: bool) -> None:
        theme, say, colours = look.theme, look.say, look.theme.colours
        good: bool | None = None
        pictures: list[QWidget] = []
        lines: list[str] = []
        match play.feedback:
            case Slip() as slip:
                board, wrong = play.instance.board, lit(slip.cells, "wrong")
                good, title = False, say("games.slip", number=slip.number)
                lines = [slip.step.rule, *_cell_by_cell(look, board, slip)]
                sides = (
                    ("games.yours", slip.predicted, wrong),
                    ("games.right", slip.step.state, lit(wrong, "subject")),
                )
                pictures = [
                    pair(
                        look,
                        board,
                        [
                            captioned(look, say(key), board, state, lights, in_words=in_words)
                            for key, state, lights in sides
                        ],
                    )
                ]
            case DeadEnd(argument):
                good, title, lines = False, say("games.dead_end"), [argument.conclusion, *argument.reasons]
                if look.stacked and (sketch := sketch_of(play)):  # the board itself is out of view
                    board, lights = play.instance.board, lights_of(play)
                    pictures = [
                        BoardPicture(look, say("games.your_board"), board, play.state, lights, sketch)
                    ]
            case Hint(argument):
                title, lines = say("games.hint"), [argument.conclusion, *argument.reasons]
            case Sound(why):
                good, title, lines = (
                    True,
                    say("games.solved" if play.solved else "games.sound"),
                    [why] * bool(why),
                )
        if play.solved:
            lines += [
                say("games.answer.first" if play.answer else "games.answer.later"),
                say("games.process", percent=play.process),
            ]
        ink, tint = (colours.ink, colours.lit) if good is None else theme.verdict(good)
        mark = None if good is None else Mark.of(good)
        self.headline = Text(
            theme, title, theme.bold(theme.text.reading), ink, fill=tint, mark=mark, focusable=True
        )
        next_step = note(theme, say("games.enter.new" if play.solved else "games.enter.back"))
        self.headline.say_also(spoken(*lines, next_step.text()))
        texts = [Text(theme, line) for line in lines]
        super().__init__([self.headline, *texts[:1], *pictures, *texts[1:], next_step], theme.space.tight)


def _cell_by_cell(look: Look, board: Board, slip: Slip) -> Iterator[str]:
    say, reasons = look.say, slip.step.reasons
    for cell in slip.cells[:_MOST_CELLS] if reasons else ():
        values = {
            name: value_name(board, state[cell], say, empty="games.empty_cell")
            for name, state in (("right", slip.step.state), ("yours", slip.predicted))
        }
        reason = reasons.get(cell, say("games.unchanged"))
        line = say("games.differs", place=place_name(board, cell, say), **values)
        yield capitalised(f"{line} {reason}")
