"""A test in the terminal. Only the line that acknowledges a stored answer starts with ·."""

import os
from dataclasses import replace
from math import ceil

import click

from tutor.app.student.class_tests import ClassTests, CodeNeeded, OfferedTest, Taking
from tutor.app.text.assignments import rules_text
from tutor.app.text.exams import points_text
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.cli.output import showable
from tutor.cli.quizzing.answers import input_lines
from tutor.cli.quizzing.transcript import Transcript
from tutor.cli.wiring import ask_secret
from tutor.model.class_tests import Corrections
from tutor.model.exam import Sitting
from tutor.model.question import LETTERS

START_CODE_VARIABLE = "TUTOR_START_CODE"
_BLANK = "-"


def open_test(tests: ClassTests, task: OfferedTest, transcript: Transcript, say: Messages) -> None:
    offer = task.offer
    if offer.corrections:
        _show_corrections(tests, offer.corrections, transcript, say)
        return
    if task.stage == "handed_in":
        transcript.remark("tests.stage.handed_in")
        return
    try:
        taking = tests.take_up(offer.test)
    except CodeNeeded:
        code = os.environ.get(START_CODE_VARIABLE) or ask_secret(say("tests.start_code"))
        taking = tests.take_up(offer.test, code)
    name = say("tests.named", title=offer.title)
    click.echo(showable(f"{name} ({rules_text(offer.count, offer.minutes, offer.period, say)})"))
    transcript.remark("tests.how_in_a_terminal")
    _sit(taking, transcript, say)


def _sit(taking: Taking, transcript: Transcript, say: Messages) -> None:
    """The end of the input hands in only once the last question has been passed."""
    sitting, lines = taking.first, input_lines()
    numbers = {str(at + 1): at for at in range(len(sitting.questions))}
    at_the_end = False
    _show(taking, sitting, transcript, say)
    for line in lines:
        typed, count = line.strip().upper(), len(sitting.questions[sitting.current].options)
        _check(taking, sitting)
        if typed in numbers:
            sitting, at_the_end = replace(sitting, current=numbers[typed]), False
        elif at_the_end and not typed:
            break
        elif not at_the_end and typed in (*LETTERS[:count], _BLANK):
            number, at_the_end = sitting.current + 1, sitting.current + 1 == len(numbers)
            sitting = sitting.marked(choice=None if typed == _BLANK else LETTERS.index(typed))
            taking.save(sitting := sitting if at_the_end else replace(sitting, current=number))
            click.echo(f"· {say('tests.stored', number=number, answer=typed)}")
        else:
            if typed:
                key = "tests.hand_in_or_go_back" if at_the_end else "tests.how_in_a_terminal"
                click.echo(say(key), err=True)
            continue
        if at_the_end:
            given = (LETTERS[one.choice] if one.choice is not None else _BLANK for one in sitting.marks)
            listed = ", ".join(f"{number} {letter}" for number, letter in enumerate(given, 1))
            click.echo(f"\n{say('exam.sheet')}: {listed}\n{say('tests.hand_in_or_go_back')}")
        else:
            _show(taking, sitting, transcript, say)
    if at_the_end:
        _check(taking, sitting)
    taking.save(sitting, handed_in=at_the_end)
    transcript.remark("tests.stage.handed_in" if at_the_end else "tests.left")


def _check(taking: Taking, sitting: Sitting) -> None:
    if not taking.is_open():
        raise TutorError("tests.stage.closed")
    if (left := taking.seconds_left) is not None and left <= 0:
        taking.save(sitting, handed_in=True)
        raise TutorError("tests.stage.time_up")


def _show(taking: Taking, sitting: Sitting, transcript: Transcript, say: Messages) -> None:
    heading = [say("practice.position", number=sitting.current + 1, total=len(sitting.questions))]
    if (left := taking.seconds_left) is not None:
        heading.append(say("ui.timer.minutes", count=ceil(left / 60)))
    transcript.asked(" · ".join(heading), question := sitting.questions[sitting.current])
    transcript.options(question)


def _show_corrections(tests: ClassTests, found: Corrections, transcript: Transcript, say: Messages) -> None:
    for at, (replay, choice) in enumerate(zip(tests.corrected(found), found.choices, strict=True)):
        question = replay.showing.question
        verdict = "blank" if choice is None else "right" if choice == question.key else "wrong"
        said = say("marks.void" if at in found.void else f"exam.item.{verdict}")
        transcript.asked(say("marks.paper.question", number=at + 1, verdict=said), question)
        transcript.options(question)
        if choice is not None:
            click.echo(say("marks.paper.chosen", letter=LETTERS[choice]))
        if choice != question.key:
            transcript.solution(question)
    points, mark = points_text(found.points, say), points_text(found.mark, say)
    click.echo("\n" + say("tests.result", points=points, mark=mark))
