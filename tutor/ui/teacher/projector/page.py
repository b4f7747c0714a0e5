"""One large question."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.app.text.topics import topic_text
from tutor.explain.mistake_names import mistake_name
from tutor.explain.praise import without_praise
from tutor.model.question import LETTERS
from tutor.ui.question.extras import figures_switch
from tutor.ui.question.feedback.stages import StagesView
from tutor.ui.question.feedback.view import FeedbackView
from tutor.ui.question.view import QuestionView, letters_are_options
from tutor.ui.shell.frames import Sides, stacked
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.teacher.projector.presenting import STEPS, enlarged, scrolls_on
from tutor.ui.teacher.projector.slides import Talk
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import CHORD, ENTER_KEYS, Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Scroller, centred
from tutor.ui.widgets.text import Text, heading


@dataclass(frozen=True)
class TalkActions:
    step: Callable[[int], None]
    explain: Callable[[int], None]
    redraw: Callable[[], None]
    back: Callable[[], None]
    has_next: bool  # whether another question follows the last slide


class ProjectorPage(Page):
    """The key shows only with the last stage of the solution, or when its own option is explained."""

    home_label = "teacher.lock"

    def __init__(self, look: Look, talk: Talk, actions: TalkActions) -> None:
        super().__init__(look := enlarged(look))
        self.talk, self._actions = talk, actions
        theme, say, gap, question, slide = (
            look.theme,
            look.say,
            look.theme.space.tight,
            talk.question,
            talk.slide,
        )
        self.content_language, self.letters_are_options = question.lang, letters_are_options(question)
        self.view = QuestionView(
            look, question, say("projector.title"), slide.explained, self._chosen, talk.reading.in_words
        )
        self.view.show_options(slide.options)
        self.first_focus: QWidget = self.view.stem
        beside, tools = (
            self._explanation(slide.explained) if slide.explained is not None else (self._stage(), [])
        )
        if beside:
            self.view.story.point_at()
        asked = Column(
            [self.view, Wrap(figures_switch(look, question, talk.reading, actions.redraw), gap)], gap
        )
        leave = Button(theme, say("projector.close"), actions.back, name="back", quiet=True, mark=Mark.BACK)
        if look.stacked:
            sides: list[list[QWidget]] = [[asked], *([[*beside, Wrap(tools, gap)]] if beside else [])]
            sides[-1].append(Wrap([leave], 0))
            body, self.scroller = stacked(theme, sides, Wrap([], gap, self._onward()))
        else:
            self.scroller = Scroller(asked)
            both = Sides(
                theme,
                [self.scroller, Wrap([leave], gap, self._onward())],
                [Scroller(Column(beside, gap)), Wrap(tools, gap)],
            )
            both.show_second(bool(beside), alone=theme.width.page)
            body = centred(both, theme.width.wide)
        self.set_body(body)

    def status(self) -> list[QWidget]:
        theme, topic = self.look.theme, topic_text(self.talk.question.topic, self.look.say)
        return [] if self.look.stacked else [Text(theme, topic, theme.bold())]

    def enter(self) -> None:
        super().enter()
        self.reveal(self.first_focus)

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.modifiers() & CHORD:
            return False
        steps = 1 if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) else STEPS.get(event.key())
        if event.isAutoRepeat() and (steps or event.key() == Qt.Key.Key_Escape):
            return True
        if steps:
            if not (steps > 0 and scrolls_on(self)):
                self._actions.step(steps)
        elif event.key() == Qt.Key.Key_Escape:
            self._actions.back()
        elif 0 <= event.key() - Qt.Key.Key_A < len(self.view.options):
            self._actions.explain(event.key() - Qt.Key.Key_A)
        else:
            return super().handle_key(event)
        return True

    def _chosen(self, position: int, browsing: bool) -> None:
        self._actions.explain(position)

    def _onward(self) -> list[QWidget]:
        talk = self.talk
        if talk.is_over and not self._actions.has_next:
            return []
        key = "options" if not talk.slide.options else "next_question" if talk.is_over else "next"
        go_on = partial(self._actions.step, 1)
        return [
            Button(
                self.look.theme,
                self.look.say(f"projector.{key}"),
                go_on,
                name="next",
                primary=True,
                mark=Mark.ENTER,
            )
        ]

    def _explanation(self, position: int) -> tuple[list[QWidget], list[QWidget]]:
        theme, say, question = self.look.theme, self.look.say, self.talk.question
        option = question.options[position]
        self.view.options[position].set_verdict(
            option.correct, say("exam.key" if option.correct else "results.wrong")
        )
        feedback = FeedbackView(self.look, without_praise(question), position, self.talk.reading)
        self.first_focus = feedback.headline
        parts: list[QWidget] = [feedback]
        if option.mistake and not option.correct:
            parts.insert(0, heading(theme, f"{LETTERS[position]} · {mistake_name(option.mistake, say)}"))
        return parts, list(feedback.switches())

    def _stage(self) -> list[QWidget]:
        question, stage = self.talk.question, self.talk.slide.stage
        if stage is None:
            return []
        if self.talk.is_over:
            self.view.options[question.key].set_verdict(True, self.look.say("exam.key"))
        stages = StagesView(self.look.for_reasoning(question.lang), question.solution, held_at=stage)
        self.first_focus = stages.text
        return [stages]
