"""What is fixed when an experiment is made, and the small file that carries it to another computer."""

from datetime import datetime
from pathlib import Path
from random import Random
from typing import Annotated, Literal, Self
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, Field, StrictBool, model_validator

from tutor.app.outputs import save_output
from tutor.base.errors import FaultyInput
from tutor.base.json_file import read_model
from tutor.model.selection import LEVELS
from tutor.questions.library import load_library
from tutor.questions.topics import FORMULA_TOPICS
from tutor.store.sync.parcel import Id, Moment
from tutor.wording.lexicon import TRUTHFUL

SUFFIX = ".ltexp"
FORMAT = 1
QUESTIONS = 2 * len(FORMULA_TOPICS)


class Item(BaseModel):
    model_config = ConfigDict(frozen=True)

    template: Annotated[str, Field(min_length=1, max_length=200)]
    topic: Literal[FORMULA_TOPICS]  # type: ignore[valid-type]
    level: Annotated[int, Field(strict=True, ge=min(LEVELS), le=max(LEVELS))]


class Plan(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Literal[1]
    id: Id
    started: Moment
    items: Annotated[tuple[Item, ...], Field(min_length=QUESTIONS, max_length=QUESTIONS)]
    tickets: StrictBool  # whether a ticket number decides the group
    closed: StrictBool = False

    @model_validator(mode="after")
    def _repeats_no_template(self) -> Self:
        if len({item.template for item in self.items}) < QUESTIONS:
            raise FaultyInput("experiment.repeated_template")
        return self


def new_plan(now: datetime, random: Random, *, tickets: bool) -> Plan:
    """Two stories of each formula topic, at different levels where the stories allow it."""
    items: list[Item] = []
    # A story with no slot to fill would read the same for every participant.
    varied = [story for story in load_library().templates if story.sketch.slots.keys() - {TRUTHFUL}]
    for topic in FORMULA_TOPICS:
        stories = [story for story in varied if story.topic == topic]
        first, *rest = random.sample(stories, len(stories))
        second = next((story for story in rest if story.levels != first.levels), rest[0])
        items += (Item(template=one.id, topic=topic, level=one.levels[0]) for one in (first, second))
    return Plan(format=1, id=str(uuid4()), started=now, items=tuple(items), tickets=tickets)


def plan_file(plan: Plan) -> bytes:
    return plan.model_dump_json(indent=2).encode()


def write_plan(plan: Plan, path: Path) -> None:
    save_output(path, plan_file(plan))


def read_plan(path: Path) -> Plan:
    try:
        return read_model(path, Plan, FORMAT)
    except FaultyInput as fault:
        raise FaultyInput("experiment.bad_file", fault=fault) from fault
