"""Speakers and facts as cards, and the grid of cards that other pictures fall back on."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from tutor.model.picture import Fact, FactCards, Speaker, SpeakerCards
from tutor.pictures.boxes import START, column, flow, row
from tutor.pictures.drawing import NOTHING, Box, Placed
from tutor.pictures.kit import Kit


@dataclass(frozen=True)
class Card:
    top: Box
    foot: Box = NOTHING  # level across a row of cards
    colour: str | None = None


def card_grid(kit: Kit, cards: Sequence[Callable[[float], Card]], width: float, least_ems: float) -> Box:
    """Each card is made for the width that it gets. Rows are as even as can be: four cards go two and two."""
    if not cards:
        return Box(width, 0)
    most = max(1, int((width + kit.gap) // (least_ems * kit.em + kit.gap)))
    across = ceil(len(cards) / ceil(len(cards) / most))
    outer = (width - kit.gap * (across - 1)) / across
    rows = []
    for start in range(0, len(cards), across):
        made = [make(outer - 2 * kit.padding) for make in cards[start : start + across]]
        height = max(column([card.top, card.foot], 0.3 * kit.em).height for card in made) + 2 * kit.gap
        rows.append(row([_boxed(kit, card, outer, height) for card in made], kit.gap))
    return Box(width, (grid := column(rows, kit.gap)).height, grid.parts)


def _boxed(kit: Kit, card: Card, width: float, height: float) -> Box:
    parts: tuple[Placed, ...] = (
        (0, 0, kit.outline(width, height, card.colour)),
        (kit.padding, kit.gap, card.top),
        (kit.padding, height - kit.gap - card.foot.height, card.foot),
    )
    return Box(width, height, parts)


def fact_cards(kit: Kit, picture: FactCards, width: float) -> Box:
    def card(fact: Fact, room: float) -> Card:
        text = kit.plain.set(fact.text, kit.style.ink, room).of(*re.findall(r"\w+", fact.text))
        return Card(text, kit.verdict(fact.holds, fact.verdict, room), kit.verdict_colour(fact.holds))

    return card_grid(kit, [partial(card, fact) for fact in picture.facts], width, 10.5)


def speaker_cards(kit: Kit, picture: SpeakerCards, width: float) -> Box:
    def card(speaker: Speaker, room: float) -> Card:
        colour = kit.verdict_colour(speaker.truthful)
        name = kit.captioned(kit.figure(1.2, colour=colour), speaker.name, kit.bold, kit.style.ink, room)
        heading = flow(
            [name.of(speaker.name), kit.bold.set(speaker.nature, colour, room)], room, 0.5 * kit.em, 0
        )
        top = column([heading, kit.plain.set(speaker.says, kit.style.ink, room)], 0.3 * kit.em, START)
        if not speaker.verdict:
            return Card(top, colour=colour)
        return Card(top, kit.verdict(speaker.truthful, speaker.verdict, room), colour)

    return card_grid(kit, [partial(card, speaker) for speaker in picture.speakers], width, 11)
