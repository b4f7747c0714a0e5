"""A student who follows the plan through the real use cases, on a calendar of their own."""

from dataclasses import replace
from datetime import timedelta

from tutor.app.settings import Settings
from tutor.app.student.quiz import Turn
from tutor.course.goal import Goal


class Calendar:
    def __init__(self, now):
        self.now = now

    def __call__(self):
        return self.now


class Studying:
    """`choose` gives the first choice on a question."""

    def __init__(self, services, name, choose, lang="en"):
        self.services, self.course, self.clock, self.choose = (
            services,
            services.course,
            services.clock,
            choose,
        )
        self.student, self.settings = services.profiles.sign_in(name), Settings(lang)

    @property
    def today(self):
        return self.course.today(self.student)

    def aim(self, test, days=None, target=None, minutes=20):
        day = None if days is None else self.services.profiles.today() + timedelta(days=days)
        self.services.goals.keep(
            self.student, Goal(self.services.goals.named(test), True, day, target, minutes)
        )
        return self

    def wait(self, **time):
        self.clock.now += timedelta(**time)
        return self

    def play(self, quiz):
        questions = []
        while isinstance(turn := quiz.advance(), Turn):
            self.wait(seconds=100)
            quiz.answer(self.choose(turn.question))
            quiz.answer(turn.question.key)
            questions.append(turn.question)
        return questions

    def place(self):
        return self.play(
            self.services.practice.place(self.student, self.settings.language, self.settings.presentation)
        )

    def sit(self):
        exams, test = self.services.exams, self.services.goals.of(self.student).test
        sitting = exams.start(self.student, test, None, self.settings.language)
        for at, question in enumerate(sitting.questions):
            sitting = replace(sitting, current=at).marked(choice=self.choose(question), milliseconds=110_000)
        return exams.finish(self.student, sitting)

    def take_step(self):
        """Gives its questions."""
        today = self.today
        item = today.items[today.next]
        if item.step.kind in ("review", "practice"):
            quiz = self.course.quiz_for(self.student, item.step, self.settings)
            self.course.note(self.student, today, today.next, replace(item, quiz_id=quiz.bookmark.quiz_id))
            return self.play(quiz)
        self.course.note(self.student, today, today.next, item)
        self.course.lessons.finish(self.student, item.step.lesson) if item.step.lesson else self.sit()
        return []

    def follow_the_plan(self):
        while self.today.next is not None:
            self.take_step()
        return self
