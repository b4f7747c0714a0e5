"""Previews and imports a bank of fixed questions, and saves one that was typed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from tutor.app.teacher.area import TeacherArea
from tutor.authoring.clashes import OnClash, settled
from tutor.authoring.incoming import Verdict, verdict_on
from tutor.authoring.naming import name_of
from tutor.authoring.own_question import OwnQuestion, identity_of
from tutor.banks.bank import Bank, Place
from tutor.banks.reading import is_bank, read_bank
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.messages import Message
from tutor.base.textfile import read_bytes
from tutor.model.selection import IMPORTED
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.templates.collection import EMPTY, Collection, change_collection, own_collection


@dataclass(frozen=True)
class Arrival:
    place: Place
    entry: FixedEntry  # under the id of the installed one, if there is one
    state: Literal["new", "known", "changed"]

    @property
    def line(self) -> Message:
        """With its key, for the teacher to check."""
        entry = self.entry
        key = Message("banks.its_key", letter=entry.exact, text=" ".join(entry.options[entry.exact].split()))
        return replace(self.place, start=entry.text).says(key)


@dataclass(frozen=True)
class Preview:
    bank: Bank
    arrivals: list[Arrival]

    def those(self, state: str) -> list[Arrival]:
        return [one for one in self.arrivals if one.state == state]

    @property
    def faults(self) -> list[Message]:
        return _placed(self.bank.faults)

    @property
    def notes(self) -> list[Message]:
        return _placed(self.bank.notes)

    @property
    def summary(self) -> Message:
        counts = {state: len(self.those(state)) for state in ("new", "known", "changed")}
        return Message("banks.summary", unread=len(self.bank.faults), **counts)


def preview(area: TeacherArea, path: Path, lang: str) -> Preview:
    bank = read_bank(path, lang)
    return Preview(bank, _arrivals(bank, own_collection(area.folder)))


def add_bank(area: TeacherArea, bank: Bank, topic: str | None, on_clash: OnClash) -> list[str]:
    """The ids of those added or replaced. A `topic` is given to all, the ones already here too."""
    added: list[str] = []

    def joined(own: Collection) -> Collection:
        arrivals = _arrivals(bank, own)
        if topic:
            known = {one.entry.id for one in arrivals if one.state == "known"}
            own = own.but(
                imported=tuple(replace(one, topic=topic) if one.id in known else one for one in own.imported)
            )
        wanted = ("new",) if on_clash == "refuse" else ("new", "changed")
        entries = (
            replace(one.entry, topic=topic or one.entry.topic) for one in arrivals if one.state in wanted
        )
        incoming, _ = settled(own, EMPTY.but(imported=tuple(entries)), on_clash, ())
        added.extend(one.id for one in incoming.imported)
        return own.joined(incoming).but(off=own.off)

    change_collection(area.folder, joined)
    return added


def verdicts_on_bank(path: Path, lang: str) -> list[Verdict] | None:
    """For `tutor check`. None if the file is not a bank."""
    try:
        if not is_bank(path):
            return None
        bank = read_bank(path, lang)
    except TutorError as refusal:
        return [Verdict(str(path), refusal=refusal)]
    faults = (FaultyInput("templates.in_file", path=path, fault=one) for one in _placed(bank.faults))
    return [
        *(verdict_on(entry, lang, 1, str(path)) for _, entry in bank.questions),
        *(Verdict(str(path), refusal=fault) for fault in faults),
    ]


def save_question(
    area: TeacherArea, question: OwnQuestion, bank: str, replacing: str | None, *, passage_of: str = ""
) -> None:
    """An edit keeps the id. The questions whose passage is `passage_of` take this one's."""
    entry = question.entry(bank)
    if entry.picture and not entry.picture.description:
        raise FaultyInput("banks.no_description")

    def changed(one: FixedEntry) -> FixedEntry:
        if one.id == replacing:
            return replace(entry, id=one.id)
        return replace(one, passage=entry.passage) if passage_of and one.passage == passage_of else one

    def joined(own: Collection) -> Collection:
        identity = identity_of(entry)
        twins = [one.id for one in own.imported if identity_of(one) == identity]
        if twins and replacing not in twins:
            raise FaultyInput("banks.exists", name=name_of(entry))
        own = own.but(imported=tuple(map(changed, own.imported)))
        if any(one.id == replacing for one in own.imported):
            return own
        return own.joined(settled(own, EMPTY.but(imported=(entry,)), "keep-both", ())[0])

    change_collection(area.folder, joined)


def sharing(area: TeacherArea, passage: str) -> int:
    """How many questions have this passage."""
    return sum(one.passage == passage for one in own_collection(area.folder).imported) if passage else 0


def picture_in(path: Path) -> str:
    from tutor.pictures.bitmaps import MAX_FILE_BYTES, bitmap_of  # noqa: PLC0415, as it loads Qt

    return bitmap_of(read_bytes(path, MAX_FILE_BYTES)).data


def _arrivals(bank: Bank, own: Collection) -> list[Arrival]:
    """One that has been edited here is found by its id."""
    by_id = {one.id: one for one in own.imported}
    by_identity = {identity_of(one): one for one in own.imported[::-1] if one.literal}
    arrivals = []
    for place, entry in bank.questions:
        same = by_identity.get(identity_of(entry))
        if (installed := same or by_id.get(entry.id)) is None:
            arrivals.append(Arrival(place, entry, "new"))
            continue
        topic = installed.topic if entry.topic == IMPORTED else entry.topic
        entry = replace(entry, id=installed.id, topic=topic)
        arrivals.append(Arrival(place, entry, "known" if same and _said(entry) <= _said(same) else "changed"))
    return arrivals


def _said(entry: FixedEntry) -> set[tuple[str, ...]]:
    """A bank that says nothing more of a question than is installed changes nothing."""
    return {
        ("key", entry.options.get(entry.exact, "")),
        ("topic", entry.topic),
        *([("solution", entry.solution)] if entry.solution else []),
        *(("feedback", entry.options.get(letter, ""), text) for letter, text in entry.feedback.items()),
    }


def _placed(remarks: Iterable[tuple[Place, Message]]) -> list[Message]:
    return [place.says(what) for place, what in remarks]
