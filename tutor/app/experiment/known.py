"""The experiments that this computer knows: those of its class, and those opened from a file."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from pydantic import ValidationError

from tutor.app.experiment.plan import SUFFIX, Plan, plan_file, read_plan
from tutor.base.atomic import save_privately
from tutor.base.errors import TutorError
from tutor.store.records import CLASS
from tutor.store.sealed.forwarding import EXPERIMENT
from tutor.store.store import Store

_OPENED = "experiment-"  # with the id and the suffix, a copy of an opened file in the data folder


def of_the_class(store: Store) -> list[Plan]:
    return plans_in(store.students.facts(CLASS))


def plans_in(said: Mapping[str, object]) -> list[Plan]:
    """The newest first. One that is damaged, or from a newer release, is passed over."""
    plans = []
    for name, value in ((name, value) for name, value in said.items() if name.startswith(EXPERIMENT)):
        with suppress(ValidationError, TutorError):
            if (plan := Plan.model_validate(value)).id == name.removeprefix(EXPERIMENT):
                plans.append(plan)
    return sorted(plans, key=lambda plan: plan.started)[::-1]


def known(store: Store) -> list[Plan]:
    """Those still running come first. The class's word on an experiment outweighs a file's."""
    plans = {plan.id: plan for plan in of_the_class(store)}
    for plan in _opened(store):
        plans.setdefault(plan.id, plan)
    return sorted(plans.values(), key=lambda plan: plan.closed)


def tell_the_class(store: Store, plan: Plan, now: datetime) -> None:
    store.students.say_of_class({f"{EXPERIMENT}{plan.id}": plan.model_dump(mode="json")}, now)


def keep_here(store: Store, plan: Plan) -> None:
    """Not as a fact, so that nobody can start an experiment for a class by opening a file."""
    save_privately(_folder(store) / f"{_OPENED}{plan.id}{SUFFIX}", plan_file(plan))


def _opened(store: Store) -> Iterator[Plan]:
    """The latest to be opened first."""
    copies = _folder(store).glob(f"{_OPENED}*{SUFFIX}")
    for path in sorted(copies, key=lambda path: path.stat().st_mtime_ns, reverse=True):
        with suppress(TutorError):
            yield read_plan(path)


def _folder(store: Store) -> Path:
    return store.folder
