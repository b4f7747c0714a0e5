import pytest

from tutor.base.messages import Messages
from tutor.games.catalogue import GAMES
from tutor.games.example import example_of
from tutor.games.game import Execution


@pytest.mark.parametrize("game", GAMES)
def test_an_example_is_a_sound_first_move_under_the_levels_rules_and_the_same_in_each_language(game):
    english, italian = (example_of(GAMES[game], 1, Messages(lang)) for lang in ("en", "it"))
    instance = english.instance

    assert instance.rules == GAMES[game].instance(1, 0, Messages("en")).rules
    assert (instance.start, english.after) == (italian.instance.start, italian.after)
    assert english.argument.conclusion != italian.argument.conclusion and english.argument.reasons
    if isinstance(instance, Execution):
        assert english.after == instance.steps[0].state
    else:
        assert english.after != instance.start and instance.solver.judge(english.after).clash is None
