"""Writes answers of a chosen kind to a store."""

from dataclasses import replace
from uuid import uuid4

from tests.store.samples import KEY, NOON, sample_question
from tutor.store.log import insert_attempt, insert_showing, insert_skip
from tutor.store.records import Attempt, Showing


def enrol(store, *names, class_name="5A", **said):
    with store.students.changing(NOON) as roll:
        return [roll.add(name=name, class_name=class_name, **said) for name in names]


def question_with(*mistakes, **kind):
    """One wrong option for each mistake, in this order, around the key."""
    question, named = sample_question(**kind), iter(mistakes or ["converse"] * 4)
    options = question.options[: len(mistakes) + 1 if mistakes else None]
    return replace(
        question, options=tuple(one if one.correct else replace(one, mistake=next(named)) for one in options)
    )


def answer(store, student, *goes, question=None, when=NOON, mode="practice"):
    """Each go is the choices of one showing, of a new question of that kind. With none, it is skipped."""
    question = question or sample_question()
    with store.database.writing() as connection:
        for choices in goes:
            showing = Showing(str(uuid4()), student.id, "quiz", mode, replace(question, id=uuid4().hex), when)
            insert_showing(connection, showing)
            for choice in choices:
                option = question.options[choice]
                attempt = Attempt(
                    str(uuid4()), showing.id, choice, option.correct, option.mistake, when, 45_000
                )
                insert_attempt(connection, attempt)
            if not choices:
                insert_skip(connection, showing.id, when)


def score(store, student, right, total, **more):
    answer(store, student, *[[KEY]] * right, *[[0]] * (total - right), **more)
