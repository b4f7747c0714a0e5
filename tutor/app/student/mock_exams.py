"""Starts, keeps and marks mock exams. Answers enter the log at the end, once they cannot change."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from random import Random
from uuid import uuid4

from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.model.exam import ExamKind, Mark, Result, Scoring, Sitting
from tutor.questions.library import library_in
from tutor.questions.mock_exam import read_exam_file
from tutor.questions.stream import question_stream
from tutor.store.failures import NotArrived
from tutor.store.records import Attempt, Showing, Student
from tutor.store.store import Store


class MockExams:
    def __init__(self, store: Store, folder: Path, clock: Clock, random: Random) -> None:
        self._store, self._folder, self._clock, self._random = store, folder, clock, random

    def presets(self) -> tuple[ExamKind, ...]:
        return read_exam_file(self._folder)[0].choices

    def problem(self) -> TutorError | None:
        """Why the teacher's presets are not the ones on offer."""
        return read_exam_file(self._folder)[1]

    def start(self, student: Student, kind: ExamKind, seconds: int | None, lang: str) -> Sitting:
        """An unfinished exam is taken up instead, so that its answers are never lost."""
        if unfinished := self.unfinished(student):
            return unfinished
        selection = read_exam_file(self._folder)[0].selection(kind, self._random.getrandbits(48))
        questions = tuple(question_stream(library_in(self._folder), selection, kind.language or lang))
        digests = self._store.log.keep(questions)
        marks = (Mark(),) * len(questions)
        sitting = Sitting(str(uuid4()), kind.name, questions, digests, marks, seconds, scoring=kind.scoring)
        self.save(student, sitting)
        return sitting

    def save(self, student: Student, sitting: Sitting) -> None:
        body = {**vars(sitting), "questions": None, "marks": [asdict(mark) for mark in sitting.marks]}
        self._store.bookmarks.put(student.id, "exam", sitting.id, body | {"scoring": asdict(sitting.scoring)})

    def unfinished(self, student: Student) -> Sitting | None:
        # A second window may have saved one again after the first had handed it in.
        finished = {result.id for result in self.results(student)}
        body = next(
            (one for one in self._store.bookmarks.all(student.id, "exam") if one["id"] not in finished), None
        )
        if body is None:
            return None
        try:
            questions = self._store.history.questions_kept(body["digests"])
        except NotArrived:
            return None
        restored = {
            "questions": tuple(questions),
            "digests": tuple(body["digests"]),
            "scoring": Scoring(**body.get("scoring", {})),
            "marks": tuple(map(Mark.read, body["marks"])),
        }
        return Sitting(**{**body, **restored})

    def finish(self, student: Student, sitting: Sitting) -> Result:
        self._store.exams.add(
            sitting.name, sitting.scoring, self._clock(), list(self._items(student, sitting))
        )
        return next(result for result in self.results(student) if result.id == sitting.id)

    def results(self, student: Student) -> list[Result]:
        return self._store.exams.results(student.id)

    def _items(self, student: Student, sitting: Sitting) -> Iterator[tuple[Showing, Attempt | None, Mark]]:
        now = self._clock()
        for question, mark in zip(sitting.questions, sitting.marks, strict=True):
            showing, attempt = Showing(str(uuid4()), student.id, sitting.id, "exam", question, now), None
            if mark.choice is not None:
                option = question.options[mark.choice]
                attempt = Attempt(
                    str(uuid4()),
                    showing.id,
                    mark.choice,
                    option.correct,
                    option.mistake,
                    now,
                    mark.milliseconds,
                )
            yield showing, attempt, mark
