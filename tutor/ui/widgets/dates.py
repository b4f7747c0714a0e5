"""Moments, in local time and in the student's language."""

from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale

from tutor.base.messages import Messages


def moment_text(moment: datetime, say: Messages) -> str:
    return QLocale(say.lang).toString(QDateTime.fromSecsSinceEpoch(int(moment.timestamp())), "d MMM, HH:mm")
