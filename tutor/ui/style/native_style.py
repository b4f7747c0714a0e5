"""Themes the few things that Qt draws itself: scroll bars and text fields."""

from PySide6.QtWidgets import QWidget

from tutor.ui.style.theme import Theme


def apply_native_style(window: QWidget, theme: Theme) -> None:
    colours, space = theme.colours, theme.space
    window.setStyleSheet(f"""
        QScrollArea, QTableView {{ background: transparent; selection-background-color: transparent; }}
        QScrollBar:vertical {{
            background: transparent; width: {space.gap + space.tight}px; margin-left: {space.tight}px;
        }}
        QScrollBar::handle:vertical {{
            background: {colours.line}; border-radius: {space.tight - 1}px; min-height: {space.target}px;
        }}
        QScrollBar:horizontal {{ background: transparent; margin: {space.gap - space.hair}px 0; }}
        QScrollBar::handle:horizontal {{
            background: {colours.line}; border-radius: {space.tight - 1}px; min-width: {space.target}px;
        }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
        QScrollBar::add-page:horizontal, QScrollBar::sub-page:horizontal {{ background: {colours.track}; }}
        QLineEdit, QPlainTextEdit {{
            color: {colours.ink}; background: {colours.surface}; placeholder-text-color: {colours.muted};
            selection-color: {colours.on_accent}; selection-background-color: {colours.accent};
            border: 1px solid {colours.line}; border-radius: {space.radius}px;
            padding: {space.tight + space.hair}px {space.gap}px;
        }}
        QLineEdit:focus, QPlainTextEdit:focus {{
            border: {space.hair + 1}px solid {colours.focus};
            padding: {space.tight}px {space.gap - space.hair}px;
        }}
    """)
