"""`tutor preset`, which the installer calls."""

from pathlib import Path

import click

from tutor.base.messages import Messages
from tutor.base.preset import set_class_folder
from tutor.cli.options import language_option


@click.command("preset")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--class-folder",
    metavar="FOLDER",
    required=True,
    help="The folder that every student's computer can read and write.",
)
@language_option
def command(file: Path, class_folder: str, messages: Messages) -> None:
    """Set the class folder in the preset FILE, and keep its other lines."""
    set_class_folder(file, class_folder)
