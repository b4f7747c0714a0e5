"""Questions to export, and ways of reading what comes out."""

import re
import subprocess
from dataclasses import replace
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from tests.programs import require_programs
from tutor.exports.job import contents_of
from tutor.exports.request import Request
from tutor.model.derivation import CaseRow, CaseTable, Derivation, DerivedLine
from tutor.model.feedback import Check, Checks, Feedback, Pictures, Stage, Stages
from tutor.model.question import Countable, Line, Option, Passage, Question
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


def layered(text=AWKWARD):
    """Of three statements the first two are certain. Each layer starts with its own name."""

    def feedback(name):
        return Feedback(
            f"headline-{name} {text}",
            (Pictures((Figure(shape="star"),), (f"picture-{name} {text}",)),),
            f"mistake-{name} {text}",
            reason=f"reason-{name} {text}",
            details=(
                Checks("", (Check("1", f"check-{name} {text}", True, "true", focus=True),)),
                Derivation((DerivedLine("1", f"proof-{name} {text}", "p", "premise", "given"),)),
                CaseTable((f"column {text}",), "outcome", (CaseRow((text,), True, f"case-{name} {text}"),)),
            ),
        )

    return replace(
        imported(text),
        options=tuple(
            Option(f"{count} of them", count == 2, feedback(count), value=count) for count in range(4)
        ),
        countables=tuple(Countable(label, label != "III", feedback(label)) for label in ("I", "II", "III")),
        solution=(
            Stage(f"step-1 {text}"),
            Stage(f"step-2 {text}", Figure(shape="circle"), f"drawn-2 {text}"),
            Stage(f"step-3 {text}", Figure(shape="square"), f"drawn-3 {text}"),
            Stage(f"step-4 {text}"),
        ),
    )


def of_the_first_release():
    """With no reason and no solution: all that there is to say is in the key's blocks."""
    new = layered("x")
    on_key = new.options[new.key].feedback
    old = Feedback("the headline", (*on_key.details, Stages(new.solution)))
    return replace(imported("x"), options=(imported("x").options[0], Option("key", True, old)))


def layers_in(text):
    """The names that `layered` gives, in the order in which they first come."""
    return list(
        dict.fromkeys(
            re.findall(r"(?:headline|reason|picture|mistake|check|proof|case|step|drawn)-(?:\d|I+)", text)
        )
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
    return done.stdout.decode().replace("\r\n", "\n").removesuffix("\f").split("\f")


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
