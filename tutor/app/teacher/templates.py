"""Installs, switches off and sends out a teacher's templates and words."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tutor.app.outputs import save_output
from tutor.app.teacher.area import TeacherArea
from tutor.authoring.clashes import OnClash, settled
from tutor.authoring.incoming import Verdict, verdict_on, verdicts_on_file
from tutor.authoring.naming import name_of, names_of
from tutor.authoring.shelf import Shelf, shelf_of
from tutor.base.errors import FaultyInput, TutorError
from tutor.questions.checking import SEEDS
from tutor.questions.fixed.bank_ids import named_by
from tutor.questions.fixed.rechecking import remember_verified
from tutor.questions.library import load_library, servable
from tutor.questions.templates.collection import EMPTY, Collection, change_collection, own_collection
from tutor.questions.templates.template_format import TemplateEntry
from tutor.wording.words import Word


def collection(area: TeacherArea) -> Collection:
    return own_collection(area.folder)


def names_in_use(area: TeacherArea) -> dict[str, str]:
    """By id. None if the file is damaged, which must not stop work with the bundled questions."""
    try:
        return names_of(servable(collection(area), area.folder)[0].in_use.entries)
    except TutorError:
        return {}


def shelf(area: TeacherArea, page: int, *, bundled: bool, bank: str = "") -> Shelf:
    own = collection(area)
    return shelf_of(own, servable(own, area.folder)[1], page, bundled=bundled, bank=bank)


def add_file(
    area: TeacherArea, path: Path, words: Path | None, lang: str, on_clash: OnClash = "refuse"
) -> list[Verdict]:
    """All of the file, or none of it if any template has a fault. Raises Clash."""
    incoming, verdicts = verdicts_on_file(path, words, lang, SEEDS, _bundled_ids())
    if any(verdict.exit_status for verdict in verdicts):
        return verdicts
    new_ids: dict[str, str] = {}

    def joined(own: Collection) -> Collection:
        added, renamed = settled(own, incoming, on_clash, _bundled_ids())
        new_ids.update(renamed)
        return own.joined(added)

    change_collection(area.folder, joined)
    remember_verified(incoming.without(incoming.drafts).imported, area.folder)
    return [replace(verdict, name=new_ids.get(verdict.name, verdict.name)) for verdict in verdicts]


def by_name(area: TeacherArea, verdicts: Sequence[Verdict]) -> list[Verdict]:
    """Of templates that have been added."""
    names = names_of(collection(area).entries)
    return [one.called(names.get(one.name, one.name)) for one in verdicts]


def save(area: TeacherArea, entry: TemplateEntry, replacing: str | None, lang: str) -> Verdict:
    """One with a fault is kept as a draft, which no student is given."""
    if entry.id != replacing and entry.id in {*_bundled_ids(), *(one.id for one in collection(area).entries)}:
        raise FaultyInput("authoring.name_taken", name=name_of(entry))
    verdict = verdict_on(entry, lang)
    saved = EMPTY.but(templates=(entry,), drafts=(entry.id,) if verdict.exit_status else ())
    change_collection(area.folder, lambda own: own.without([replacing or entry.id]).joined(saved))
    return verdict


def add_word(area: TeacherArea, name: str, word: Word) -> None:
    change_collection(area.folder, lambda own: own.joined(EMPTY.but(words={name: word})))


def remove_word(area: TeacherArea, name: str) -> None:
    """The templates that use it keep their own copy."""
    change_collection(
        area.folder, lambda own: own.but(words={key: one for key, one in own.words.items() if key != name})
    )


def switch(area: TeacherArea, name: str, *, on: bool) -> None:
    names = _named(name, [one.id for one in (*load_library().templates, *collection(area).entries)])
    change_collection(
        area.folder,
        lambda own: own.but(off=(*(one for one in own.off if one not in names), *([] if on else names))),
    )


def remove(area: TeacherArea, name: str) -> None:
    names = _named(name, [one.id for one in collection(area).entries])
    change_collection(area.folder, lambda own: own.without(names))


def export(area: TeacherArea, path: Path) -> None:
    """A faulty template goes as a draft, or the other computer would refuse the whole file."""
    own = collection(area)
    save_output(path, own.but(drafts=servable(own.but(off=()), area.folder)[0].drafts).text.encode())


def _named(name: str, known: Sequence[str]) -> list[str]:
    """A bank stands for its questions."""
    names = named_by(name, known)
    if names[0] not in known:
        raise TutorError("templates.no_such_template", name=name)
    return names


def _bundled_ids() -> set[str]:
    return {source.id for source in load_library().sources}
