"""The teacher's section: one experiment with its results, and the way to the others."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tutor.app.experiment.groups import BLOCK
from tutor.app.experiment.plan import QUESTIONS, SUFFIX, Plan, write_plan
from tutor.app.experiment.results import Results
from tutor.app.experiment.results_text import comment_lines, sections, turnout_text
from tutor.app.experiment.taking_part import experiment_number
from tutor.app.teacher import experiments
from tutor.base.local_time import local_day
from tutor.base.messages import Message, Messages
from tutor.ui.experiment.section_card import section_card
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.files import open_folder, save_file
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.dates import moment_text
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import heading
from tutor.ui.widgets.tile import Tile


def open_experiment(desk: Desk, chosen: Plan | None = None, notice: Message | None = None) -> None:
    def load() -> Callable[[Look], ExperimentPage]:
        problems = desk.area.refresh()
        plans = experiments.experiments(desk.area)
        shown = next((plan for plan in plans if chosen is None or plan.id == chosen.id), None)
        results = experiments.results(desk.area, shown) if shown else None
        told = notice or next(iter(problems), None)
        return partial(ExperimentPage, desk=desk, plans=plans, results=results, notice=told)

    desk.run(load, desk.show)


class ExperimentPage(TeacherPage):
    def __init__(
        self, look: Look, desk: Desk, plans: Sequence[Plan], results: Results | None, notice: Message | None
    ) -> None:
        super().__init__(look, desk, "experiment")
        theme, say = look.theme, look.say
        buttons = [self._button("new", self._start, primary=True)] if all(one.closed for one in plans) else []
        if results is None:
            about = say("experiment.about", questions=QUESTIONS)
            self.set_content([self.introduction(say("experiment.title"), about, buttons, notice)])
            return
        plan = results.plan
        state = [_state(plan, say) + ".", turnout_text(results, say)]
        if (held := desk.area.held) and not plan.closed:
            state.append(say("experiment.its_number", number=experiment_number(held.key.public, plan.id)))
        if plan.tickets and not plan.closed:
            state.append(say("experiment.tickets_how", block=BLOCK))
        parts = [
            self.introduction(_name(plan, say), " ".join(state), [*buttons, *self._buttons(results)], notice),
            *(section_card(theme, section) for section in sections(results, say)),
        ]
        if comments := comment_lines(results, say):
            listing = Lines(look, [(line, None) for line in comments])
            parts.append(Card(theme, [heading(theme, say("experiment.comments")), listing], theme.space.gap))
        if tiles := [
            Tile(theme, _name(one, say), partial(open_experiment, desk, one), caption=_state(one, say))
            for one in plans
            if one != plan
        ]:
            parts += [
                heading(theme, say("experiment.others")),
                Grid(tiles, theme.space.gap, theme.width.tile, 4),
            ]
        self.set_content(parts)

    def _button(self, name: str, action: Callable[[], None], *, primary: bool = False) -> QWidget:
        return Button(
            self.look.theme, self.look.say(f"experiment.{name}"), action, name=name, primary=primary
        )

    def _buttons(self, results: Results) -> Iterator[QWidget]:
        plan, window, say = results.plan, self.desk.window, self.look.say
        file_name = f"{say('experiment.title')} {local_day(plan.started)}"

        def saving(name: str, suffix: str, save: Callable[[Plan, Path], None], done: str) -> QWidget:
            def chosen(path: Path) -> None:
                self._do(plan, partial(save, plan, path), lambda _: Message(done, path=path))

            return self._button(
                name, partial(save_file, window, say(f"experiment.{name}"), file_name, suffix, chosen)
            )

        def hand_in_all(folder: Path) -> None:
            save = partial(experiments.save_hand_ins, self.desk.area, plan, folder)
            self._do(plan, save, lambda count: Message("experiment.hand_ins_saved", count=count, path=folder))

        yield self._button("refresh", partial(open_experiment, self.desk, plan))
        if not plan.closed:
            yield saving("save_file", SUFFIX, write_plan, "experiment.file_saved")
        if results.runs:
            yield saving(
                "export", ".csv", partial(experiments.export_csv, self.desk.area), "experiment.csv_saved"
            )
            yield self._button(
                "hand_ins", partial(open_folder, window, say("experiment.hand_ins"), hand_in_all)
            )
        if not plan.closed:
            yield self._button("close", partial(self._close, plan))

    def _do(self, plan: Plan, job: Callable[[], object], notice: Callable[[object], Message]) -> None:
        show = partial(open_experiment, self.desk, plan)
        self.desk.tasks.attempt(job, lambda result: show(notice(result)), show)

    def _start(self) -> None:
        desk = self.desk

        def start(tickets: bool) -> None:
            job = partial(experiments.start, desk.area, tickets=tickets)
            desk.tasks.attempt(job, partial(open_experiment, desk), partial(open_experiment, desk, None))

        lines = [Message("experiment.by_counts_about"), Message("experiment.by_tickets_about")]
        actions = [
            ("experiment.by_counts", partial(start, False)),
            ("experiment.by_tickets", partial(start, True)),
        ]
        desk.ask(Dialogue("experiment.how_to_group", lines, actions, cancel=partial(open_experiment, desk)))

    def _close(self, plan: Plan) -> None:
        desk = self.desk
        close = partial(desk.run, partial(experiments.close, desk.area, plan), partial(open_experiment, desk))
        lines, actions = [Message("experiment.close_warning")], [("experiment.close_yes", close)]
        desk.ask(Dialogue("experiment.close", lines, actions, cancel=partial(open_experiment, desk, plan)))


def _name(plan: Plan, say: Messages) -> str:
    return say("experiment.named", when=moment_text(plan.started, say))


def _state(plan: Plan, say: Messages) -> str:
    return say("experiment.state.closed" if plan.closed else "experiment.state.running")
