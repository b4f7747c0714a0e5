"""Which parts of an explanation an export shows, where it cannot do all that the window does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.base.messages import Messages
from tutor.model.clue_pictures import MarkedGrid
from tutor.model.feedback import Block, Feedback, Pictures, Remark, Stage, Stages
from tutor.model.picture import Picture
from tutor.model.question import Option, Question


def last_drawn(stages: Sequence[Stage]) -> int | None:
    """The position of the one picture that is shown where a solution cannot be stepped through."""
    return max((at for at, stage in enumerate(stages) if stage.picture), default=None)


def without_marking(question: Question, option: Option, say: Messages) -> Feedback:
    """A wrong count's own reason asks the student to mark the statements, which paper and Moodle cannot."""
    count, statements = option.value, question.countables
    if option.correct or count is None or not 0 < count < len(statements):
        return option.feedback
    too_many = count > sum(one.counted for one in statements)
    return Feedback(
        option.feedback.headline,
        reason=say("export.count.too_many" if too_many else "export.count.too_few"),
        details=tuple(Remark(f"{one.label}. {one.feedback.opening}") for one in statements),
    )


def details_of(feedback: Feedback, drawn: bool) -> Iterator[Block]:
    """Without the pictures that are in sight already, and with none at all unless they are `drawn`."""
    above = [_look(one) for block in feedback.blocks if isinstance(block, Pictures) for one in block.pictures]
    for block in feedback.details:
        if isinstance(block, Stages):  # they lead to the picture above
            yield Stages(tuple(Stage(stage.text) for stage in block.stages))
        elif isinstance(block, Pictures):
            new = tuple(one for one in block.pictures if drawn and _look(one) not in above)
            yield replace(block, pictures=new)
        else:
            yield block


def _look(picture: Picture) -> object:
    """Grids with the same marks are one picture to a reader, whichever marks are the latest."""
    return picture.marks if isinstance(picture, MarkedGrid) else picture
