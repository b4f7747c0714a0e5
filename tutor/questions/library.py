"""Everything that questions can be made from."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tutor.base.bundled import bundled
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.json_file import faults_in, read_model
from tutor.model.selection import IMPORTED
from tutor.questions.fixed.bank_ids import by_bank
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.fixed.form import form_of
from tutor.questions.fixed.rechecking import rechecked
from tutor.questions.formulas.sketch import Sketch
from tutor.questions.kit.form import Form
from tutor.questions.source import Source
from tutor.questions.templates.collection import Collection, own_collection
from tutor.questions.templates.template import Template, TemplateReader
from tutor.questions.templates.template_format import FORMAT, TemplateEntry
from tutor.questions.topics import BUILT_IN
from tutor.wording.lexicon import Lexicon, load_lexicon


@dataclass(frozen=True)
class Library:
    lexicon: Lexicon
    templates: tuple[Template, ...]
    fixed: tuple[Form, ...] = ()
    problems: tuple[TutorError, ...] = ()  # why some of the teacher's templates are not in it

    @property
    def sources(self) -> tuple[Source, ...]:
        return (*BUILT_IN, *self.templates, *self.fixed)

    @property
    def imported(self) -> tuple[Form, ...]:
        """The fixed questions that have been given no topic."""
        return tuple(one for one in self.fixed if one.topic == IMPORTED)

    def bank(self, name: str) -> tuple[str, ...]:
        """The ids of its questions, if there is such a bank."""
        return tuple(by_bank(one.id for one in self.fixed).get(name, ()))

    def with_own(self, own: Collection) -> "Library":
        """One of a teacher's replaces a bundled one of a later release that happens to have its id."""
        left_out = {*own.off, *own.drafts}
        made = [
            source_of(entry, self.lexicon, installed=True)
            for entry in own.entries
            if entry.id not in left_out
        ]
        left_out.update(entry.id for entry in own.entries)
        templates = (
            *(one for one in self.templates if one.id not in left_out),
            *(one for one in made if isinstance(one, Template)),
        )
        fixed = (
            *(one for one in self.fixed if one.id not in left_out),
            *(one for one in made if isinstance(one, Form)),
        )
        return replace(self, templates=templates, fixed=fixed)


def source_of(
    entry: TemplateEntry | FixedEntry, lexicon: Lexicon, *, installed: bool = False
) -> Template | Form:
    if isinstance(entry, FixedEntry):
        return form_of(entry)
    return TemplateReader(entry, lexicon, installed=installed).template()


def library_in(folder: Path) -> Library:
    """The bundled templates and the teacher's, less those that are switched off or cannot be used."""
    try:
        own = own_collection(folder)
    except TutorError as damage:
        return replace(load_library(), problems=(damage,))
    return library_with(own, folder)


def library_with(own: Collection, folder: Path) -> Library:
    sound, faulty = servable(own, folder)
    problems = (
        (TutorError("templates.left_out", count=len(faulty), names=", ".join(faulty)),) if faulty else ()
    )
    return replace(load_library().with_own(sound), problems=problems)


def servable(own: Collection, folder: Path) -> tuple[Collection, list[str]]:
    """The collection with its faulty templates as drafts, and the ids of those."""
    if not (in_use := own.in_use).entries:
        return own, []
    imported, faulty = rechecked(in_use.imported, folder)
    for entry in in_use.but(imported=tuple(imported)).entries:
        try:
            source_of(entry, load_library().lexicon, installed=True)
        except FaultyInput:
            faulty.append(entry.id)
    return own.but(imported=tuple(imported), drafts=(*own.drafts, *faulty)), faulty


def template_paths() -> list[Path]:
    return sorted(bundled("templates").glob("*/*.json"), key=lambda path: path.stem)


@cache
def load_library() -> Library:
    lexicon = load_lexicon()
    return Library(lexicon, tuple(_bundled_template(path, lexicon) for path in template_paths()))


def _bundled_template(path: Path, lexicon: Lexicon) -> Template:
    entry = read_model(path, TemplateEntry, FORMAT)

    def read() -> Sketch:
        with faults_in(path):
            return TemplateReader(entry, lexicon).template().sketch

    return Template(entry.id, entry.topic, (entry.level,), read)
