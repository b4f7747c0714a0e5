import json
from string import Formatter

import click
import pytest

from tests.cli.running import tutor
from tutor.base.bundled import bundled
from tutor.base.messages import LANGUAGES
from tutor.cli.help_language import give_help_in, paragraphs
from tutor.cli.main import main


def help_texts(command):
    for text in (command.help, command.epilog, *(getattr(one, "help", None) for one in command.params)):
        yield from paragraphs(text) if text else ()
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from help_texts(command.get_command(None, name))


@pytest.mark.parametrize("lang", [one for one in LANGUAGES if one != "en"])
def test_every_help_text_is_translated_and_none_is_spare(lang):
    phrases = json.loads((bundled("i18n") / "commands" / f"{lang}.json").read_bytes())
    give_help_in("en")
    assert set(help_texts(main)) == phrases["ours"].keys()
    for english, text in phrases["click"].items():
        wanted, offered = ({part[1] for part in Formatter().parse(one)} - {None} for one in (text, english))
        assert wanted <= offered


@pytest.mark.parametrize(
    ("arguments", "variables"),
    [
        (["--lang", "it"], {"LANGUAGE": "en"}),
        (["--lang=it"], {"LANGUAGE": "en", "PYTHONIOENCODING": "ascii"}),
        ([], {"LANGUAGE": "it_IT"}),
    ],
)
def test_help_follows_the_option_or_the_system(arguments, variables):
    shown = " ".join(tutor("roster", "import", "--help", *arguments, **variables).stdout.split())
    assert shown.startswith("Uso: ") and "Opzioni: --dry-run Mostra che cosa cambierebbe" in shown
    assert "Show" not in shown


def test_a_wrong_call_is_explained_in_the_same_language():
    italian, english = (tutor("generate", "--level", "7", "--lang", lang) for lang in ("it", "en"))
    assert (italian.returncode, english.returncode) == (2, 2)
    assert "Errore: Valore non valido per '--level': 7 non è nell’intervallo" in italian.stderr
    assert "Error: Invalid value for '--level'" in english.stderr
