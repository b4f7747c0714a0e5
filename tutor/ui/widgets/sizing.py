"""What the wrapping widgets have in common."""

from PySide6.QtWidgets import QSizePolicy, QWidget


def height_follows_width(widget: QWidget) -> None:
    policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)
