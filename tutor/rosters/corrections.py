"""What the teacher changes in the preview of a list."""

from dataclasses import replace

from tutor.model.classes import standard_class
from tutor.model.names import clean_name
from tutor.rosters.model import Entry


def correction(entry: Entry, name: str, surname: str, class_name: str) -> Entry:
    return replace(
        entry,
        name=clean_name(name),
        surname=clean_name(surname) if surname.strip() else "",
        class_name=standard_class(clean_name(class_name)) if class_name.strip() else None,
        doubts=(),
        corrected=True,
    )
