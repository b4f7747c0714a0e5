"""Everything that questions can be made from."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutor.bundled import bundled
from tutor.puzzles import clues, values
from tutor.puzzles.form import Form, PuzzleFamily, families_of
from tutor.quiz.families import all_families
from tutor.quiz.sketch import Source
from tutor.quiz.template import Template
from tutor.quiz.template_file import read_template
from tutor.wording.lexicon import Lexicon, load_lexicon

AnySource = Source | PuzzleFamily | Form


@dataclass(frozen=True)
class Library:
    lexicon: Lexicon
    families: tuple[Source, ...]
    templates: tuple[Template, ...]

    @property
    def sources(self) -> tuple[AnySource, ...]:
        return (*built_in_families(), *puzzle_forms(), *self.templates)


def puzzle_forms() -> tuple[Form, ...]:
    return (*clues.FORMS, *values.FORMS)


@cache
def built_in_families() -> tuple[Source | PuzzleFamily, ...]:
    """One for each topic."""
    return (*all_families(), *families_of(puzzle_forms()))


def template_paths() -> list[Path]:
    return sorted(bundled("templates").glob("*/*.json"), key=lambda path: path.stem)


@cache
def load_library() -> Library:
    lexicon = load_lexicon()
    return Library(lexicon, all_families(), tuple(read_template(path, lexicon) for path in template_paths()))
