"""Walks every page, in both languages and at several text sizes."""

import json
import re

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible, QColor, QRawFont
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QScrollArea, QWidget

from tutor.app.names import MAX_NAME_LENGTH
from tutor.bundled import bundled
from tutor.messages import LANGUAGES, Messages
from tutor.model.selection import Selection
from tutor.ui.display import SCALES
from tutor.ui.pages.catalogue import PAGES
from tutor.ui.pages.page import Page
from tutor.ui.theme import load_theme
from tutor.ui.widgets.arrangements import Arrangement
from tutor.ui.widgets.choice import Choice
from tutor.ui.widgets.text import Text

WIDEST_NAME = "W" * MAX_NAME_LENGTH
THEMES = [path.stem for path in (bundled("resources") / "themes").glob("*.json")]


def tour(open_window, lang, scale, size):
    """Yields the window at each page, and in each state that changes the page's layout."""
    say = Messages(lang)
    app = open_window(lang=lang, size=size).press(*["Ctrl+Plus"] * SCALES.index(scale))
    yield app.press("Return").click(say("ui.header.size"))
    yield app.click(say("ui.header.size")).tab_to(say("ui.profiles.name")).sign_in(WIDEST_NAME)
    yield app.click(say("ui.progress.title"))
    yield open_window(WIDEST_NAME, Selection(template="no-such"), lang=lang, size=size)
    app = open_window(WIDEST_NAME, Selection(count=6, seed=scale), lang=lang, size=size)
    yield app
    for _ in range(6):  # one question of each topic
        yield app.press(app.wrong, "Return")
        if app.page.feedback.feedback.scenario:
            yield app.click(say("window.case.edit"))
            yield app.click(say("window.case.another")).click(say("ui.feedback.in_words"))
            app.press("Escape")
        yield app.press("H", "H", "H")
        yield app.press("L")
        app.press("Escape")
        app.press(app.right, "Return")
        if app.page.feedback.proof:
            yield app.click(say("window.proof.symbols"))
        if app.page.state.turn.number == 6:
            yield app
        app.press("Return")
    yield app
    yield app.click(say("ui.progress.title"))
    yield app.click(say("ui.header.home"))
    yield app.click("W")


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def faults(app):
    for widget in app.shown():
        parent, label = widget.parentWidget(), f"{type(widget).__name__} {name_of(widget)[:40]!r}"
        is_control = isinstance(widget, QAbstractButton | QLineEdit)
        if widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not name_of(widget).strip():
            yield f"{label} has no name"
        if is_control and min(widget.width(), widget.height()) < 44:
            yield f"{label} is a small target"
        if widget.hasHeightForWidth() and widget.heightForWidth(widget.width()) > widget.height():
            if widget.layout() is None:
                yield f"{label} is too short for its content"
        elif is_control and not widget.hasHeightForWidth() and widget.height() < widget.sizeHint().height():
            yield f"{label} is too short for its text"
        if isinstance(widget, Text) and widget.text() and widget.width() < min(widget.sizeHint().width(), 60):
            yield f"{label} has no room"
        scrolled = isinstance(parent.parentWidget(), QScrollArea)
        room = QRect(0, widget.y(), parent.width(), widget.height()) if scrolled else parent.rect()
        if not widget.size().isEmpty() and not room.contains(widget.geometry()):
            yield f"{label} sticks out of its place"
        if isinstance(parent, Arrangement):
            siblings = (one for one in parent.children() if isinstance(one, QWidget) and one is not widget)
            if any(one.isVisible() and one.geometry().intersects(widget.geometry()) for one in siblings):
                yield f"{label} overlaps a neighbour"


def unreachable(app):
    """Tab enters a group of radio buttons once, and the arrows do the rest."""
    controls, start, reached = app.shown(QAbstractButton), app.focus, set()
    for _ in range(len(app.shown())):
        reached.add(app.hurry("Tab").focus)
        if app.focus is start:
            break
    groups = {widget.parentWidget() for widget in reached if isinstance(widget, Choice)}
    start.setFocus()
    return [one for one in controls if one not in reached and one.parentWidget() not in groups]


@pytest.mark.parametrize(
    ("lang", "scale", "size"),
    [
        *((lang, scale, (1366, 768)) for lang in LANGUAGES for scale in (100, 200)),
        ("it", 300, (1366, 768)),
        ("it", 125, (800, 600)),
    ],
)
def test_every_page_is_named_reachable_and_unclipped(open_window, lang, scale, size):
    seen = set()
    for app in tour(open_window, lang, scale, size):
        seen.add(type(app.page))
        assert (app.page.look.scale, app.window.size().toTuple()) == (scale, size)
        assert list(faults(app)) == [], type(app.page).__name__
        assert unreachable(app) == []
        assert app.focus.isVisible()

    assert seen == set(PAGES) == set(Page.__subclasses__())


def test_the_walk_notices_clipped_text_and_unnamed_controls(open_window):
    app = open_window()
    app.page.name.setAccessibleName("")
    app.shown(Text)[0].resize(70, 10)

    assert [fault.split("' ")[-1] for fault in faults(app)] == ["is too short for its content", "has no name"]


def test_the_focus_changes_how_every_control_looks(open_window):
    app = open_window().sign_in("Giulia")
    for _ in ("home", "question"):
        for widget in (one for one in app.shown() if one.focusPolicy() & Qt.FocusPolicy.TabFocus):
            widget.clearFocus()
            plain = widget.grab().toImage()
            widget.setFocus()
            assert widget.grab().toImage() != plain, name_of(widget)
        app.page.enter()
        app.press("Return")


def contrast(first, second):
    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", THEMES)
def test_text_and_lines_stand_out(name):
    theme = load_theme(name)
    colours = theme.colours
    tints = (colours.accent_tint, colours.good_tint, colours.bad_tint, colours.lit)
    assert contrast(colours.lit_line, colours.lit) >= 3
    for ground in (colours.page, colours.surface, *tints):
        for ink in (colours.ink, colours.muted, colours.accent, colours.good, colours.bad, *theme.sets):
            assert contrast(ink, ground) >= 4.5, (ink, ground)
        assert min(contrast(colours.line, ground), contrast(colours.focus, ground)) >= 3
    for ground in (colours.accent, colours.accent_pressed, colours.good, colours.bad):
        assert contrast(colours.on_accent, ground) >= 4.5
    assert contrast(colours.accent, colours.track) >= 3


def test_no_colour_is_written_in_the_source():
    sources = (bundled("resources").parent / "tutor" / "ui").rglob("*.py")

    assert [path for path in sources if re.search(r"#[0-9a-f]{6}\b", path.read_text("utf-8"))] == []


def test_the_bundled_font_has_every_character_of_the_interface(fonts):
    font = QRawFont.fromFont(load_theme().font())
    files = (
        bundled("i18n") / lang / f"{area}.json"
        for lang in LANGUAGES
        for area in ("ui", "window", "playground", "practice", "store")
    )
    signs = {sign for path in files for sign in str(json.loads(path.read_bytes()))}

    assert font.familyName() == "Inter"
    assert [sign for sign in signs if not font.supportsCharacter(ord(sign))] == []
