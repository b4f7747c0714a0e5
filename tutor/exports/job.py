"""One export, from the request to the saved files."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import SystemRandom

from tutor.app.outputs import check_output
from tutor.base.errors import TutorError
from tutor.base.messages import Message, Messages
from tutor.exports.moodle import moodle_xml
from tutor.exports.request import MOST_QUESTIONS, MOST_TITLE_LETTERS, Request, Watcher, watched
from tutor.exports.saving import check_companion, save_together
from tutor.exports.web_page import web_page
from tutor.exports.worksheet import worksheet_and_key
from tutor.model.question import Question
from tutor.questions.library import Library
from tutor.questions.stream import question_stream

_SEEDS = range(100_000, 1_000_000)  # short enough to copy by hand


@dataclass(frozen=True)
class Exported:
    paths: tuple[Path, ...]  # the output, then the key of a worksheet
    count: int
    seed: int

    def notice(self) -> Message:
        """A message that each front end puts in its own language."""
        output, *key = self.paths
        if key:
            return Message("export.saved_with_key", count=self.count, path=output, key=key[0], seed=self.seed)
        return Message("export.saved", count=self.count, path=output, seed=self.seed)


def export(library: Library, request: Request, watch: Watcher) -> Exported:
    """Any thread may call, once Qt has started and has the bundled fonts."""
    count, seed = request.selection.count, request.selection.seed
    if count > MOST_QUESTIONS:
        raise TutorError("export.too_many", most=MOST_QUESTIONS)
    if len(request.title) > MOST_TITLE_LETTERS:
        raise TutorError("export.long_title", most=MOST_TITLE_LETTERS)
    if seed is None:
        seed = SystemRandom().choice(_SEEDS)
    request = replace(request, selection=replace(request.selection, seed=seed))
    check_output(request.output)
    paths = [request.output]
    if request.format == "pdf":
        paths.append(_key_path(request))
        check_companion(paths[1])
    stream = question_stream(library, request.selection, request.lang)
    contents = contents_of(list(watched(stream, "making", count, watch)), request, watch)
    save_together(list(zip(paths, contents, strict=True)))
    return Exported(tuple(paths), count, seed)


def contents_of(questions: Sequence[Question], request: Request, watch: Watcher) -> tuple[bytes, ...]:
    say = Messages(request.lang)
    title = " ".join(request.title.split()) or say("export.default_title")
    if request.format == "pdf":
        return worksheet_and_key(questions, replace(request, title=title), watch)
    write = moodle_xml if request.format == "moodle" else web_page
    return (write(questions, title, say, watch),)


def _key_path(request: Request) -> Path:
    return request.output.with_name(f"{request.output.stem}-{Messages(request.lang)('export.key_file')}.pdf")
