from random import Random

import pytest

from tests.course.studying import Calendar, Studying
from tests.store.samples import NOON
from tutor.app.services import Services


@pytest.fixture
def giulia(data_dir):
    """She begins on a Monday, and gets everything right until `choose` is changed."""
    return Studying(Services(data_dir, Calendar(NOON), Random(7)), "Giulia", lambda question: question.key)
