from datetime import timedelta
from random import Random

import pytest

from tests.store.samples import NOON
from tutor.app.services import Services


class SetClock:
    now = NOON

    def __call__(self):
        return self.now

    def pass_seconds(self, seconds):
        self.now += timedelta(seconds=seconds)


@pytest.fixture
def clock():
    return SetClock()


@pytest.fixture
def services(data_dir, clock):
    return Services(data_dir, clock, Random(7))
