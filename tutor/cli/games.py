"""`tutor games`: the rule games, as a benchmark for language models."""

import json
from itertools import islice
from random import SystemRandom

import click

from tutor.base.messages import Messages
from tutor.cli.benchmark import running, scoring
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.games.catalogue import GAMES
from tutor.games.game import LEVELS
from tutor.games.records import records
from tutor.model.selection import DEFAULT_COUNT, MAX_COUNT


@click.group("games", commands=[running.command, scoring.command])
def command() -> None:
    """Generate rule games, and test a language model on them."""


@command.command("list")
@json_option
@language_option
def list_games(as_json: bool, messages: Messages) -> None:
    """List the games."""
    for game in GAMES.values():
        name = messages(f"games.name.{game.id}")
        if as_json:
            print_json({"game": game.id, "kind": game.kind, "skill": game.skill, "name": name})
        else:
            click.echo(f"{game.id:<18}{messages(f'games.kind.{game.kind}'):<20}{name}")


@command.command()
@click.option("--game", type=click.Choice(list(GAMES)), help="One game (default: each in turn).")
@click.option(
    "--level", type=click.IntRange(min(LEVELS), max(LEVELS)), help="One level (default: each in turn)."
)
@click.option(
    "--count",
    type=click.IntRange(1, MAX_COUNT),
    default=DEFAULT_COUNT,
    show_default=True,
    help="Records for each game and level.",
)
@click.option("--seed", type=int, help="Gives the same records every time.")
@json_option
@language_option
def generate(
    game: str | None, level: int | None, count: int, seed: int | None, as_json: bool, messages: Messages
) -> None:
    """Print fresh records, with their reference answers."""
    seed = SystemRandom().getrandbits(32) if seed is None else seed
    for one in [GAMES[game]] if game else GAMES.values():
        for its_level in LEVELS if level is None else [level]:
            for record in islice(records(one, its_level, seed, messages), count):
                if as_json:
                    print_json(record)
                else:
                    reference = json.dumps(record["reference"], ensure_ascii=False)
                    click.echo("\n\n".join([f"# {record['qid']}", *record["contexts"], reference, ""]))
