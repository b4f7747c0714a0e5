"""A written step: its words and the reply on one side, its pictures and controls on the other."""

from PySide6.QtWidgets import QWidget

from tutor.course.lessons.tasks.task import Task
from tutor.model.lesson_steps import unstressed
from tutor.ui.lesson.illustrations import illustrations_view
from tutor.ui.lesson.steps.view import Context, StepView
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.icon import Badge
from tutor.ui.widgets.panels import Column, Holder
from tutor.ui.widgets.rich import panel, rich
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, note, title
from tutor.wording.speech import for_the_ear


def to_remember(look: Look, rules: list[str]) -> QWidget:
    theme = look.theme
    label = Text(theme, look.say("lessons.remember"), theme.bold())
    head = Wrap([Badge(theme, "bulb", theme.tone("order")), label], theme.space.hair, stretch=label)
    return panel(theme, [head, *(rich(theme, rule) for rule in rules)], theme.tone("order").tint)


class WrittenView(StepView):
    """By itself, an idea. A subclass adds its controls with `set_controls`."""

    def __init__(self, context: Context, task: Task) -> None:
        self._look = look = context.look.for_reasoning(context.look.say.lang)
        self._context, self._task, self._work = context, task, context.work
        theme, page, role = look.theme, task.page, look.say(f"lessons.role.{task.page.role}")
        self.lead = title(theme, page.title, focusable=True)
        told = spoken(
            context.place, role, page.title, *task.quotes, page.text, page.remember, self._described()
        )
        self.lead.setAccessibleName(for_the_ear(unstressed(told), look.say, letters_are_options=False))
        size = theme.text.heading if len(task.quotes) == 1 else theme.text.reading
        quotes: list[QWidget] = [rich(theme, quote, size) for quote in task.quotes]
        self.words = [
            Column([note(theme, role), self.lead], theme.space.hair),
            *([panel(theme, quotes, theme.colours.accent_tint)] if quotes else []),
            *([rich(theme, page.text)] if page.text else []),
            *([to_remember(look, [page.remember])] if page.remember else []),
        ]
        self.reply = self._reply()
        self._replies, self._pictures = Holder(self.reply), Holder(self._drawn())
        self.board = [self._pictures]
        # Whichever way the page is arranged, the reply is beside or under what it answers.
        (self.board if look.stacked else self.words).append(self._replies)
        self.has_pictures = any(one.picture for one in task.illustrations(self._work))
        if not task.illustrations(self._work):
            self._pictures.hide()

    def set_controls(self, *controls: QWidget) -> None:
        self.board[1:1] = controls

    def show_answer(self) -> None:
        self._answer()

    def _answer(self, focus: QWidget | None = None) -> None:
        """Shows the reply to the latest try, which takes the focus unless something else should."""
        self._renew_reply()
        self._context.changed(focus or self.reply, [self.reply])

    def _renew_reply(self) -> None:
        if self.reply.hasFocus():
            self.lead.setFocus()  # out of what is about to go
        self.reply = self._reply()
        self._replies.hold(self.reply)

    def _redraw(self) -> None:
        self._pictures.hold(self._drawn())

    def _described(self) -> str:
        return " ".join(line for one in self._task.illustrations(self._work) for line in one.description)

    def _drawn(self) -> QWidget:
        return illustrations_view(
            self._look, self._task.illustrations(self._work), self._context.reading.in_words
        )

    def _reply(self) -> Text:
        theme, colours = self._look.theme, self._look.theme.colours
        if not (reply := self._task.reply(self._work)):
            return Text(theme, "")
        fill = {"right": colours.good_tint, "wrong": colours.lit, "shown": colours.accent_tint}[reply.outcome]
        text = rich(theme, reply.text, fill=fill, focusable=True)
        text.setObjectName("reply")
        return text
