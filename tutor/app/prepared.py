"""The settings that a teacher has prepared for a student. The student's own choices win over them."""

from tutor.app.settings import Settings
from tutor.base.messages import LANGUAGES
from tutor.store.sealed.forwarding import PREPARED
from tutor.store.store import Store


def prepared_for(store: Store, student_id: str) -> dict[str, str]:
    said = store.students.facts(student_id, PREPARED).get("")
    return {name: str(value) for name, value in said.items()} if isinstance(said, dict) else {}


def allowed_to(store: Store, student_id: str) -> Settings:
    """In a test, where extra time and a calculator are the teacher's to give."""
    return Settings(LANGUAGES[0]).updated(prepared_for(store, student_id))
