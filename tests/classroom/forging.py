"""Records that a student could write with a changed program, under their own key."""

from uuid import uuid4

from tutor.store.sealed.letters import letter_in, written
from tutor.store.sync.parcel import Fact, Skip
from tutor.store.sync.vault import Record


def _latest_letter(held):
    [key] = held.keys().values()
    own = [letter_in(key.open(record)) for _, record in held.vault.records(key.box, signed=False)]
    letter = max(own, key=lambda one: len(one.attempts))
    letter.stream, letter.count = uuid4().hex, 1
    return key, letter


def rewritten_by(held, kind):
    """The same answers made right, or a meeting with the same question long before."""
    key, letter = _latest_letter(held)
    [showing] = letter.showings
    for attempt in letter.attempts:
        attempt.correct = True
    if kind == "backdate":
        showing.id, showing.mode, letter.attempts = str(uuid4()), "exam", []
        letter.skips = [Skip(showing_id=showing.id, skipped_at=showing.shown_at.replace(year=2020))]
    return [Record(key.box, key.seal(written(letter, (), None, key.box)))]


def forged_by(held, kind, victim_id, victims_record, victims_keys):
    """The victim's ids are taken as known, as they are to anyone who read a first-release folder."""
    (key, letter), [victims_key] = _latest_letter(held), victims_keys.values()
    showing = letter.showings[0]
    if kind in ("frame", "attach"):  # more wrong answers, in the victim's name or on the victim's showing
        theirs = letter_in(victims_key.open(victims_record)).showings[0].id
        showing.id, showing.student_id = (
            (str(uuid4()), victim_id) if kind == "frame" else (theirs, held.student_id)
        )
        for attempt in letter.attempts:
            attempt.id, attempt.showing_id, attempt.number = str(uuid4()), showing.id, attempt.number + 5
    else:
        said = (
            (victim_id, "name", '"Nobody"') if kind == "rename" else ("class", f"erased/{victim_id}", "true")
        )
        fields = dict(zip(("subject", "name", "value"), said, strict=True))
        letter.facts = [Fact(id=str(uuid4()), at=showing.shown_at.replace(year=3000), **fields)]
    plain = written(letter, (), None, key.box)
    as_if_signed = plain[:1] + b"T" + bytes(64) + plain[2:]
    return [Record(key.box, key.seal(one)) for one in (plain, as_if_signed)]
