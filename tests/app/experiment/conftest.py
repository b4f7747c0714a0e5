import pytest

from tests.app.experiment.lab import Computer
from tutor.app.teacher import experiments


@pytest.fixture
def teacher(data_dir):
    computer = Computer(data_dir)
    yield computer
    computer.services.sharing.close()


@pytest.fixture
def other(tmp_path):
    computer = Computer(tmp_path / "other")
    yield computer
    computer.services.sharing.close()


@pytest.fixture
def plan(teacher):
    return experiments.start(teacher.area, tickets=False)
