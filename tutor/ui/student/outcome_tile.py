"""A past question, which a press shows again."""

from collections.abc import Callable

from tutor.app.text.excerpt import excerpt
from tutor.app.text.outcomes import outcome_text
from tutor.app.text.topics import topic_text
from tutor.store.records import Outcome
from tutor.ui.style.look import Look
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.tile import Tile

_EXCERPT_LENGTH = 76


def outcome_tile(
    look: Look, outcome: Outcome, reread: Callable[[], None], *, number: int = 0, when: str = ""
) -> Tile:
    question, say = outcome.question, look.say
    name = " · ".join([topic_text(question.topic, say), say("practice.level", level=question.level)])
    words = excerpt(question, _EXCERPT_LENGTH)
    caption = " · ".join(filter(None, [outcome_text(outcome, say), when]))
    tile = Tile(
        look.theme,
        f"{number}. {name}" if number else name,
        reread,
        subtitle=words,
        caption=caption,
        mark=Mark.TICK if outcome.solved else Mark.DASH,
        caption_colour=look.theme.colours.good if outcome.first_try else None,
    )
    tile.setAccessibleDescription(spoken(words, caption))
    return tile
