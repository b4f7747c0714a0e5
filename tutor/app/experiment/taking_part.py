"""A participant's use cases. None needs a name or a password."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from typing import NoReturn
from uuid import uuid4

from tutor.app.classes.entry import Classes
from tutor.app.classes.places import addresses_of
from tutor.app.classes.sharing import Sharing
from tutor.app.experiment import groups
from tutor.app.experiment.known import keep_here, known, of_the_class, plans_in
from tutor.app.experiment.plan import Plan, read_plan
from tutor.app.experiment.questionnaire import Opinion
from tutor.app.experiment.questions import check_templates, questions_for
from tutor.app.student.bookmark import Bookmark
from tutor.app.student.homework import Homework
from tutor.app.student.quiz import Quiz
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.model.selection import Presentation, Selection
from tutor.store.experiment_history import participations
from tutor.store.records import Student
from tutor.store.sealed.keys import experiment_box, key_of_code
from tutor.store.sealed.participant import ParticipantClass
from tutor.store.store import Store
from tutor.store.sync.vault import Vault


@dataclass(frozen=True)
class Offer:
    plan: Plan
    from_file: bool  # so the results reach the teacher only in a hand-in file
    teacher: bytes | None = None  # the class to which the run is sealed

    @property
    def number(self) -> str:
        return experiment_number(self.teacher or b"", self.plan.id)


@cache
def experiment_number(teacher: bytes, plan_id: str) -> str:
    """Tells the teacher's experiment from a planted one. The hash is slow, so that none is made to match."""
    return f"{int(key_of_code(experiment_box(teacher, plan_id, 'number')).box, 16) % 10**8:08}"


def _refuse(*_: object) -> NoReturn:
    raise TutorError("experiment.no_help")


class UnaidedQuiz(Quiz):
    hint = skip = _refuse


class TakingPart:
    def __init__(
        self, store: Store, sharing: Sharing, classes: Classes, clock: Clock, random: Random
    ) -> None:
        self._local = self._store = store
        self._sharing, self._classes, self._clock, self._random = sharing, classes, clock, random

    def offers(self) -> list[Offer]:
        """Those of the classes at this computer's place, or else the one that it has of its own."""
        theirs = self._of_the_classes()
        if running := [one for one in theirs if not one.plan.closed]:
            return running
        ended = {one.plan.id for one in theirs}
        plans = (one for one in known(self._local) if not one.closed and one.id not in ended)
        return [self._offer(plan) for plan in islice(plans, 1)]

    def open_file(self, path: Path) -> Offer:
        """It stays on offer for those who come next."""
        offer = self._still_open(self._offer(read_plan(path)))
        keep_here(self._local, offer.plan)
        return offer

    def join(self, offer: Offer, ticket: str, lang: str, presentation: Presentation) -> tuple[Student, Quiz]:
        number = groups.ticket_number(ticket) if offer.plan.tickets else None
        check_templates(offer.plan)  # slow the first time, so before the counts are fetched
        offer = self._still_open(offer)
        plan, held, so_far = offer.plan, None, None
        if offer.teacher:
            held = ParticipantClass(Vault(self._local.folder, offer.teacher), self._clock, plan.id)
            held.vault.settle_at(addresses_of(self._sharing.link))
            so_far = self._groups_so_far(held.vault, plan)
            self._sharing.open(held)
        self._store = held.store if held else self._local
        with self._store.students.changing(self._clock()) as roll:  # two windows must not see the same counts
            if so_far is None:
                so_far = list(map(groups.group_in, participations(roll.connection, plan.id)))
            group = groups.by_ticket(plan.id, number) if number else groups.by_counts(so_far, self._random)
            participant = roll.add(experiment=plan.id, participation=groups.as_participation(group))
        if held and not number:
            held.count_in(group)
        self._sharing.send_soon()
        mark = Bookmark(
            str(uuid4()), "experiment", Selection(count=len(plan.items), presentation=presentation)
        )
        questions = questions_for(plan, group, self._random)
        return participant, UnaidedQuiz(self._store, self._clock, participant, mark, questions, lang)

    def conclude(self, participant: Student, opinion: Opinion | None) -> None:
        if opinion:
            with self._store.students.changing(self._clock()) as roll:
                roll.say(participant.id, questionnaire=opinion.as_fact)
        self._sharing.send_soon()

    def hand_in(self, participant: Student, path: Path) -> None:
        Homework(self._store).hand_in(participant, path)

    def _of_the_classes(self) -> list[Offer]:
        notices = self._classes.notices()
        return [
            Offer(plan, False, teacher)
            for teacher, said in sorted(notices.items())
            for plan in plans_in(said)
        ]

    def _groups_so_far(self, vault: Vault, plan: Plan) -> list[groups.Group | None]:
        so_far: list[groups.Group | None] = []
        for group in groups.GROUPS:
            box = experiment_box(vault.teacher, plan.id, group)
            tokens = {record for _, record in vault.records(box)}
            with suppress(TutorError):
                tokens.update(self._classes.records_at_the_place(box, lambda token: len(token) < 100))
            so_far += [group] * len(tokens)
        return so_far

    def _offer(self, plan: Plan) -> Offer:
        return Offer(plan, plan not in of_the_class(self._local))

    def _still_open(self, offer: Offer) -> Offer:
        """A file's run is sealed to no class, since anyone may plant one that claims its plan."""
        theirs = [one for one in self._of_the_classes() if one.plan.id == offer.plan.id]
        if offer.teacher:
            offer = next((one for one in theirs if one.teacher == offer.teacher), offer)
        elif theirs and all(one.plan.closed for one in theirs):
            offer = theirs[0]
        else:
            kept = (one for one in known(self._local) if one.id == offer.plan.id)
            offer = self._offer(next(kept, offer.plan))
        if offer.plan.closed:
            raise TutorError("experiment.is_closed")
        check_templates(offer.plan)
        return offer


def hand_in_name(participant: Student) -> str:
    """Different for each, so that many can be saved in one folder."""
    return f"anon-{participant.id[:8]}"
