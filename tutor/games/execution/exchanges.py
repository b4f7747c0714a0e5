"""Coins are joined into dearer ones, broken up again, and spent."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import Board, Cell
from tutor.games.execution.writing import all_of, numbered, rules_of
from tutor.games.game import Execution, Reference, Step, Written

BRONZE, SILVER, GOLD = COINS = ("bronze", "silver", "gold")
MOST = 30  # of a kind, so that the sums can be done in the head

Purse = Mapping[str, int]


@dataclass(frozen=True)
class Trade:
    name: str
    coin: str
    count: int  # of the coins that are made, broken or paid
    given: Purse
    taken: Purse


@dataclass(frozen=True)
class Desk:
    rates: Mapping[str, Purse]  # what each coin is made of
    fee: int  # in bronze, for each coin that is broken

    def making(self, purse: Purse, coin: str) -> Trade:
        count = min(purse[part] // needed for part, needed in self.rates[coin].items())
        return Trade("make", coin, count, self._parts(coin, count), {coin: count})

    def breaking(self, coin: str, count: int) -> Trade:
        parts = Counter(self._parts(coin, count)) - Counter({BRONZE: self.fee * count})
        return Trade("break", coin, count, {coin: count}, parts)

    def paying(self, purse: Purse, price: int) -> Trade:
        change = self.breaking(
            SILVER, ceil((price - purse[BRONZE]) / (self.rates[SILVER][BRONZE] - self.fee))
        )
        return Trade("pay", BRONZE, price, {**change.given, BRONZE: price}, change.taken)

    def _parts(self, coin: str, count: int) -> Purse:
        return {part: needed * count for part, needed in self.rates[coin].items()}


_MAKE, _BREAK = (("make", SILVER), ("make", GOLD)), (("break", SILVER), ("break", GOLD))
# The orders, which are shuffled, and the rules.
_LEVELS = (
    (_MAKE[:1], ("make",)),
    ((_MAKE[0], _BREAK[1]), ("make", "break")),
    ((*_MAKE, *_BREAK), ("make", "break", "fee")),
    ((*_MAKE, *_BREAK, ("pay", BRONZE), ("pay", BRONZE)), ("make", "break", "fee", "pay")),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    orders, rules = _LEVELS[level]
    coins = COINS if level else COINS[:2]
    while True:
        rates = {SILVER: {BRONZE: rng.randint(3, 5)}, GOLD: {SILVER: rng.randint(2, 3), BRONZE: 2}}
        desk = Desk(rates, int("fee" in rules))
        purses = [{BRONZE: rng.randint(5, 19), SILVER: rng.randint(1, 6), GOLD: rng.randint(1, 3)}]
        trades = []
        for name, coin in rng.sample(orders, len(orders)):
            trades.append(trade := _trade(desk, purses[-1], name, coin, rng))
            purse = purses[-1]
            purses.append(
                {one: purse[one] - trade.given.get(one, 0) + trade.taken.get(one, 0) for one in COINS}
            )
            if not trade.count or not all(0 <= held <= MOST for held in purses[-1].values()):
                break
        else:
            break
    start, *states = (tuple(str(purse[coin]) for coin in coins) for purse in purses)
    steps = tuple(
        Step(_move(one, say), state, _rule(one, say)) for one, state in zip(trades, states, strict=True)
    )
    clues = tuple(
        say(f"execution.exchanges.rate.{coin}", parts=_listed(rates[coin], say)) for coin in coins[1:]
    )
    problem = [
        *clues,
        say("execution.exchanges.start", coins=_listed({coin: purses[0][coin] for coin in coins}, say)),
        *numbered(step.move for step in steps),
    ]
    reference = Reference(states[-1], tuple(" ".join(state) for state in states))
    written = Written("\n".join(problem), say("execution.exchanges.output"), (reference,))
    cells = tuple(
        Cell(label=say(f"execution.exchanges.label.{coin}"), about=say(f"execution.exchanges.coins.{coin}"))
        for coin in coins
    )
    return Execution(rules_of("exchanges", rules, say), clues, Board("numbers", cells), start, written, steps)


def _trade(desk: Desk, purse: Purse, name: str, coin: str, rng: Random) -> Trade:
    if name == "make":
        return desk.making(purse, coin)
    if name == "break":
        return desk.breaking(coin, rng.randint(1, 2))
    return desk.paying(purse, purse[BRONZE] + rng.randint(1, 5))  # more than there is, or no rule is needed


def _listed(purse: Purse, say: Messages) -> str:
    return all_of((say(f"execution.exchanges.some.{coin}", count=held) for coin, held in purse.items()), say)


def _move(trade: Trade, say: Messages) -> str:
    if trade.name == "make":
        return say(f"execution.exchanges.move.make.{trade.coin}")
    return say(f"execution.exchanges.move.{trade.name}", coins=_listed({trade.coin: trade.count}, say))


def _rule(trade: Trade, say: Messages) -> str:
    given = {SILVER: trade.given[SILVER]} if trade.name == "pay" else trade.given
    return say(
        f"execution.exchanges.done.{trade.name}",
        given=_listed(given, say),
        taken=_listed(trade.taken, say),
        price=_listed({BRONZE: trade.count}, say),
    )
