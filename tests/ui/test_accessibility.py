"""Walks every page, in both languages, every theme and several text sizes."""

import json
import re
from dataclasses import replace
from statistics import mean

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPalette, QRawFont

from tests.depth import THOROUGH
from tests.ui.audit import faults, final_pages, name_of, unreachable
from tests.ui.tour import tour
from tutor.app.settings import CHOICES, Settings
from tutor.base.bundled import bundled
from tutor.base.messages import LANGUAGES
from tutor.model.selection import Selection
from tutor.ui.style.theme import font_families
from tutor.ui.style.theming import contrast, theme_for
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paragraph import Paragraph, printed_on
from tutor.ui.widgets.text import Text

THEMES = CHOICES["theme"]
LAB = (1366, 768)
WIDEST = {"font": "opendyslexic", "letter_spacing": 12, "word_spacing": 50, "line_spacing": 200}
EVERY_AID = {"bold_logic": True, "one_at_a_time": True, "timer": True, "options": 3, "plain": True}
WALKS = [
    ("en", LAB, {"text_scale": 100}, THEMES[0::3]),
    ("it", LAB, {"text_scale": 200}, THEMES[1::3]),
    ("it", LAB, {"text_scale": 300}, THEMES[2::3]),
]
MORE_WALKS = [
    *(({"it": "en", "en": "it"}[lang], *rest) for lang, *rest in WALKS),
    ("it", LAB, {"text_scale": 200, **WIDEST, **EVERY_AID}, ["cream"]),
    ("it", (800, 600), {"text_scale": 125, "font": "atkinson"}, ["dark"]),
]


@pytest.mark.parametrize(
    ("lang", "size", "settings", "themes"),
    WALKS + MORE_WALKS * THOROUGH,
    ids=lambda value: "-".join(map(str, value.values())) if isinstance(value, dict) else None,
)
def test_every_page_is_named_reachable_unclipped_and_legible(
    open_window, data_dir, lang, size, settings, themes
):
    """The three sizes share out the themes, so each page is seen in all of them."""
    seen = set()
    for app in tour(open_window, data_dir, lang, size, theme=themes[0], **settings):
        kind = type(app.page)
        assert (app.page.look.scale, app.window.size().toTuple()) == (settings["text_scale"], size)
        assert unreachable(app) == [], kind.__name__
        shown = app.window.settings.theme
        for theme in [shown] if kind in seen else dict.fromkeys([shown, *themes]):
            app.window.apply(replace(app.window.settings, theme=theme))
            assert list(faults(app.settle())) == [], (kind.__name__, app.window.settings.theme)
            assert app.focus.isVisible() and app.focus is not app.window
        seen.add(kind)

    assert seen >= final_pages()


def test_the_walk_notices_each_kind_of_fault(open_window):
    app = open_window()
    theme, (first, second, *_) = app.page.look.theme, app.shown(Text)
    app.page.name.setAccessibleName("")
    first.resize(70, 10)
    second._paragraph = Paragraph(theme, "Pale", theme.font(), theme.colours.edge)
    app.shown(Button)[-1].resize(app.shown(Button)[-1].width(), 30)
    app.page.scroller.widget().resize(2000, 900)

    found = {fault.split("' ")[-1] for fault in faults(app)}

    assert found >= {
        "has no name",
        "has clipped text",
        "has low contrast",
        "is a small target",
        "scrolls sideways",
    }


def test_the_focus_changes_how_every_control_looks(open_window):
    app = open_window("Giulia", Selection(template="street-market", seed=1))
    for keys in ((app.wrong, "Return"), ("F2",), ("F1",), ("Escape", "P")):
        app.page.enter()
        for widget in (
            one for one in app.press(*keys).shown() if one.focusPolicy() & Qt.FocusPolicy.TabFocus
        ):
            widget.clearFocus()
            plain = widget.grab().toImage()
            widget.setFocus()
            assert widget.grab().toImage() != plain, name_of(widget)


def test_lines_have_sixty_to_seventy_letters_even_on_a_wide_screen(open_window):
    app = open_window(size=(2560, 1400)).press("F1")
    printed = [one for widget in app.shown() for one in printed_on(widget) if len(one.lines) > 1]
    per_line = [
        len(one.paragraph.text) * one.lines[0].width() / sum(map(QRect.width, one.lines)) for one in printed
    ]

    assert 60 <= mean(per_line) <= 70


def assert_legible(theme, least):
    colours = theme.colours
    tints = (colours.accent_tint, colours.good_tint, colours.bad_tint, colours.lit)
    assert contrast(colours.lit_line, colours.lit) >= 3
    for ground in (colours.page, colours.surface, *tints):
        for ink in (colours.ink, colours.muted, colours.accent, colours.good, colours.bad, *theme.sets):
            assert contrast(ink, ground) >= least, (ink, ground)
        assert min(contrast(colours.line, ground), contrast(colours.focus, ground)) >= 3
    for ground in (colours.accent, colours.accent_pressed, colours.good, colours.bad, colours.muted):
        assert contrast(colours.on_accent, ground) >= least
    assert contrast(colours.accent, colours.track) >= 3
    assert contrast(colours.on_side, colours.side) >= least
    for _, tone in theme.groups:
        assert min(contrast(tone.ink, tone.tint), contrast(theme.colours.ink, tone.tint)) >= least, tone


def test_contrast_is_measured_as_wcag_does():
    assert (round(contrast("#000000", "#ffffff")), round(contrast("#777777", "#ffffff"), 2)) == (21, 4.48)


@pytest.mark.parametrize("name", THEMES)
def test_text_and_lines_stand_out(name, fonts):
    assert_legible(theme_for(Settings("en", theme=name)), 7 if name.startswith("contrast") else 4.5)


def test_the_systems_colours_are_followed_as_they_change(open_window, qapp):
    app, before = open_window().press("F2").click("Like the system"), qapp.palette()
    palette, role = QPalette(before), QPalette.ColorRole
    for part, colour in (
        (role.Base, "#000040"),
        (role.Window, "#000040"),
        (role.Text, "#ffff00"),
        (role.Highlight, "#0000aa"),
    ):
        palette.setColor(part, QColor(colour))
    try:
        qapp.setPalette(palette)
        theme = app.settle().settle().page.look.theme
        assert app.window.grab().toImage().pixelColor(2, 400).name() == "#000040"
        assert theme.colours.ink == "#ffff00"
        assert_legible(theme, 4.5)
    finally:
        qapp.setPalette(before)


def test_no_colour_is_written_in_the_source():
    sources = (bundled("resources").parent / "tutor" / "ui").rglob("*.py")

    assert [path for path in sources if re.search(r"#[0-9a-f]{6}\b", path.read_text("utf-8"))] == []


@pytest.mark.parametrize("name", font_families())
def test_each_bundled_font_has_every_character_of_the_interface(fonts, name):
    font = QRawFont.fromFont(theme_for(Settings("it", font=name)).font())
    files = (
        next((bundled("i18n") / lang).rglob(f"{area}.json"))
        for lang in LANGUAGES
        for area in ("ui", "window", "playground", "practice", "store", "settings", "help", "reading")
    )
    signs = {sign for path in files for sign in str(json.loads(path.read_bytes()))}

    assert font.familyName() == font_families()[name]
    assert [sign for sign in signs if not font.supportsCharacter(ord(sign))] == []
