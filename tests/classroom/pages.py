"""Work files as an exported web page saves them."""

import json
from uuid import uuid4

from tests.cli.running import right, seeded, wrong
from tutor.store.sync.page_file import carried

AT = "2026-03-02T15:04:05.678Z"


def answer_to(question, number, steps, at=AT):
    done = [{"did": step, "at": at, "milliseconds": 30_000} for step in steps]
    return {"number": number, "steps": done, "question": carried(question)}


def page_work(name, class_name="5A", **changes):
    """Two questions: the first right at once, and the second after a hint and a wrong answer."""
    first, second = seeded(2, 3)[1]
    answers = [answer_to(first, 1, right(first)), answer_to(second, 2, f"?{wrong(second)}{right(second)}")]
    head = {"format": "logic-tutor-page", "version": 1, "run": uuid4().hex}
    return {**head, "name": name, "class": class_name, "answers": answers, **changes}


def saved(work, folder):
    (path := folder / f"{uuid4().hex}.ltwork").write_text(json.dumps(work), "utf-8")
    return path
