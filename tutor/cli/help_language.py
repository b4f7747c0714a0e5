"""`--help` and the complaints about a wrong call, in the user's language.

They are written in English, in the commands and in click. `i18n/commands/<language>.json` translates each
paragraph.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import click

from tutor.base.bundled import bundled
from tutor.base.messages import LANGUAGES
from tutor.cli.system_language import system_language

_SPEAKERS = (
    click.core,
    click.decorators,
    click.exceptions,
    click.formatting,
    click.parser,
    click.termui,
    click.types,
)
_lang = "en"


def language_among(arguments: Sequence[str]) -> str:
    """Before they are parsed, which is when help is given."""
    words = (word for argument in arguments for word in argument.split("=", 1))
    given = [lang for option, lang in pairwise(words) if option == "--lang" and lang in LANGUAGES]
    return given[-1] if given else system_language()


def give_help_in(lang: str) -> None:
    global _lang
    _lang = lang
    # gettext itself would need compiled catalogues, and takes its language from the environment alone.
    for module in _SPEAKERS:
        vars(module).update(_=_said, ngettext=lambda one, many, count: _said(one if count == 1 else many))


def translated(command: click.Command) -> click.Command:
    """With its options and any commands of its own."""
    for owner, name in (*((one, "help") for one in (command, *command.params)), (command, "epilog")):
        if english := vars(owner).setdefault(f"english_{name}", getattr(owner, name, None)):
            setattr(owner, name, "\n\n".join(map(_said, paragraphs(english))))
    for inner in getattr(command, "commands", {}).values():
        translated(inner)
    return command


def paragraphs(text: str) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in text.strip().split("\n\n")]


def _said(english: str) -> str:
    return _phrases(_lang).get(english, english)


@cache
def _phrases(lang: str) -> dict[str, str]:
    path = bundled("i18n") / "commands" / f"{lang}.json"
    parts = json.loads(path.read_bytes()) if lang != "en" else {}
    return {english: text for part in parts.values() for english, text in part.items()}
