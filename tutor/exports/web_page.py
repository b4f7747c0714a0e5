"""One HTML file with the questions, their feedback, and all that it needs to run."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256

from tutor.base.bundled import bundled
from tutor.base.messages import Messages
from tutor.exports.images import Image, image_maker
from tutor.exports.request import Watcher, watched
from tutor.exports.svg import svg_of
from tutor.exports.templates import as_html, template
from tutor.model.names import MAX_NAME_LENGTH
from tutor.model.picture import Picture
from tutor.model.question import Question
from tutor.store.records import HAND_IN_SUFFIX
from tutor.store.sync import page_file

_PICTURE_WIDTH = 320  # so that a phone hardly shrinks it
_SCRIPTS = ("steps.js", "marks.js", "hand_in.js", "page.js")
_WORK_FILE = {
    "format": page_file.FORMAT,
    "version": page_file.VERSION,
    "suffix": HAND_IN_SUFFIX,
    "longest_name": MAX_NAME_LENGTH,
}


def web_page(questions: Sequence[Question], title: str, say: Messages, watch: Watcher) -> bytes:
    image_of = image_maker(svg_of, _PICTURE_WIDTH)

    def embed(picture: Picture) -> tuple[str, Image]:
        image = image_of(picture)
        return f"data:image/svg+xml;base64,{b64encode(image.data).decode()}", image

    style, script = _resource("page.css"), '"use strict";\n' + "".join(map(_resource, _SCRIPTS))
    page = template("page.html.jinja", as_html, say=say, embed=embed, digest=_digest, on_page=True)
    numbered = enumerate(watched(questions, "writing", len(questions), watch), 1)
    return page.render(
        title=title,
        numbered=numbered,
        total=len(questions),
        style=style,
        script=script,
        file=_WORK_FILE,
        carried=page_file.carried,
    ).encode()


def _resource(name: str) -> str:
    return (bundled("resources") / "export" / name).read_text("utf-8")


def _digest(text: str) -> str:
    return b64encode(sha256(text.encode(errors="replace")).digest()).decode()
