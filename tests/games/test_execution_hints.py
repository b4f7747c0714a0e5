"""In an execution game, a hint leaves the student something to do."""

import pytest

from tutor.base.messages import LANGUAGES, Messages
from tutor.games.catalogue import GAMES
from tutor.games.game import LEVELS
from tutor.games.play import Predicting


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", [one.id for one in GAMES.values() if one.kind == "execution"])
def test_a_hint_does_not_end_in_the_answer(game, lang):
    for level in LEVELS:
        instance = GAMES[game].instance(level, 1, Messages(lang))
        for number, step in enumerate(instance.steps):
            entries = (*(one.state for one in instance.steps[:number]), instance.start)
            hint = Predicting(instance, entries).hinted().feedback.argument.conclusion
            written = "".join(step.state)
            if instance.board.is_text or game == "splitting":
                assert not hint.replace(" ", "").endswith(f"{written}.") or len(written) < 2, hint
            if game in ("operator", "tally", "path", "letter-search", "patterns", "pooling", "insertion"):
                assert not hint.endswith(step.rule.rpartition(". ")[2]), hint
