"""Questions to export, and ways of reading what comes out."""

import subprocess
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from tests.programs import require_programs
from tutor.exports.job import contents_of
from tutor.exports.request import Request
from tutor.model.feedback import Feedback, Pictures
from tutor.model.question import Line, Option, Passage, Question
from tutor.model.selection import IMPORTED, Selection
from tutor.model.value_pictures import Figure
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream
from tutor.questions.topics import TOPICS

SELECTION = Selection(count=2 * len(TOPICS), seed=3)
AWKWARD = """<b>perché</b> &amp; "x" l'è ]]> </script> <!-- ¬∀"""


@cache
def every_topic():
    return tuple(question_stream(load_library(), SELECTION, "it"))


def imported(text=AWKWARD):
    picture = Figure(shape="star")
    wrong = Feedback.of(f"no {text}", Pictures((picture,), (f"alt {text}",)))
    return Question(
        id="1",
        template="theirs",
        topic=IMPORTED,
        level=1,
        ask="follows",
        lang="en",
        passages=(Passage(f"lead {text}\nsecond line \x00\x1b\ud800\uffff", (Line("1", f"line {text}"),)),),
        stem=f"stem {text}",
        options=(Option(f"one {text}", False, wrong), Option("both A and B", True, Feedback(f"yes {text}"))),
        verified=False,
    )


def exported(kind, questions, **more):
    return contents_of(questions, Request(kind, Path(), SELECTION, questions[0].lang, **more), lambda _: None)


def squeezed(text):
    return "".join(text.split())


def pages_of(pdf, *options):
    require_programs("pdftotext")
    done = subprocess.run(
        ["pdftotext", *(options or ["-raw"]), "-", "-"], input=pdf, capture_output=True, check=True
    )
    return done.stdout.decode().removesuffix("\f").split("\f")


class Html(HTMLParser):
    """The text, with that of the pictures in their place."""

    def __init__(self, source):
        super().__init__()
        self.text, self.images, self.tags = "", [], set()
        self.feed(source or "")
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        if tag == "img":
            self.images.append(dict(attrs))
            self.text += dict(attrs)["alt"]
        if tag == "br":
            self.text += "\n"

    def handle_data(self, data):
        self.text += data
