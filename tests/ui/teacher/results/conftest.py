import shutil
from random import Random

import pytest

from tests.ui.teacher.results.touring import fill_class
from tutor.app.services import Services
from tutor.app.settings import as_stored
from tutor.base.clock import system_clock
from tutor.store.store import open_store
from tutor.ui.shell.preferences import ComputerPreferences
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.results.flow import open_results


@pytest.fixture(scope="session")
def filled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    fill_class(open_store(folder))
    return folder


@pytest.fixture
def a_class(filled, data_dir):
    shutil.copytree(filled, data_dir)


@pytest.fixture
def open_class_view(open_window, data_dir):
    services = Services(data_dir, system_clock, Random(0))

    def open_class_view(lang="en", size=(1366, 768), **settings):
        data_dir.mkdir(exist_ok=True)
        ComputerPreferences(data_dir).remember({name: as_stored(one) for name, one in settings.items()})
        app = open_window(lang=lang, size=size)
        app.desk = Desk(
            app.window, app.navigator.tasks, services.teacher.unlock(None), {"results": open_results}
        )
        app.desk.open("results")
        return app.settle()

    yield open_class_view
    services.close()
