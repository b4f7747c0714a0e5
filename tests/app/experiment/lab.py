"""Computers, each with a data folder of its own, and participants at them."""

from dataclasses import replace
from functools import cache
from random import Random

from tutor.app.experiment.groups import as_participation
from tutor.app.experiment.taking_part import Offer, TakingPart
from tutor.app.services import Services
from tutor.app.student.quiz import Turn
from tutor.base.clock import system_clock
from tutor.model.selection import EXAM_STYLE, Selection
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream
from tutor.store.log import insert_attempt, insert_showing
from tutor.store.records import Attempt, Showing


class Computer:
    def __init__(self, folder):
        self.services = services = Services(folder, system_clock, Random(1))
        self.area = services.local_teacher().unlock(None)
        self.store = self.area.store
        self.taking_part = TakingPart(self.store, services.sharing, services.classes, system_clock, Random(2))

    def offer(self):
        return next(iter(self.taking_part.offers()), None)

    def join(self, plan, ticket="", presentation=EXAM_STYLE):
        return self.taking_part.join(Offer(plan, True), str(ticket), "en", presentation)


def answer_all(quiz, missed=0):
    """Fails twice at each of the first `missed` questions. Gives the questions."""
    questions, step = [], quiz.begin()
    while isinstance(step, Turn):
        key = step.question.key
        for offset in (1, 2, 0) if step.number <= missed else (0,):
            quiz.answer((key + offset) % 5)
        questions.append(step.question)
        step = quiz.advance()
    return questions


def record_run(store, plan, group, missed, *, answered=12, **said):
    """A run written straight into the log, which is much quicker than making its questions."""
    now, question = system_clock(), _any_question()
    with store.students.changing(now) as roll:
        who = roll.add(**{"experiment": plan.id, "participation": as_participation(group), **said})
        for number, item in enumerate(plan.items[:answered]):
            showing_id = f"{who.id[:-2]}{number:02}"
            shown = replace(question, template=item.template)
            insert_showing(roll.connection, Showing(showing_id, who.id, who.id, "experiment", shown, now))
            for right in (False, True) if number < missed else (True,):
                choice = (question.key + (not right)) % 5
                attempt = Attempt(
                    f"{showing_id[:-3]}{right:d}{number:02}", showing_id, choice, right, None, now, 1250
                )
                insert_attempt(roll.connection, attempt)
    return who


@cache
def _any_question():
    return next(question_stream(load_library(), Selection("negation", level=1, seed=1), "en"))
