"""An estimate that rules amounts out must be true of the key."""

from random import Random

import pytest

from tests.questions.puzzles.values.sample import forms_of
from tutor.questions.kit.sheet import Sheet
from tutor.questions.source import Maker
from tutor.wording.lexicon import load_lexicon


@pytest.mark.parametrize("topic", ["probability", "percentages", "proportions"])
def test_no_estimate_rules_out_the_key(topic, monkeypatch):
    asking, estimated = Sheet.asking, []

    def noting(sheet, key, *arguments, **named):
        if "ceiling" in sheet.known:
            estimated.append((sheet.scopes, key, sheet.is_ruled_out(key)))
        return asking(sheet, key, *arguments, **named)

    monkeypatch.setattr(Sheet, "asking", noting)
    maker = Maker(load_lexicon(), "en")
    for form in forms_of(topic):
        for number in range(45):
            maker.make(form, form.levels[number % len(form.levels)], number % 5, Random(number))

    assert len(estimated) > 30
    assert [one for one in estimated if one[-1]] == []
