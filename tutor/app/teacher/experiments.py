"""Starts and closes experiments, and reads their results."""

from pathlib import Path
from random import SystemRandom

from tutor.app.experiment.known import known, of_the_class, tell_the_class
from tutor.app.experiment.plan import Plan, new_plan
from tutor.app.experiment.raw_data import as_csv
from tutor.app.experiment.results import Results
from tutor.app.experiment.taking_part import hand_in_name
from tutor.app.outputs import save_output
from tutor.app.student.homework import Homework
from tutor.app.teacher.area import TeacherArea
from tutor.base.errors import TutorError
from tutor.store.experiment_history import traces
from tutor.store.records import HAND_IN_SUFFIX
from tutor.store.sync.parcel_file import is_parcel


def experiments(area: TeacherArea) -> list[Plan]:
    """The one on offer, or else the newest, comes first."""
    return known(area.store)


def start(area: TeacherArea, *, tickets: bool) -> Plan:
    area.refresh()  # a colleague may have just started one
    if any(not plan.closed for plan in of_the_class(area.store)):
        raise TutorError("experiment.already_running")
    return _announced(area, new_plan(area.clock(), SystemRandom(), tickets=tickets))


def close(area: TeacherArea, plan: Plan) -> Plan:
    """Nobody else can begin. Those who have begun still count, as do hand-in files that come later."""
    return _announced(area, plan.model_copy(update={"closed": True}))


def results(area: TeacherArea, plan: Plan) -> Results:
    return Results.of(plan, traces(area.store.database, plan.id))


def export_csv(area: TeacherArea, plan: Plan, path: Path) -> None:
    save_output(path, as_csv(results(area, plan)))


def save_hand_ins(area: TeacherArea, plan: Plan, folder: Path) -> int:
    """One file for each participant known here, for those who left without saving theirs. Gives how many."""
    participants = area.store.students.participants(plan.id)
    paths = [folder / f"{hand_in_name(one)}{HAND_IN_SUFFIX}" for one in participants]
    if taken := [path for path in paths if path.exists() and not is_parcel(path)]:
        raise TutorError("sharing.name_taken", path=taken[0])
    for one, path in zip(participants, paths, strict=True):
        Homework(area.store).hand_in(one, path)
    return len(participants)


def _announced(area: TeacherArea, plan: Plan) -> Plan:
    tell_the_class(area.store, plan, area.clock())
    area.sharing.send_soon()
    return plan
