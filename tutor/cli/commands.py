"""The subcommands. Each is loaded only when it is called, so that none pays for another's libraries."""

# ruff: noqa: PLC0415
import click

SUBCOMMANDS = (
    "ask",
    "assignment",
    "check",
    "class",
    "experiment",
    "export",
    "games",
    "generate",
    "handin",
    "lessons",
    "marks",
    "password",
    "plan",
    "preset",
    "quiz",
    "read",
    "report",
    "restore",
    "roster",
    "solve",
    "templates",
    "topics",
)


def command_called(name: str) -> click.Command | None:
    command: click.Command
    match name:
        case "ask":
            from tutor.cli.ask import command
        case "assignment":
            from tutor.cli.assignment import command
        case "check":
            from tutor.cli.check import command
        case "class":
            from tutor.cli.classes import command
        case "experiment":
            from tutor.cli.experiment import command
        case "export":
            from tutor.cli.export import command
        case "games":
            from tutor.cli.games import command
        case "generate":
            from tutor.cli.generate import command
        case "handin":
            from tutor.cli.handin import command
        case "lessons":
            from tutor.cli.lessons import command
        case "marks":
            from tutor.cli.marks import command
        case "password":
            from tutor.cli.password import command
        case "plan":
            from tutor.cli.plan import command
        case "preset":
            from tutor.cli.preset import command
        case "quiz":
            from tutor.cli.quiz import command
        case "read":
            from tutor.cli.read import command
        case "report":
            from tutor.cli.report import command
        case "restore":
            from tutor.cli.restore import command
        case "roster":
            from tutor.cli.roster import command
        case "solve":
            from tutor.cli.solve import command
        case "templates":
            from tutor.cli.templates import command
        case "topics":
            from tutor.cli.topics import command
        case _:
            return None
    return command
