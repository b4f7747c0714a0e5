"""Every participant's every question, as CSV that Italian Excel opens."""

import csv
import io
import re
from collections.abc import Iterator

from tutor.app.experiment.results import Results

FORMAT = 1
COLUMNS = (
    *("format", "participant", "group", "finished"),
    *("position", "template", "topic", "level", "plain", "first_try", "failed_attempts", "solved", "seconds"),
    *("difficulty", "usefulness", "comment"),
)
# Also after a separator, where a spreadsheet set up for another country would begin a cell.
_FORMULA = re.compile(r"(^|[,;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def as_csv(results: Results) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, delimiter=";")
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in _rows(results))
    return text.getvalue().encode("utf-8-sig")


def _rows(results: Results) -> Iterator[dict[str, object]]:
    items = {item.template: item for item in results.plan.items}
    for number, run in enumerate(results.runs, 1):
        who = {"format": FORMAT, "participant": number, "group": run.group, "finished": run.finished}
        opinion = vars(run.opinion) if run.opinion else {}
        if not run.answers:
            yield {**who, **opinion}
        for position, answer in enumerate(run.answers, 1):
            done = dict(vars(answer))
            seconds = done.pop("milliseconds") / 1000
            item = items[answer.template].model_dump()
            yield {**who, "position": position, **item, **done, "seconds": seconds, **opinion}


def _cell(value: object) -> object:
    if isinstance(value, str):
        return _FORMULA.sub(r"\1'", value)
    if isinstance(value, float):
        return f"{value:.3f}".replace(".", ",")
    return int(value) if isinstance(value, bool) else value
