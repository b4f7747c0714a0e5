"""A student's own questions: the model that they have chosen, and the questions that they have saved.

Both are kept with the preferences, which never leave the computer and are erased with the student.
The key is not among them: it is never written anywhere.
"""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any
from uuid import uuid4

from pydantic import TypeAdapter, ValidationError

from tutor.app.classes.entry import Classes
from tutor.app.classes.sharing import Sharing
from tutor.assistant.memory import Memory
from tutor.base.errors import TutorError
from tutor.store.records import CLASS, Student
from tutor.store.sealed.forwarding import MODEL_SWITCH
from tutor.store.store import Store

FORMAT = 1
MAX_SAVED = 100
_SERVICE = "own-question-model"
_SAVED = "own-question/"


@dataclass(frozen=True)
class Service:
    """Stored only once the student has agreed to what is sent there."""

    url: str
    model: str
    seconds: int


@dataclass(frozen=True)
class Saved:
    id: str
    memory: Memory


def model_is_allowed(store: Store) -> bool:
    return store.students.facts(CLASS, MODEL_SWITCH).get("") is not False


class OwnQuestions:
    def __init__(self, store: Store, sharing: Sharing, classes: Classes) -> None:
        self._store, self._sharing, self._classes = store, sharing, classes

    def model_is_allowed(self) -> bool:
        """With no card, any class at this computer's place can forbid it."""
        said = () if self._sharing.opened else self._classes.notices().values()
        return model_is_allowed(self._store) and all(one.get(MODEL_SWITCH) is not False for one in said)

    def require_model_allowed(self, *, afresh: bool = False) -> None:
        """`afresh` first asks the class, since the teacher may just have changed their mind."""
        if afresh:
            self._sharing.bring_in()
        if not self.model_is_allowed():
            raise TutorError("assistant.switched_off")

    def service(self, student: Student) -> Service | None:
        with suppress(TypeError):
            return Service(**self._body(self._store.students.preferences(student.id).get(_SERVICE, "")))
        return None

    def set_service(self, student: Student, service: Service | None) -> None:
        self._put(student, _SERVICE, asdict(service) if service else None)

    def saved(self, student: Student) -> list[Saved]:
        """The newest first. One that a later release wrote is left alone, and not shown."""
        adapter, found = TypeAdapter(Memory), []
        for name, text in self._store.students.preferences(student.id).items():
            if name.startswith(_SAVED):
                with suppress(ValidationError):
                    found.append(Saved(name.removeprefix(_SAVED), adapter.validate_python(self._body(text))))
        return sorted(found, key=lambda one: one.id, reverse=True)

    def save(self, student: Student, memory: Memory, replacing: str | None = None) -> str:
        """Gives its id."""
        ids = [one.id for one in self.saved(student)]
        if replacing not in ids and len(ids) >= MAX_SAVED:
            raise TutorError("assistant.saved.too_many", limit=MAX_SAVED)
        # A number for the order, then enough to stay apart if two profiles are merged.
        saved_id = replacing or f"{int(ids[0].partition('-')[0]) + 1 if ids else 1:06}-{uuid4().hex[:8]}"
        self._put(student, _SAVED + saved_id, asdict(memory))
        return saved_id

    def delete(self, student: Student, saved_id: str) -> None:
        self._put(student, _SAVED + saved_id, None)

    def _put(self, student: Student, name: str, body: dict[str, Any] | None) -> None:
        text = json.dumps({"format": FORMAT, "body": body}) if body else ""
        self._store.students.set_preferences(student.id, {name: text})

    @staticmethod
    def _body(text: str) -> Any:
        stored = json.loads(text or "{}")
        return stored["body"] if stored.get("format") == FORMAT else None
