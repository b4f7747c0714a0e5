"""Reads a pasted question, and asks the student whatever its answer turns on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from tutor.assistant.doubts import Answer, Doubt, TwoPhrases
from tutor.assistant.unaided import Query, Unaided, read_unaided
from tutor.base.messages import Message
from tutor.course.lessons.catalogue import Heading, lesson_for
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import Window


@dataclass
class Clarifying:
    window: Window
    tasks: Tasks
    text: str
    show: Callable[[Unaided], None]
    learn: Callable[[str], None]
    back: Callable[..., None]  # may be given a refusal
    answers: dict[Doubt, Answer] = field(default_factory=dict)
    trust_phrases: bool = False

    def read(self) -> None:
        lang = self.window.settings.language
        job = partial(read_unaided, self.text, lang, dict(self.answers), trust_phrases=self.trust_phrases)
        self.tasks.attempt(job, self._go_on, self.back)

    def _go_on(self, read: Unaided) -> None:
        if read.query:
            self._ask(read, read.query)
        elif read.topic and (lesson := lesson_for(read.topic)):
            self._offer(read, lesson)
        else:
            self.show(read)

    def _ask(self, read: Unaided, query: Query) -> None:
        actions: list[Action] = [
            (key, partial(self._answer, query.doubt, answer)) for answer, key in query.choices
        ]
        if isinstance(query.doubt, TwoPhrases) and any(isinstance(one, TwoPhrases) for one in self.answers):
            actions.append(("reader.answer.phrases.all", self._trust))
        actions.append(("reader.answer.unsure", partial(self.show, read)))
        self.window.turn_page(
            Dialogue("reader.doubt.title", query.lines, actions, cancel=lambda: self.back())
        )

    def _answer(self, doubt: Doubt, answer: Answer) -> None:
        self.answers[doubt] = answer
        self.read()

    def _trust(self) -> None:
        self.trust_phrases = True
        self.read()

    def _offer(self, read: Unaided, lesson: Heading) -> None:
        about = Message("reader.numbers.about", lesson=Message(f"lessons.title.{lesson.id}"))
        actions: list[Action] = [
            ("reader.numbers.lesson", partial(self.learn, lesson.id)),
            ("reader.numbers.anyway", partial(self.show, read)),
        ]
        self.window.turn_page(Dialogue("reader.numbers.title", [about], actions, cancel=lambda: self.back()))
