"""The manual names what is really there."""

import json
import re
import subprocess
import sys

import click
import pytest

from tutor.base.bundled import bundled
from tutor.cli.main import main

ROOT = bundled("i18n").parent
PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").rglob("*.md"))]
GUIDES = {
    "student-guide.md": "en",
    "teacher-guide.md": "en",
    "teacher-reference.md": "en",
    "question-banks.md": "en",
    "accessibility.md": "en",
    "it/guida-studenti.md": "it",
    "it/guida-docenti.md": "it",
}


def commands(command=main, name="tutor"):
    yield name, command
    for below in command.list_commands(None) if isinstance(command, click.Group) else ():
        yield from commands(command.get_command(None, below), f"{name} {below}")


def test_the_reference_has_every_command_and_option():
    text = (ROOT / "docs" / "commands.md").read_text("utf-8")
    options = {
        one for _, command in commands() for param in command.params for one in param.opts if one[0] == "-"
    }

    assert [name for name, _ in commands() if f"`{name}" not in text] == []
    assert options - set(re.findall(r"--[a-z-]+", text)) == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_page_and_a_heading(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.is_file(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]


@pytest.mark.parametrize("guide", GUIDES)
def test_the_guides_name_controls_as_the_window_does(guide):
    files = (bundled("i18n") / GUIDES[guide]).rglob("*.json")
    labels = {str(label) for path in files for label in json.loads(path.read_bytes()).values()}
    bold = re.findall(r"\*\*([A-Z].*?)\*\*", " ".join((ROOT / "docs" / guide).read_text("utf-8").split()))

    assert len(bold) > 10 and set(bold) - labels == set()


def test_the_script_takes_every_picture_that_the_guides_show(tmp_path):
    subprocess.run([sys.executable, "-m", "tests.ui.screenshots", tmp_path], cwd=ROOT, check=True)

    shown = {name for page in PAGES for name in re.findall(r"images/(.*?\.png)", page.read_text("utf-8"))}
    assert {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.png")} == shown
