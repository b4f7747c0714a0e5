"""A question written out by hand, with a picture of every kind, and a short history around it."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

from sqlalchemy import select

from tutor.model.feedback import Check, Checks, Feedback, Pictures, ScenarioRecord
from tutor.model.picture import (
    Fact,
    FactCards,
    Individual,
    IndividualTable,
    RelationGraph,
    SetDiagram,
    Speaker,
    SpeakerCards,
)
from tutor.model.question import Line, Option, Passage, Question
from tutor.store.outcomes import COUNTED
from tutor.store.records import Attempt, Showing, Tally
from tutor.store.schema import outcomes

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
ADA, NICCOLO = Individual("Ada", invented=False), Individual("Niccolò", invented=True)
PICTURES = (
    SetDiagram(("violinisti", "puntuali"), ((), (1,), (0, 1)), ((ADA, (1,)), (NICCOLO, ())), "nessuno", "*"),
    SpeakerCards((Speaker("Ada", True, "sincera", "Sono puntuale.", "frase vera"),)),
    FactCards((Fact("Ada è puntuale.", True, "vero"),)),
    IndividualTable(("violinista", "puntuale"), ((ADA, (False, True)),), "sì", "no", "*"),
    RelationGraph(((ADA, ("puntuale",)), (NICCOLO, ())), ((0, 1),), False, "conosce", "*"),
)
KEY = 2


def sample_question(topic="syllogisms", level=1, template="violinists"):
    """Each is a new question to whoever meets it."""
    options = tuple(
        Option(
            f"Risposta {position}.",
            position == KEY,
            Feedback.of(
                "Guarda questo caso",
                Pictures((picture,), ("Ada è puntuale.",)),
                Checks("", (Check("1", "Tutti i violinisti sono puntuali.", True, "vera"),)),
                scenario=ScenarioRecord(("ada",), ("Punctual(ada)",)),
            ),
            formula="Violinist(ada)",
            mistake=None if position == KEY else "converse",
        )
        for position, picture in enumerate(PICTURES)
    )
    passage = Passage("Si sa che:", (Line("1", "Tutti i violinisti sono puntuali."),))
    premises = ("∀x (Violinist(x) → Punctual(x))",)
    return Question(
        uuid4().hex, template, topic, level, "follows", "it", (passage,), "Che cosa segue?", options, premises
    )


def record(store, student, choices, question=None, minute=0):
    """Stores one showing with an attempt for each choice."""
    question, now = question or sample_question(), NOON + timedelta(minutes=minute)
    showing = Showing(str(uuid4()), student.id, str(uuid4()), "practice", question, now)
    store.log.add_showing(showing)
    for choice in choices:
        option = question.options[choice]
        store.log.add_attempt(
            Attempt(str(uuid4()), showing.id, choice, option.correct, option.mistake, now, 900)
        )
    return showing


def new_student(store, name="Giulia"):
    [student] = store.students.named_or_new(name, NOON)
    return student


def tally_of(store, student_id):
    """Of first meetings, as the teacher's figures count them."""
    columns = outcomes.c["first_try", "failed_attempts", "options"]
    query = select(*columns).where(outcomes.c.student_id == student_id, COUNTED, ~outcomes.c.redone)
    with store.database.reading() as connection:
        return sum((Tally.of(*row) for row in connection.execute(query)), Tally())


def tally_by_student(store):
    tallies = {student.id: tally_of(store, student.id) for student in store.students.all()}
    return {student_id: tally for student_id, tally in tallies.items() if tally.questions}
