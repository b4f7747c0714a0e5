"""The "Redo my mistakes" button, which two pages share."""

from collections.abc import Callable

from tutor.reports.standing import Standing
from tutor.ui.style.look import Look
from tutor.ui.widgets.button import Button


def redo_mistakes_buttons(look: Look, standing: Standing, action: Callable[[], None]) -> list[Button]:
    """One button, or none when there is nothing to redo."""
    if not standing.to_redo:
        return []
    button = Button(look.theme, look.say("ui.redo_mistakes"), action, name="redo-mistakes")
    count = min(look.settings.quiz_length, len(standing.to_redo))
    button.setAccessibleDescription(look.say("ui.redo_mistakes_help", count=count))
    return [button]
