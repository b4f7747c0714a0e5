"""A participant's use cases. None needs a name or a password."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import NoReturn
from uuid import uuid4

from tutor.app.experiment import groups
from tutor.app.experiment.known import keep_here, known, of_the_class, running
from tutor.app.experiment.plan import Plan, read_plan
from tutor.app.experiment.questionnaire import Opinion
from tutor.app.experiment.questions import check_templates, questions_for
from tutor.app.sharing import Sharing
from tutor.app.student.bookmark import Bookmark
from tutor.app.student.quiz import Quiz
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.model.selection import Presentation, Selection
from tutor.store.experiment_history import participations
from tutor.store.records import Student
from tutor.store.store import Store


@dataclass(frozen=True)
class Offer:
    plan: Plan
    from_file: bool  # so the results reach the teacher only in a hand-in file


def _refuse(*_: object) -> NoReturn:
    raise TutorError("experiment.no_help")


class UnaidedQuiz(Quiz):
    hint = skip = _refuse


class TakingPart:
    def __init__(self, store: Store, sharing: Sharing, clock: Clock, random: Random) -> None:
        self._store, self._sharing, self._clock, self._random = store, sharing, clock, random

    def offer(self) -> Offer | None:
        self._sharing.bring_in()
        plan = running(self._store)
        return self._offer(plan) if plan else None

    def open_file(self, path: Path) -> Offer:
        """It stays on offer for those who come next."""
        plan = self._still_open(read_plan(path))
        keep_here(self._store, plan)
        return self._offer(plan)

    def join(self, plan: Plan, ticket: str, lang: str, presentation: Presentation) -> tuple[Student, Quiz]:
        number = groups.ticket_number(ticket) if plan.tickets else None
        check_templates(plan)  # slow the first time, so before the counts are fetched
        self._sharing.bring_in()
        plan = self._still_open(plan)
        with self._store.students.changing(self._clock()) as roll:  # two windows must not see the same counts
            group = (
                groups.by_ticket(plan.id, number)
                if number
                else groups.by_counts(
                    map(groups.group_in, participations(roll.connection, plan.id)), self._random
                )
            )
            participant = roll.add(experiment=plan.id, participation=groups.as_participation(group))
        self._sharing.send_soon()
        mark = Bookmark(
            str(uuid4()), "experiment", Selection(count=len(plan.items), presentation=presentation)
        )
        questions = questions_for(plan, group, self._random)
        return participant, UnaidedQuiz(self._store, self._clock, participant, mark, questions, lang, _refuse)

    def conclude(self, participant: Student, opinion: Opinion | None) -> None:
        if opinion:
            with self._store.students.changing(self._clock()) as roll:
                roll.say(participant.id, questionnaire=opinion.as_fact)
        self._sharing.send_soon()

    def _offer(self, plan: Plan) -> Offer:
        return Offer(plan, plan not in of_the_class(self._store))

    def _still_open(self, plan: Plan) -> Plan:
        plan = next((one for one in known(self._store) if one.id == plan.id), plan)
        if plan.closed:
            raise TutorError("experiment.is_closed")
        check_templates(plan)
        return plan


def hand_in_name(participant: Student) -> str:
    """Different for each, so that many can be saved in one folder."""
    return f"anon-{participant.id[:8]}"
