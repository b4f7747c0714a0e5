"""A generated question, beside as much of its solution as the student has been given."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.course.lessons.tasks.answering import Answering
from tutor.explain.praise import without_praise
from tutor.model.feedback import Pictures, Stage
from tutor.model.question import Option, Passage
from tutor.ui.lesson.steps.view import Context, StepView
from tutor.ui.lesson.steps.written import to_remember
from tutor.ui.question.feedback.view import FeedbackView, picture_views
from tutor.ui.question.view import QuestionView, letters_are_options
from tutor.ui.widgets.arrangements import Hanging, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Column, Holder
from tutor.ui.widgets.rich import panel
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, note


class AnsweringView(StepView):
    is_centred = False

    def __init__(self, context: Context, task: Answering, rules: list[str]) -> None:
        self._context, self._task, self._work = context, task, context.work
        look, question = context.look, task.question
        role = look.say("lessons.role.example" if task.is_example else "lessons.role.question")
        self._browsed = self._work.tried[-1] if self._work.tried else None
        self.view = QuestionView(
            look, question, spoken(context.place, role), self._browsed, self._chosen, context.reading.in_words
        )
        for at, option in enumerate(self.view.options):
            option.clicked.connect(partial(self._clicked, at))
        self.lead, self.words = (
            self.view.stem,
            [Column([note(look.theme, role), self.view], look.theme.space.tight)],
        )
        self._feedback, self._stages = Holder(QWidget()), Holder(QWidget())
        self.board = [self._feedback, self._stages]
        self.letters_are_options = letters_are_options(question)
        parts: list[Passage | Option | Stage] = [*question.passages, *question.options, *question.solution]
        self.has_pictures = any(part.picture for part in parts)
        self._show_stages()
        if self._work.tried:
            self._explain()
        elif task.is_example:
            self._feedback.hide()
        else:
            self._feedback.hold(to_remember(look, rules))

    def confirm(self) -> None:
        """With no option chosen, Enter goes on with an example."""
        focused = next((at for at, one in enumerate(self.view.options) if one.hasFocus()), None)
        if focused is not None:
            self._chosen(focused, False)
        elif self._task.is_example and self._task.has_more(self._work):
            self._add_stage()

    def show_answer(self) -> None:
        self._select(self._work.tried[-1])
        self._show_stages()
        feedback = self._explain()
        self._context.changed(feedback.headline, [feedback])

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.view.handle_key(event)

    def controls(self) -> list[QWidget]:
        return [self._stages, self.view] if self._task.is_example else [self.view]

    def _select(self, position: int) -> None:
        self._browsed = position
        self.view.select(position)

    def _clicked(self, position: int) -> None:
        """The view tells only of a change, and not of a click on the option that the arrows reached."""
        if self._work.tried[-1:] != [position]:
            self._chosen(position, False)

    def _chosen(self, position: int, browsing: bool) -> None:
        if browsing:
            self._select(position)
            self._context.changed(self.view.options[position], [self.view.options[position]])
        else:
            self._task.pick(self._work, position)
            self.show_answer()

    def _explain(self) -> FeedbackView:
        look, question, work = self._context.look, self._task.question, self._work
        for at in work.tried:
            right = question.options[at].correct
            word = "window.not_this_one" if not right else "exam.key" if work.shown else "ui.question.right"
            self.view.options[at].set_verdict(right, look.say(word))
        told = without_praise(question) if work.shown else question
        feedback = FeedbackView(look, told, work.tried[-1], self._context.reading)
        self._feedback.hold(feedback)
        self._feedback.show()
        self.view.story.point_at()
        return feedback

    def _add_stage(self) -> None:
        self._work.stages += 1
        self.lead.setFocus()  # out of the button that is about to go
        latest = self._show_stages()[-1]
        self._context.changed(latest, [latest])

    def _show_stages(self) -> list[Text]:
        look, task, work = self._context.look, self._task, self._work
        theme, say, stages = look.for_reasoning(task.question.lang).theme, look.say, task.stages(work)
        texts = [Text(theme, one.text, theme.font(theme.text.reading), focusable=True) for one in stages]
        parts: list[QWidget] = [
            Hanging(
                [(Text(theme, f"{at})", theme.bold(theme.text.reading)), theme.text.title)],
                text,
                theme.space.tight,
            )
            for at, text in enumerate(texts, 1)
        ]
        drawn = next((one for one in reversed(stages) if one.picture), None)
        feedback = task.question.options[work.tried[-1]].feedback if work.tried else None
        if drawn and drawn.picture and not (feedback and feedback.find(Pictures)):  # one picture at a time
            described = drawn.description or drawn.text
            parts += picture_views(look, [drawn.picture], [described])
            parts += (
                [Text(theme, drawn.description)]
                if self._context.reading.in_words and drawn.description
                else []
            )
        if task.has_more(work):
            label = say("lessons.stage.next" if stages else "lessons.stage.first")
            parts.append(Wrap([Button(theme, label, self._add_stage, name="stage", tinted=True)], 0))
        elif stages and not task.is_solved(work):
            parts.append(
                panel(
                    theme, [Text(theme, say("lessons.stage.yours"), theme.bold())], theme.colours.accent_tint
                )
            )
        if stages:
            self.view.story.point_at()
        self._stages.hold(Column(parts, theme.space.gap))
        return texts
