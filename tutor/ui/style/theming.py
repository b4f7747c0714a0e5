"""The theme that a student's settings call for."""

from dataclasses import astuple, replace

from PySide6.QtGui import QColor, QFontDatabase, QFontInfo, QGuiApplication, QPalette

from tutor.app.settings import Settings
from tutor.ui.style.line_length import longest_line
from tutor.ui.style.theme import Colours, TextSizes, Theme, Widths, font_families, load_theme

_WORD_TO_LETTER_SPACING = 3.5  # or spaced-out words would run together
_LEGIBLE = 4.5


def theme_for(settings: Settings) -> Theme:
    theme = _of_the_system() if settings.theme == "system" else load_theme(settings.theme)
    usual_line = longest_line(theme.font())
    system = (
        QFontInfo(QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont))
        if settings.font == "system"
        else None
    )
    theme = replace(
        theme,
        family=system.family() if system else font_families()[settings.font],
        line_spacing=settings.line_spacing / 100,
        letter_spacing=settings.letter_spacing / 100,
        word_spacing=max(settings.word_spacing, _WORD_TO_LETTER_SPACING * settings.letter_spacing) / 100,
    )
    size = settings.text_scale / 100 * max(1, system.pixelSize() / theme.text.body if system else 1)
    wide = size * max(1, longest_line(theme.font()) / usual_line)
    # Spaces stay as they are: large text needs the room more than the margins do.
    return replace(
        theme,
        text=TextSizes(*(int(pixels * size) for pixels in astuple(theme.text))),
        width=Widths(*(int(pixels * wide) for pixels in astuple(theme.width))),
    )


def contrast(first: str, second: str) -> float:
    """As WCAG defines it."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(name: str) -> float:
    colour = QColor(name)
    channels = (colour.redF(), colour.greenF(), colour.blueF())
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return float(sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


def _of_the_system() -> Theme:
    """The system's colours. Any that cannot be read on its background gives way to its text colour."""
    palette, role = QGuiApplication.palette(), QPalette.ColorRole
    ink, ground = palette.color(role.Text).name(), palette.color(role.Base).name()
    nearest = load_theme("dark" if _luminance(ground) < _luminance(ink) else "light")
    window = palette.color(role.Window).name()
    page = window if contrast(ink, window) >= _LEGIBLE else ground

    def legible(*colours: str) -> str:
        return next((c for c in colours if min(contrast(c, ground), contrast(c, page)) >= _LEGIBLE), ink)

    accent = legible(palette.color(role.Highlight).name(), palette.color(role.Link).name())
    colours = Colours(
        **dict.fromkeys(("surface", "accent_tint", "on_accent", "good_tint", "bad_tint", "side"), ground),
        **dict.fromkeys(
            ("ink", "muted", "edge", "line", "accent_pressed", "focus", "lit_line", "on_side"), ink
        ),
        page=page,
        accent=accent,
        track=page,
        lit=page,
        good=legible(nearest.colours.good),
        bad=legible(nearest.colours.bad),
    )
    # Dashes tell the sets apart, and icons the groups.
    return replace(nearest, colours=colours, sets=(ink, ink, ink), groups=())
