"""One HTML file with the questions, their feedback, and all that it needs to run."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from hashlib import sha256

from tutor.base.bundled import bundled
from tutor.base.messages import Messages
from tutor.exports.images import Image, image_maker
from tutor.exports.markup import Markup
from tutor.exports.request import Watcher, watched
from tutor.exports.svg import svg_of
from tutor.model.picture import Picture
from tutor.model.question import LETTERS, Option, Question

_PICTURE_WIDTH = 320  # so that a phone hardly shrinks it


class _Page(Markup):
    def __init__(self, say: Messages) -> None:
        super().__init__(say)
        self._image_of: Callable[[Picture], Image] = image_maker(svg_of, _PICTURE_WIDTH)

    def embed(self, picture: Picture) -> tuple[str, Image]:
        image = self._image_of(picture)
        return f"data:image/svg+xml;base64,{b64encode(image.data).decode()}", image

    def words(self, name: str, **values: object) -> str:
        return self.text(self.say(f"export.page.{name}", **values))

    def question(self, number: int, total: int, question: Question) -> str:
        name = f"q{number}"
        options = "".join(
            self._choice(name, letter, option)
            for letter, option in zip(LETTERS, question.options, strict=False)
        )
        hints = "".join(
            f"<details><summary>{self.words('hint', number=at)}</summary>"
            f"{self.paragraph(hint.text)}</details>"
            for at, hint in enumerate(question.hints, 1)
        )
        return (
            f'<section class="question" id="{name}">'
            f'<h2 tabindex="-1">{self.words("question", number=number, total=total)}</h2>'
            f'<div class="story">{self.story(question)}</div>'
            f"<form><fieldset><legend>{self.text(question.stem)}</legend>{options}</fieldset>"
            f'<p class="reminder" role="alert"></p>'
            f'<button class="scripted">{self.words("check")}</button></form>{hints}</section>\n'
        )

    def _choice(self, name: str, letter: str, option: Option) -> str:
        own, verdict = f"{name}{letter}", "right" if option.correct else "wrong"
        retry = "" if option.correct else f' <span class="retry">{self.words("retry")}</span>'
        return (
            f'<div class="option {verdict}"><input type="radio" name="{name}" id="{own}" value="{letter}">'
            f'<label for="{own}"><b>{letter}</b> <span class="answer">{self.option(option)}</span>'
            f' <span class="mark">{self.words(f"mark.{verdict}")}</span></label>'
            f'<div class="feedback" tabindex="-1" role="group" aria-labelledby="{own}-verdict">'
            f'<p class="verdict" id="{own}-verdict">{self.words(verdict, letter=letter)}{retry}</p>'
            f"{self.feedback(option.feedback)}</div></div>"
        )


def web_page(questions: Sequence[Question], title: str, say: Messages, watch: Watcher) -> bytes:
    page, total = _Page(say), len(questions)
    sections = "".join(
        page.question(number, total, question)
        for number, question in enumerate(watched(questions, "writing", total, watch), 1)
    )
    style, script = (
        (bundled("resources") / "export" / name).read_text("utf-8") for name in ("page.css", "page.js")
    )
    # The browser itself then refuses any request, and any script but ours.
    policy = (
        "default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'none'; "
        f"script-src 'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"
    )
    identity = sha256(f"{title}{sections}".encode(errors="replace")).hexdigest()[:16]
    return f"""<!DOCTYPE html>
<html lang="{say.lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{page.text(title)}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
<main data-quiz="{identity}" data-reminder="{page.attribute(say("export.page.choose"))}">
<h1 tabindex="-1">{page.text(title)}</h1>
<p class="scripted">{page.words("how")}</p>
<p class="unscripted">{page.words("how_without_script")}</p>
{sections}<section class="scripted">
<h2>{page.words("result")}</h2>
<p>{page.words("solved", total=total)} <b id="solved">0</b></p>
<p>{page.words("first_try")} <b id="first-try">0</b></p>
<button id="again" type="button" data-confirm="{page.attribute(say("export.page.confirm"))}">
{page.words("again")}</button>
</section>
</main>
<script>{script}</script>
</body>
</html>
""".encode()
