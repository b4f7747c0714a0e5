"""A student's assignments, and the file in which they hand their work in."""

import json
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from random import Random

from tutor.app.assignment_file import as_json, from_json, read_assignment
from tutor.app.outputs import save_output
from tutor.base.errors import TutorError
from tutor.model.assignment import Assignment
from tutor.model.classes import standard_class
from tutor.model.selection import Selection
from tutor.questions.topics import STORED_TOPICS
from tutor.store.records import CLASS, AssignedWork, Student
from tutor.store.sealed.student import StudentClass
from tutor.store.set_work import ASSIGNMENT
from tutor.store.store import Store
from tutor.store.sync.hand_in import hand_in_of


@dataclass(frozen=True)
class Task:
    assignment: Assignment
    done: int

    @property
    def finished(self) -> bool:
        return self.done >= self.assignment.count


def assignments_of_the_class(store: Store) -> list[Assignment]:
    """The newest first."""
    stored = (from_json(data) for data in reversed(store.students.facts(CLASS, ASSIGNMENT).values()) if data)
    return [replace(one, class_name=one.class_name and standard_class(one.class_name)) for one in stored]


def selection_for(assignment: Assignment, student_id: str = "") -> Selection:
    if not assignment.templates and not set(assignment.topics) <= set(STORED_TOPICS):
        raise TutorError("homework.newer", title=assignment.title)
    seed = (
        assignment.seed
        if assignment.same_for_all
        else Random(f"{assignment.seed}/{student_id}").getrandbits(48)
    )
    one_topic = len(assignment.topics) == 1 and not assignment.templates
    return Selection(
        topic=assignment.topics[0] if one_topic else None,  # as `--topic` gives it, with the same letters
        topics=assignment.topics,
        level=None if assignment.templates else assignment.level,
        count=assignment.count,
        seed=seed,
        templates=assignment.templates,
        distinct=assignment.distinct or not assignment.templates,
        picks=assignment.picks,
    )


class Homework:
    def __init__(self, store: Store, held: StudentClass | None = None) -> None:
        self._store, self._held = store, held

    def tasks(self, student: Student) -> list[Task]:
        """Those still to do come first, by their due date."""
        students = self._store.students
        opened = (
            text for name, text in students.preferences(student.id).items() if name.startswith(ASSIGNMENT)
        )
        of_the_class = (
            one for one in assignments_of_the_class(self._store) if one.is_for(student.class_name)
        )
        known = {one.id: one for one in (*(from_json(json.loads(text)) for text in opened), *of_the_class)}
        tasks = [
            Task(one, self._store.history.work_on(one.id, one.count).get(student.id, AssignedWork()).done)
            for one in known.values()
        ]
        return sorted(tasks, key=lambda task: (task.finished, task.assignment.due or date.max))

    def task_with_id(self, student: Student, typed: str) -> Task:
        if found := next(
            (one for one in self.tasks(student) if one.assignment.id == typed.strip().lower()), None
        ):
            return found
        raise TutorError("homework.unknown", id=typed)

    def open_file(self, student: Student, path: Path) -> None:
        """It is kept with the preferences, so that nobody can set work for a class by opening a file."""
        assignment = read_assignment(path)
        self._store.students.set_preferences(
            student.id, {f"{ASSIGNMENT}{assignment.id}": json.dumps(as_json(assignment))}
        )

    def hand_in(self, student: Student, path: Path) -> None:
        current = self._store.students.with_id(student.id) or student
        save_output(
            path, self._held.hand_in() if self._held else hand_in_of(self._store.database, current.id)
        )
