"""Times an export in each format, in processor seconds: python benchmarks/export.py [COUNT [TOPIC]]"""

import sys
import time
from pathlib import Path

from tutor.exports.job import contents_of
from tutor.exports.look import start_without_display
from tutor.exports.request import SUFFIXES, Request
from tutor.model.selection import Selection
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream

LANG = "it"


def main(count: str = "500", topic: str | None = None) -> None:
    selection = Selection(topic=topic, count=int(count), seed=1)
    start_without_display()
    questions = list(question_stream(load_library(), selection, LANG))
    making = time.process_time()
    print(f"starting, and making {count} questions: {making:.1f} s")
    requests = {name: Request(name, Path(), selection, LANG) for name in SUFFIXES}
    requests["pdf, 4 versions, large"] = Request("pdf", Path(), selection, LANG, versions=4, large_print=True)
    for name, request in requests.items():
        start = time.process_time()
        size = sum(map(len, contents_of(questions, request, lambda _: None)))
        print(f"{name}: {making + time.process_time() - start:.1f} s in all, {size / 1e6:.1f} MB", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
