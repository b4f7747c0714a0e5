"""Everything that questions can be made from."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutor.bundled import bundled
from tutor.quiz.families import all_families
from tutor.quiz.sketch import Source
from tutor.quiz.template import Template
from tutor.quiz.template_file import read_template
from tutor.wording.lexicon import Lexicon, load_lexicon


@dataclass(frozen=True)
class Library:
    lexicon: Lexicon
    families: tuple[Source, ...]
    templates: tuple[Template, ...]

    @property
    def sources(self) -> tuple[Source, ...]:
        return (*self.families, *self.templates)


def template_paths() -> list[Path]:
    return sorted(bundled("templates").glob("*/*.json"), key=lambda path: path.stem)


@cache
def load_library() -> Library:
    lexicon = load_lexicon()
    return Library(lexicon, all_families(), tuple(read_template(path, lexicon) for path in template_paths()))
