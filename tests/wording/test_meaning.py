from random import Random

import pytest

from tests.depth import THOROUGH
from tests.judging import equivalent
from tests.wording.casts import GRAMMARS, LEXICON
from tests.wording.reading import Reader
from tutor.logic.printer import show
from tutor.questions.formulas.casting import cast_for
from tutor.questions.library import load_library
from tutor.questions.topics import FORMULA_TOPICS, TOPICS
from tutor.wording.reshape import reshape

FAMILIES = [TOPICS[topic].family for topic in FORMULA_TOPICS]
LIBRARY = load_library()


@pytest.mark.parametrize("source", [*FAMILIES, *LIBRARY.templates], ids=lambda source: source.id)
def test_every_sentence_that_can_be_drawn_means_its_formula_and_no_other(source):
    for seed in range((30 if THOROUGH else 12) if source in FAMILIES else 1):
        rng = Random(seed)
        sketch = source.propose(rng, source.levels[seed % len(source.levels)])
        cast = cast_for(sketch, rng.choice(list(LEXICON.themes.values())), LEXICON, rng)
        said = {}
        for sentence in (*sketch.premises, sketch.statement, *sketch.candidates):
            if sentence is None or sentence.text:
                continue
            plan = reshape(sentence.formula, cast, rng, sentence.phrasing)
            assert equivalent(Reader(cast).meaning(plan), sentence.formula), show(sentence.formula)
            for grammar in GRAMMARS.values():
                text = grammar.sentence(plan)
                earlier = said.setdefault(text, sentence.formula)
                assert earlier == sentence.formula or equivalent(earlier, sentence.formula), text
