"""What the tutor ships is read quickly and on trust. Here it meets the checks of a person's file."""

import pytest

from tutor.base.bundled import bundled
from tutor.base.entry import to_json
from tutor.base.json_file import parsed, read_model, validated_data
from tutor.questions.library import template_paths
from tutor.questions.puzzles.grids import scene as grids
from tutor.questions.puzzles.ordering import scene as ordering
from tutor.questions.puzzles.sets import scene as sets
from tutor.questions.puzzles.words import classes, meanings, relations, senses
from tutor.questions.templates.template_format import TemplateEntry
from tutor.wording import lexicon

WORDS = bundled("i18n") / "lexicon"
SHAPES = {
    **dict.fromkeys(template_paths(), TemplateEntry),
    **dict.fromkeys(sorted(WORDS.glob("themes/*.json")), lexicon.Theme),
    WORDS / "names.json": lexicon._Names,
    WORDS / "common.json": lexicon._Common,
    WORDS / "verbs.json": lexicon.Verbs,
    WORDS / "puzzles" / "grids.json": grids._Settings,
    WORDS / "puzzles" / "ordering.json": ordering._Settings,
    WORDS / "puzzles" / "sets.json": sets._Settings,
    WORDS / "words" / "classes.json": classes.Classes,
    WORDS / "words" / "meanings.json": meanings.Meanings,
    WORDS / "words" / "relations.json": relations.Relations,
    WORDS / "words" / "senses.json": senses.Senses,
}


@pytest.mark.parametrize("path", SHAPES, ids=lambda path: path.stem)
def test_writing_loses_nothing(path):
    checked = read_model(path, SHAPES[path])
    assert validated_data(parsed(to_json(checked)), SHAPES[path]) == checked


def test_no_file_of_the_lexicon_is_left_out():
    plain_lists = WORDS / "puzzles" / "counting.json"
    assert set(WORDS.rglob("*.json")) <= {*SHAPES, plain_lists}
