"""An assignment as JSON: in the class's facts, and in the small file that a student opens at home."""

from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from tutor.base.errors import FaultyInput
from tutor.base.json_file import faults_in, read_model
from tutor.model.assignment import Assignment
from tutor.model.selection import Pick
from tutor.questions.library import load_library
from tutor.questions.templates.collection import MAX_BYTES, carried_collection

SUFFIX = ".lttask"
FORMAT = 1


def as_json(assignment: Assignment) -> dict[str, Any]:
    return {**asdict(assignment), "due": assignment.due and assignment.due.isoformat()}


def from_json(data: dict[str, Any]) -> Assignment:
    """For data that has been checked already."""
    known = {name: data[name] for name in Assignment.__dataclass_fields__ if name in data}
    due = date.fromisoformat(data["due"]) if data["due"] else None
    return Assignment(
        **{
            **known,
            "topics": tuple(data["topics"]),
            "templates": tuple(data.get("templates", ())),
            "due": due,
            "picks": tuple(Pick(**one) for one in data.get("picks", ())),
        }
    )


def read_assignment(path: Path) -> Assignment:
    class File(BaseModel):
        format: int
        assignment: Assignment

    assignment = read_model(path, File, FORMAT, MAX_BYTES).assignment
    if assignment.carried:
        with faults_in(path):
            carried = carried_collection(assignment.carried)
            if not set(assignment.templates) <= {
                source.id for source in load_library().with_own(carried).sources
            }:
                raise FaultyInput("templates.field.assignment")
    return assignment
