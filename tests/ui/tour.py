"""Visits every page, and each state that changes a page's layout."""

from pathlib import Path

from PySide6.QtGui import QGuiApplication

from tests.ui.assistant.touring import own_question_tour
from tests.ui.authoring.touring import authoring_tour
from tests.ui.experiment.touring import participant_tour, teacher_tour
from tests.ui.games.playing import games_tour
from tests.ui.lesson.touring import lesson_tour
from tests.ui.teacher.class_tour import class_tour
from tests.ui.teacher.results.touring import fill_class, results_tour
from tutor.app.settings import as_stored
from tutor.base.messages import Messages
from tutor.model.names import MAX_NAME_LENGTH
from tutor.model.selection import Selection
from tutor.questions.topics import TOPICS
from tutor.ui.settings.page import SECTIONS
from tutor.ui.shell.preferences import ComputerPreferences
from tutor.ui.teacher.exporting.page import ExportDraft
from tutor.ui.teacher.exporting.run import ExportRun

WIDEST_NAME = "W" * (MAX_NAME_LENGTH - 1) + "M"  # the results have one that is all W
PAGE_WORK = Path(__file__).parents[1] / "store" / "formats" / "page_1.ltwork"


def tour(open_window, folder, lang, size, **settings):
    folder.mkdir()
    ComputerPreferences(folder).remember({name: as_stored(value) for name, value in settings.items()})
    say = Messages(lang)
    app = open_window(lang=lang, size=size)
    yield app.press("Return")
    yield app.press("F1")
    app.press("F2")
    for section in SECTIONS:
        yield app.click(f"{say(f'settings.section.{section}')}, {say('settings.sections')}")
    yield app.press("Escape").sign_in(WIDEST_NAME)
    yield (
        app.click("TOLC-E, ")
        .tab_to(say("course.goal.day"))
        .type("31/2")
        .click(say("course.goal.no_placement"))
    )
    yield app.type("1/9").click(say("course.goal.no_placement"))
    for place in ("course", "mistakes", "progress"):
        yield app.go(place)
    app.window.show_menu()
    yield app.settle()
    yield open_window(WIDEST_NAME, Selection(template="no-such"), lang=lang, size=size)
    app = open_window(
        WIDEST_NAME, Selection(count=len(TOPICS), seed=settings["text_scale"]), lang=lang, size=size
    )
    yield app
    yield app.press("P")
    app.press("Return")
    for number in range(len(TOPICS)):  # one question of each topic
        yield from _question(app, say, thoroughly=number % 4 == 0)
    yield app
    yield app.click(say("ui.header.home"))
    yield app.go("progress")
    yield app.go("mistakes")
    yield from lesson_tour(app, say)
    yield app
    yield from _exam(app, say)
    yield from own_question_tour(app, say)
    yield from games_tour(app, say)
    yield app.go("homework")
    yield app.click(say("homework.set_pin")).type("1", "2")
    yield app.sign_out()
    yield from _teacher(app, say)


def _teacher(app, say):
    yield app.click(say("teacher.title")).type("secret!", "secret!")
    yield app.click(say("teacher.code.written")).press("F1")
    app.press("Escape")
    QGuiApplication.clipboard().setText(
        f"nome;classe\n{WIDEST_NAME[1:]};4A\n{WIDEST_NAME[1:]};4B\n{WIDEST_NAME[1:]};4B"
    )
    yield app.click(say("teacher.section.students")).click(say("teacher.add.open"))
    yield app.click(say("ui.cancel")).click(say("teacher.import.paste"))
    yield app.click(say("teacher.import.apply"))
    yield app.click(say("years.title"))
    yield app.use("4B")
    yield app.click(say("years.archive"))
    yield app.click(say("years.archive.yes"))
    app.click(say("years.undo")).click(say("years.undo.yes")).click(say("ui.back"))
    yield app.use("WW")
    yield app.click(say("preparing.open"))
    app.press("Escape")
    yield app.click(say("teacher.section.assignments")).click(say("teacher.assign.new"))
    yield app.type(WIDEST_NAME).click(say("negation.name")).click(say("teacher.assign.create"))
    yield app.click(say("marks.marking"))
    yield app.click(say("ui.cancel")).click(say("marks.save"))
    app.click(say("ui.cancel"))
    for section in ("assignments", "collect", "setup"):
        yield app.click(say(f"teacher.section.{section}"))
    yield app.click(say("teacher.section.collect")).click(say("teacher.collect.files")).pick(PAGE_WORK)
    yield app.click(say("teacher.collect.match", count=1))
    yield app.click(say("teacher.doubt.choose"))
    app.use("WW").click(say("teacher.merge.yes"))
    fill_class(app.page.desk.area.store)
    yield from results_tour(app.click(say("teacher.section.results")), say)
    yield from authoring_tour(app.click(say("teacher.section.templates")), say)
    yield app.click(say("teacher.section.projector"))
    yield app.click(say("projector.questions_on", topic=say("sets.name"))).press("Return")
    yield app.press("B")
    yield app.click(say("projector.next")).press("Escape")
    yield app.click(say("course.step.lesson", title=say("lessons.title.only-if"))).press("PageDown")
    app.press("Escape")
    yield app.click(say("teacher.section.export"))
    desk = app.page.desk  # an export that is never started stays on its page
    ExportRun(desk, ExportDraft().request(Path("unused.pdf"), say.lang), lambda _: desk.open("export")).show()
    yield app.settle()
    app.press("Escape")
    yield from teacher_tour(app.click(say("teacher.section.experiment")), say)
    yield from participant_tour(app.click(say("teacher.lock")).click(say("experiment.take_part")), say)
    yield from class_tour(app, say)


def _exam(app, say):
    for _ in range(2):  # a second one lists the first
        yield app.go("exam")
        app.click(f"{say('exam.custom')}, ").page._customise("questions", 2)
        yield app.settle()
        yield app.click(say("exam.start_timed")).press("B", "X", "A", "F", "G")
        yield app.press("P")
        yield app.press("Return", "Return", "Return")
        yield app.click(say("exam.hand_in_now"))
        yield app.use("1. ")
        app.home()


def _question(app, say, thoroughly):
    yield app.press(app.right, "X", app.wrong, "Return")
    if app.page.feedback.feedback.scenario:
        yield (
            app.click(say("window.case.edit"))
            .click(say("window.case.another"))
            .click(say("ui.feedback.in_words"))
        )
        app.press("Escape")
    if thoroughly:
        yield app.press("H", "H", "H")
        yield app.press("L")
        app.press("Escape")
    yield app.press(app.right, "X", "Return")
    if app.page.feedback.feedback.details:
        app.click(say("ui.feedback.details"))
        yield app.click(say("window.proof.symbols")) if app.page.feedback.proof else app
        app.click(say("ui.feedback.details"))
    yield app.press("M", "Right")
    app.press(app.right)
    app.page.enter()
    app.press("Return")
