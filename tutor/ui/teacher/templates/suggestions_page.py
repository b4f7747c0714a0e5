"""Options that the editor proposes, to tick."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.authoring.suggestions import Suggestion
from tutor.explain.mistake_names import mistake_name
from tutor.ui.style.look import Look
from tutor.ui.teacher.templates.editing import StepPage, tick
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button


class SuggestionsPage(StepPage):
    def __init__(
        self,
        look: Look,
        found: Sequence[Suggestion],
        ticked: dict[int, bool],
        use: Callable[[], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(look, back)
        theme, say, boxes = look.theme, look.say, []
        for at, one in enumerate(found):
            why = (
                mistake_name(one.mistake, say)
                if one.mistake
                else say("exam.key" if one.right else "results.wrong")
            )
            boxes.append(
                tick(
                    look,
                    f"suggestion-{at}",
                    f"{one.text} · {why}",
                    ticked[at],
                    partial(ticked.__setitem__, at),
                )
            )
        buttons = [
            Button(theme, say("authoring.add_ticked"), use, name="use", primary=True),
            Button(theme, say("ui.cancel"), back, name="cancel"),
        ]
        about = say("authoring.suggest_about" if found else "authoring.no_suggestions")
        self.set_step(say("authoring.suggest"), about, [*boxes, Wrap(buttons, theme.space.gap)])
