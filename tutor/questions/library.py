"""Everything that questions can be made from."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tutor.base.bundled import bundled
from tutor.base.entry import from_json
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.json_file import faults_in, read_model
from tutor.model.selection import PUZZLE_TOPICS
from tutor.questions.collection import Collection, own_collection
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.fixed.form import form_of
from tutor.questions.fixed.rechecking import rechecked
from tutor.questions.formulas.families import all_families
from tutor.questions.formulas.sketch import Sketch, Source
from tutor.questions.formulas.template import Template, TemplateReader
from tutor.questions.formulas.template_format import FORMAT, TemplateEntry
from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.catalogue import puzzle_family, puzzle_forms
from tutor.wording.lexicon import Lexicon, load_lexicon

AnySource = Source | PuzzleFamily | Form


@dataclass(frozen=True)
class Library:
    lexicon: Lexicon
    templates: tuple[Template, ...]
    imported: tuple[Form, ...] = ()
    problems: tuple[TutorError, ...] = ()  # why some of the teacher's templates are not in it

    @property
    def sources(self) -> tuple[AnySource, ...]:
        return (*built_in_families(), *puzzle_forms(), *self.templates, *self.imported)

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
        imported = (
            *(one for one in self.imported if one.id not in left_out),
            *(one for one in made if isinstance(one, Form)),
        )
        return replace(self, templates=templates, imported=imported)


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


@cache
def family_of(topic: str) -> Source | PuzzleFamily:
    if topic in PUZZLE_TOPICS:
        return puzzle_family(topic)
    return next(family for family in all_families() if family.topic == topic)


def built_in_families() -> tuple[Source | PuzzleFamily, ...]:
    """One for each topic."""
    return (*all_families(), *map(puzzle_family, PUZZLE_TOPICS))


def template_paths() -> list[Path]:
    return sorted(bundled("templates").glob("*/*.json"), key=lambda path: path.stem)


@cache
def load_library() -> Library:
    lexicon = load_lexicon()
    return Library(lexicon, tuple(_bundled_template(path, lexicon) for path in template_paths()))


def _bundled_template(path: Path, lexicon: Lexicon) -> Template:
    try:
        entry = from_json(TemplateEntry, path.read_bytes())
    except ValueError:  # one that is still being written: the slower reader names its fault
        entry = read_model(path, TemplateEntry, FORMAT)

    def read() -> Sketch:
        with faults_in(path):
            return TemplateReader(entry, lexicon).template().sketch

    return Template(entry.id, entry.topic, (entry.level,), read)
