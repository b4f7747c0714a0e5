"""Signing in to a class, and the teacher's readings of it, through a real folder.

    python -m benchmarks.sealed_class [--times 10]

As in a lab, each question has a file of its own, with a record for its showing and one for each attempt.
Signing in and unlocking include Argon2id. Exits 1 if an aim is missed at the usual size.
"""

import argparse
import os
import sys
import tempfile
import time
from hashlib import sha256
from itertools import cycle
from pathlib import Path
from random import Random
from uuid import uuid4

from tutor.app.services import Services
from tutor.app.teacher import cards, results, roster
from tutor.base.clock import system_clock
from tutor.model.selection import Selection
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream
from tutor.reports.classroom.scope import Scope
from tutor.rosters.model import Entry
from tutor.store import question_json
from tutor.store.sealed.letters import Letter, Private, written
from tutor.store.sync import parcel
from tutor.store.sync.bundles import bundled

PASSWORD = "otter maple drum anchor"
BOOKMARK = "x" * 600


def computer(root, name):
    return Services(root / name, system_clock, Random(1))


def practise(box, key, student_id, attempts, questions):
    """Two attempts at two questions in five."""
    stream, count, done, now = uuid4().hex, 0, 0, system_clock()
    for number, (question, body) in enumerate(cycle(questions)):
        if done >= attempts:
            return
        shown = parcel.Showing(
            **{"id": str(uuid4()), "student_id": student_id, "quiz_id": student_id, "mode": "practice"},
            **{"assignment": None, "question_digest": body.digest, "question_id": uuid4().hex[:16]},
            **{"template": question.template, "topic": question.topic, "level": question.level},
            **{"options": 5, "plain": False, "traps": "", "shown_at": now},
        )
        place = Private(name=f"bookmark/{student_id}", clock=number, value=f'["quiz", 0, "{BOOKMARK}"]')
        letters = [({"digests": [body.digest], "private": [place]}, [body])]
        tried = []
        for right in (False, True) if number % 5 < 2 else (True,):
            answer = {
                "choice": (question.key + (not right)) % 5,
                "correct": right,
                "mistake": None,
                "hints": 0,
            }
            when = {"answered_at": now, "milliseconds": 9000}
            tried.append(
                parcel.Attempt(id=str(uuid4()), showing_id=shown.id, number=len(tried) + 1, **answer, **when)
            )
            letters.append(({"attempts": list(tried)}, []))
        records = []
        for parts, bodies in letters:
            count += 1
            records.append(
                key.seal(
                    written(
                        Letter(stream=stream, count=count, showings=[shown], **parts), bodies, None, key.box
                    )
                )
            )
        (box / f"{uuid4().hex}.sealed").write_bytes(bundled(records))
        done += len(tried)


def make_class(root, students, attempts, questions):
    (root / "share").mkdir(parents=True)
    os.environ["TUTOR_CLASS_FOLDER"] = str(root / "share")
    services = computer(root, "teacher")
    held = services.founding.found(services.founding.survey(services.sharing.link), PASSWORD, None).held
    area = services.class_teacher().enter(held)
    roster.apply(area, [Entry(f"Student {number}", "", "5A", number) for number in range(students)])
    code, keys = cards.card_of(area, area.store.students.all()[0]).code, held.keyring().keys
    services.close()
    for student_id, [key] in keys.items():
        practise(root / "share" / "logic-tutor-sealed" / key.box, key, student_id, attempts, questions)
    if hasattr(os, "sync"):  # or the first commit would wait for all these files to reach the disk
        os.sync()
    return code


def timed(services, job):
    began = time.perf_counter()
    found = job(services)
    seconds = time.perf_counter() - began
    services.close()
    return seconds, found


def sign_in(code):
    def job(services):
        holder = services.cards.sign_in(code)
        return len(holder.held.store.history.encounters(holder.student.id, sys.maxsize, 0))

    return job


def read(services):
    return results.of_class(services.teacher.unlock(PASSWORD), Scope()).figures.questions


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, nargs="*", default=[1], help="sizes, as multiples of the usual")
    questions = []
    for question in question_stream(load_library(), Selection(count=130, seed=1), "it"):
        text = question_json.encode(question)
        body = parcel.Body(digest=sha256(text.encode()).hexdigest(), version=question_json.VERSION, body=text)
        questions.append((question, body))
    missed, usual = False, {}
    print("| Step | Size | Questions found | Seconds | Against the usual size |\n|---|---|---|---|---|")
    for times in parser.parse_args().times:
        with tempfile.TemporaryDirectory() as folder:
            one, many = Path(folder) / "one", Path(folder) / "many"
            code = make_class(one, 1, 5000 * times, questions)
            steps = {
                ("signing in, on a new computer", 2): timed(computer(one, "pc"), sign_in(code)),
                ("signing in again", 2): timed(computer(one, "pc"), sign_in(code)),
            }
            make_class(many, 30 * times, 1000, questions)
            steps["the teacher's first reading", 20] = timed(computer(many, "teacher"), read)
            steps["a later one, after unlocking", 1] = sorted(
                timed(computer(many, "teacher"), read) for _ in range(3)
            )[1]
            services = computer(many, "teacher")
            area = services.teacher.unlock(PASSWORD)
            steps["a later one, while unlocked", 1] = timed(
                services,
                lambda _, area=area: (area.refresh(), results.of_class(area, Scope()).figures.questions)[1],
            )
        for (name, aim), (seconds, found) in steps.items():
            ratio = seconds / usual.setdefault(name, seconds)
            print(f"| {name} | ×{times} | {found} | {seconds:.2f} | {ratio:.1f} |")
            missed |= times == 1 and seconds > aim
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
