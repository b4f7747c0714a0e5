"""From a bank's file, through its preview, to the shelf."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.app.teacher import banks
from tutor.app.teacher.keys import check_bank
from tutor.banks.reading import is_bank
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.model.selection import IMPORTED
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.templates.bank_page import BankPage, Importing
from tutor.ui.teacher.templates.keys_page import KeysPage

PATTERNS = "*.json *.txt *.gift *.aiken *.xml *.csv *.tsv *.xlsx *.docx"


def import_file(
    desk: Desk, path: Path, back: Callable[[Message | None], None], as_templates: Callable[[], None]
) -> None:
    lang, cancel = desk.say.lang, partial(back, None)

    def add(job: Importing) -> None:
        topic = None if job.topic == IMPORTED else job.topic
        desk.run(
            partial(banks.add_bank, desk.area, job.found.bank, topic, job.on_clash),
            lambda added: back(Message("banks.added", count=len(added))),
        )

    def show(found: banks.Preview | None) -> None:
        if found is None:
            as_templates()
            return
        preview(Importing(found))

    def preview(job: Importing) -> None:
        entries = [one.entry for one in job.found.arrivals]

        def check() -> None:
            desk.run(
                partial(check_bank, entries, lang),
                lambda checked: desk.show(partial(KeysPage, checked=checked, back=partial(preview, job))),
            )

        desk.show(partial(BankPage, job=job, add=partial(add, job), check=check, back=cancel))

    def refused(fault: TutorError) -> None:
        desk.ask(Dialogue("banks.refused", [fault], [("ui.back", cancel)]))

    desk.tasks.attempt(lambda: banks.preview(desk.area, path, lang) if is_bank(path) else None, show, refused)
