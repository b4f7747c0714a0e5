"""Pictures and grids at 200 and 300%, on a lab's screen."""

import pytest

from tests.ui.audit import faults
from tutor.model.clue_pictures import NO
from tutor.model.selection import Selection
from tutor.ui.question.notes import NoteCell
from tutor.ui.shell.preferences import ComputerPreferences
from tutor.ui.widgets.picture_view import PictureView


@pytest.fixture
def enlarged(open_window, data_dir):
    def enlarged(topic, scale=300):
        data_dir.mkdir(exist_ok=True)
        ComputerPreferences(data_dir).remember({"text_scale": str(scale)})
        return open_window("Giulia", Selection(topic=topic, level=3, count=1, seed=1), lang="it")

    return enlarged


def fits(app, widget):
    return widget.height() <= app.page.scroller.height()


@pytest.mark.parametrize(
    ("topic", "scale"), [("grids", 200), ("grids", 300), ("ordering", 300), ("data", 300), ("figures", 300)]
)
def test_every_picture_of_a_question_is_seen_whole(enlarged, topic, scale):
    app = enlarged(topic, scale)
    for keys in ((app.wrong, "Return"), ("M", "End")):
        pictures = app.press(*keys).shown(PictureView)
        assert pictures and all(fits(app, one) for one in pictures)


def test_a_picture_that_was_shrunk_is_enlarged_by_a_button_or_by_keys(enlarged):
    app = enlarged("data")
    [picture] = app.shown(PictureView)
    whole = picture.height()

    assert not fits(app.use("Ingrandisci la figura"), picture)
    as_the_text = picture.height()
    assert app.press("Tab", "Plus").focus is picture and picture.height() > as_the_text
    assert list(faults(app)) == []
    assert app.press("Minus") and picture.height() == as_the_text
    assert app.click("Riduci la figura") and picture.height() == whole

    app.window.resize(1366, 1400)
    assert app.settle().buttons("Ingrandisci") == [] and picture.height() == as_the_text


def test_the_zoom_lasts_through_a_solution(enlarged):
    app = enlarged("grids").press("M", "End").click("Ingrandisci la figura").click("Passo precedente")
    [picture] = app.shown(PictureView)

    assert not fits(app, picture) and app.buttons("Riduci la figura")


def test_a_grid_of_notes_shows_one_group_at_a_time_and_the_arrows_cross_them(enlarged):
    app = enlarged("grids")
    grid = app.question.notes
    (_, rows), _, (last, _), *_ = grid.groups
    first, *others = app.shown(NoteCell)
    assert len(others) + 1 == len(rows) * len(grid.columns) and fits(app, first.parentWidget())

    app.tab_to(first.accessibleName()).press(*["Down"] * len(rows), "Space")
    assert app.page.state.marks == {(1, 0, 0): NO} and app.focus.isVisible() and not first.isVisible()
    assert app.press("Ctrl+Minus").focus.objectName() == "note-1-0-0" and app.focus.isVisible()
    assert app.click(f"{last}, ").shown(NoteCell)[0].objectName() == "note-2-0-0"
