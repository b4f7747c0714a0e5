"""Instances as LogicGame records: a prompt, a reference, and two solved examples."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import count, islice
from typing import Any

from tutor.base.messages import Messages
from tutor.games.game import Game, Instance

EXAMPLES = 2


def records(game: Game, level: int, seed: int, say: Messages) -> Iterator[dict[str, Any]]:
    """Without end. They share their examples, as LogicGame's do, and none is its own example."""
    pool = (game.instance(level, f"{seed}/example/{number}", say) for number in count())
    examples = list(islice(_distinct(pool), EXAMPLES + 1))
    for number in count(1):
        instance = game.instance(level, f"{seed}/{number}", say)
        reference, *alternatives = map(asdict, instance.written.references)
        others = [one for one in examples if one.written.problem != instance.written.problem]
        yield {
            "qid": f"{game.id}-{say.lang}-{level}-{seed}-{number}",
            "contexts": [_prompt(instance, say)],
            "reference": reference,
            "level": level,
            "examples": [_solved(one, say) for one in others[:EXAMPLES]],
            "category": game.id,
            "kind": game.kind,
            **({"alternatives": alternatives} if alternatives else {}),
        }


def _distinct(instances: Iterator[Instance]) -> Iterator[Instance]:
    seen = set()
    for instance in instances:
        if instance.written.problem not in seen:
            seen.add(instance.written.problem)
            yield instance


def _prompt(instance: Instance, say: Messages) -> str:
    rules = "\n".join([say("games.record.rules"), *(f"- {rule}" for rule in instance.rules)])
    output = f"{say('games.record.json')} {instance.written.output}"
    return "\n\n".join([rules, instance.written.problem, output])


def _solved(instance: Instance, say: Messages) -> str:
    solution = json.dumps(asdict(instance.written.references[0]), ensure_ascii=False)
    return f"{instance.written.problem}\n{say('games.record.solution')}\n```json\n{solution}\n```"
