"""`tutor quiz`."""

import os
import sys
from collections.abc import Iterator
from dataclasses import replace

import click

from tutor.app.classes.cardholders import Cardholder
from tutor.app.dates import read_exam_date
from tutor.app.services import Services
from tutor.app.student.other_cases import has_case, other_cases
from tutor.app.student.quiz import Quiz, Summary, Turn
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.cli.options import language_option, selection_options
from tutor.cli.output import is_typed_at, print_problems
from tutor.cli.quizzing.answers import AnswerSource, Marked, Request, TypedLines
from tutor.cli.quizzing.class_test import open_test
from tutor.cli.quizzing.transcript import Detail, Transcript
from tutor.cli.wiring import no_card_option, open_profile, sign_in, synchronised
from tutor.model.board import Board
from tutor.model.names import clean_name
from tutor.model.selection import Selection

_NO_DATE = ("", "none", "nessuna")


@click.command()
@click.option("--student", metavar="NAME", required=True, help="A name or an id. A new name makes a profile.")
@selection_options
@click.option("--feedback", is_flag=True, help="Explain each answer (default: only right or wrong).")
@click.option("--symbols", is_flag=True, help="As --feedback, with formulas beside the words of a proof.")
@click.option("--explain-all", is_flag=True, help="As --feedback, then explain the options not tried.")
@click.option("--redo", is_flag=True, help="Ask again the latest questions that were missed.")
@click.option("--assignment", metavar="ID", help="Do that assignment or test, or go on with it.")
@click.option("--resume", is_flag=True, help="Go on with the quiz that was left before its end.")
@click.option("--exam-date", metavar="DATE", help="Keep every review before this day; 'none' removes it.")
@click.option("--progress", is_flag=True, help="Show readiness, topics and mistakes in place of a quiz.")
@no_card_option
@click.option("--bring", metavar="NAME", help="Take the work of this computer's profile into the class.")
@click.option(
    "--show-teacher", is_flag=True, help="Let this computer's teacher see a profile that has a PIN."
)
@language_option
def command(
    student: str,
    selection: Selection,
    feedback: bool,
    symbols: bool,
    explain_all: bool,
    redo: bool,
    assignment: str | None,
    resume: bool,
    exam_date: str | None,
    progress: bool,
    no_card: bool,
    bring: str | None,
    show_teacher: bool,
    messages: Messages,
) -> None:
    """Practise in the terminal. Without --seed, the questions and their level adapt to the student.

    Choose with the arrow keys and Enter. With no terminal on standard input, reads one letter a line.
    Either way, ? gives a hint, ! the lesson and = the solution, which counts as a miss. After a wrong
    answer, * gives the details and + another case.
    """
    # A wrong call must not leave a new profile behind.
    clean_name(student)
    if redo and selection.seed is not None:
        raise TutorError("terminal.redo_with_seed")
    if exam_date is not None and exam_date.strip().casefold() in _NO_DATE:
        exam_date = ""
    services = click.get_current_context().with_resource(synchronised(messages))
    day = read_exam_date(exam_date, services.profiles.today()) if exam_date else None
    services.practice.check(selection, messages.lang)
    print_problems(services.practice.problems(), messages)

    computer = services
    services, profile = sign_in(computer, student, messages, no_card=no_card)
    _bring(computer, services.cardholder, bring, messages)
    if show_teacher:
        services.profiles.let_the_teacher_see(profile, True)
    say = Messages(messages.lang, selection.presentation.plain)
    transcript = Transcript(say, Detail(feedback or symbols or explain_all, symbols, explain_all))
    if exam_date is not None:
        services.profiles.set_exam_date(profile, day)
    if exam_date is not None or progress:
        transcript.exam_date(services.profiles.exam_date(profile))
    if progress:
        transcript.progress(services.course.outlook(profile))
        return
    if assignment is not None and (test := services.class_tests.with_id(assignment)):
        open_test(services.class_tests, test, transcript, messages)
        return
    practice = services.practice
    quiz: Quiz | None
    if assignment is not None:
        task = services.homework.task_with_id(profile, assignment)
        quiz = practice.work_on(profile, task.assignment, messages.lang, selection.presentation)
    elif resume:
        paused = practice.paused(profile)
        quiz = practice.resume(profile, paused[0], messages.lang, selection.presentation) if paused else None
    elif redo:
        quiz = practice.redo_mistakes(profile, selection)
    else:
        quiz = practice.start(profile, selection, messages.lang)
    if quiz is None:
        click.echo(messages("practice.nothing_to_resume" if resume else "practice.nothing_to_redo"))
        return
    try:
        _play(quiz, _answer_source(transcript, messages), transcript)
    except KeyboardInterrupt:
        transcript.summary(quiz.summary())
        raise
    transcript.summary(quiz.summary())


def _bring(computer: Services, holder: Cardholder | None, name: str | None, say: Messages) -> None:
    if holder and name:
        count = holder.bring(open_profile(computer, name, say, may_create=False))
        click.echo(say("classes.bring.done", count=count), err=True)
    elif name:
        raise TutorError("classes.bring.needs_a_card")
    elif holder and (namesake := holder.namesake()):
        click.echo(say("classes.bring.command", name=namesake.name), err=True)


def _answer_source(transcript: Transcript, messages: Messages) -> AnswerSource:
    if is_typed_at() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from tutor.cli.quizzing.arrow_menu import ArrowMenu  # noqa: PLC0415, slow to import, and no use to a script

        return ArrowMenu(messages)
    return TypedLines(transcript, messages)


def _play(quiz: Quiz, answers: AnswerSource, transcript: Transcript) -> None:
    step: Turn | Summary | None = quiz.begin()
    while isinstance(step, Turn):
        step = _one_question(quiz, step, answers, transcript)


def _one_question(
    quiz: Quiz, turn: Turn, answers: AnswerSource, transcript: Transcript
) -> Turn | Summary | None:
    """Gives what follows the question, or None if the student stops."""
    cases: Iterator[Board] | None = None
    transcript.question(turn)
    answers.introduce(turn)
    while not turn.over:
        match answers.ask(turn, has_cases=cases is not None):
            case Request.STOP:
                return None
            case Request.SKIP:
                return quiz.skip()
            case Request.HINT if turn.can_hint:
                turn = quiz.hint()
                transcript.hint(turn)
            case Request.HINT:
                transcript.remark("terminal.no_hint")
            case Request.SOLUTION:
                turn = quiz.reveal()
                transcript.solution(turn.question)
            case Request.DETAILS:
                transcript.details(turn.feedback_on(turn.choices[-1]) if turn.choices else None)
            case Marked(counted):
                quiz.jot(turn.showing.id, jottings := replace(turn.jottings, counted=counted))
                turn = replace(turn, jottings=jottings)
                transcript.marked(turn)
            case Request.LESSON:
                transcript.lesson(turn)
                transcript.question(turn)
                answers.introduce(turn)
            case Request.CASE if cases is None:
                transcript.remark("terminal.no_case")
            case Request.CASE if cases and (board := next(cases, None)):
                transcript.case(board)
            case Request.CASE:
                transcript.remark("terminal.no_other_case")
                cases = None
            case int(choice):
                turn = quiz.answer(choice)
                transcript.attempt(turn)
                shown = transcript.detail.explains and has_case(turn.question, choice)
                cases = other_cases(turn.question, choice) if shown else None
    return quiz.advance()
