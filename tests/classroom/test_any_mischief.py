"""Any mix of deletions, restores and forgeries leaves the teacher with exactly the honest work in sight."""

import shutil
from random import Random
from uuid import uuid4

import pytest
from sqlalchemy import select

from tests.classroom.places import Folder, restore
from tests.depth import THOROUGH
from tests.store.samples import KEY, record
from tutor.base.clock import system_clock
from tutor.store.schema import attempts, showings
from tutor.store.sealed.keys import ClassKey, new_secret
from tutor.store.sealed.letters import letter_in, written
from tutor.store.sealed.student import Pass, StudentClass
from tutor.store.sealed.teacher import TeacherClass
from tutor.store.sync.bundles import bundled, unbundled
from tutor.store.sync.exchange import Exchange
from tutor.store.sync.folder import ClassFolder
from tutor.store.sync.vault import Record, Vault


class World:
    def __init__(self, root, rng):
        self.root, self.rng, self.place, self.key = root, rng, Folder(root / "share"), ClassKey(new_secret())
        teacher = self.open_teacher("teacher")
        with teacher.store.students.changing(system_clock()) as roll:
            self.students = [roll.add(name=name, listed=True) for name in ("Ada", "Bea", "Cheat")]
        self.keys = {one: keys[0] for one, keys in teacher.keyring().keys.items()}
        self.exchange(teacher)
        self.backups, self.honest, self.in_sight = [self.place.files()], {}, set()

    def open_teacher(self, name):
        return TeacherClass(Vault(self.root / name, self.key.public), system_clock, self.key)

    def exchange(self, held):
        with ClassFolder(self.place.path).connect() as link:
            held.exchange(Exchange(held.vault, link, "share"))
        with held.database.reading() as connection:
            work = set(
                map(tuple, connection.execute(select(showings.c.student_id, attempts.c.id).join(attempts)))
            )
        held.close()
        return work

    def practise(self):
        student, computer = self.rng.choice(self.students[:2]), self.root / f"pc{self.rng.randrange(3)}"
        if self.rng.random() < 0.3:
            shutil.rmtree(computer, ignore_errors=True)
        key = self.keys[student.id]
        said = Pass(
            student=student.id, name=student.name, key=key.secret.hex(), teacher=self.key.public.hex()
        )
        held = StudentClass(Vault(computer, self.key.public), system_clock, Record("card", b"x"), said)
        record(held.store, student, [KEY])
        *_, (_, data) = held.vault.records(key.box)
        self.honest[student.id, letter_in(key.open(data)).attempts[0].id] = key.box, data
        self.exchange(held) if self.rng.random() < 0.8 else held.close()

    def read(self):
        files = self.place.files()
        self.in_sight |= {
            work
            for work, (box, data) in self.honest.items()
            if any(its == box and data in text for (its, _), text in files.items())
        }
        assert self.exchange(self.open_teacher("teacher")) == self.in_sight

    def meddle(self):
        rng, files = self.rng, self.place.files()
        self.backups.append(files)
        if not files:
            return
        ((box, name), data), ((other_box, other), its) = (rng.choice(sorted(files.items())) for _ in range(2))
        match rng.randrange(8):
            case 0:
                self.place.delete(box, name)
            case 1:
                self.place.wipe()
            case 2:
                restore(self.place, rng.choice(self.backups))
            case 3:
                self.place.put(box, name, data[: rng.randrange(len(data) + 1)])
            case 4:
                self.place.put(box, name, data[:-1] + bytes(sign ^ 1 for sign in data[-1:]))
            case 5:
                self.place.put(box, name, its)
                self.place.put(other_box, other, data)
            case 6:
                records = unbundled(data)[0]
                self.place.put(other_box, f"{uuid4()}.sealed", bundled(rng.sample(records, len(records))))
            case 7 if self.honest:  # a classmate's answer under new ids, sealed with the cheat's own key
                (victim, _), (box, data) = rng.choice(list(self.honest.items()))
                letter, cheat = letter_in(self.keys[victim].open(data)), self.keys[self.students[2].id]
                letter.attempts[0].id, letter.attempts[0].number = str(uuid4()), 2
                forged = bundled([cheat.seal(written(letter, (), None, cheat.box))])
                self.place.put(rng.choice([box, cheat.box]), f"{uuid4()}.sealed", forged)


@pytest.mark.parametrize("seed", range(60 if THOROUGH else 5))
def test_the_teacher_holds_exactly_the_honest_work_that_could_be_seen(tmp_path, seed):
    world = World(tmp_path, rng := Random(seed))
    for step in rng.choices([world.practise, world.meddle, world.read], [3, 5, 2], k=40):
        step()
    world.read()

    assert world.in_sight
    assert world.exchange(world.open_teacher("second")) == world.in_sight  # so all of it has been put back
