"""Something that happens again and again: stops on a line, a climb with slips back, borders, pouring."""

from fractions import Fraction
from math import ceil

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.narrated import Narrated
from tutor.questions.kit.showing import in_groups
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import number
from tutor.questions.source import QuestionSpec, Redraw


def steps(spec: QuestionSpec) -> Puzzle:
    kinds = (_stops, _borders, _pouring, _climb)[: 3 + (spec.level > 1)]
    return spec.rng.choice(kinds)(Words(spec, "rules", ("steps",)))


def _set(words: Words, settings: tuple[str, ...], *phrases: str) -> tuple[Words, str]:
    setting = words.spec.rng.choice(settings)
    return words.knowing(**{name: words(f"{setting}.{name}") for name in phrases}), setting


def _stops(words: Words) -> Puzzle:
    rng, level = words.spec.rng, words.spec.level
    between, off = rng.randint(2 + level, 4 + 3 * level), rng.randint(2, 4 * level)
    gain, start = rng.randint(2, 3 + level), rng.randint(12, 30)
    end, on = start + between * gain, off + gain
    words = words.knowing(stops=between + 2, between=between, on=on, off=off, gain=gain, start=start, end=end)
    words, setting = _set(words.knowing(change=between * gain), ("tram", "ferry", "train"), "scene", "places")
    sign, given = (-1, end) if level == 3 else (1, start)
    slips = {
        "terminals-counted": given + sign * (between + 2) * gain,
        "one-terminal-counted": given + sign * (between + 1) * gain,
        "leavers-ignored": given + sign * between * on,
        "change-for-total": between * gain,
        "one-stop-only": given + sign * gain,
    }

    def tried(amount: Fraction) -> dict[str, object]:
        return {"rise": abs(amount - given)}

    sensible = range(2, end - 1) if level == 3 else range(start + 2, 200)
    words, key = words.at("stops_back" if level == 3 else "stops"), start if level == 3 else end
    return Narrated(words, (setting, between, on, off, start), key, slips, tried, sensible).posed()


def _climb(words: Words) -> Puzzle:
    rng, level = words.spec.rng, words.spec.level
    gain, down, full = rng.randint(2, level + 1), rng.randint(3, 3 * level), rng.randint(4, 4 * level)
    up = gain + down
    goal = full * gain + up - (rng.randrange(1, gain) if level == 3 else 0)
    words = words.knowing(gain=gain, down=down, up=up, goal=goal, full=full, near=goal - up, base=full * gain)
    words, setting = _set(words, ("snail", "caterpillar", "tank"), "scene", "question", "unit")
    slips = {
        "last-slip-counted": ceil(goal / gain),
        "slips-ignored": ceil(goal / up),
        "last-day-dropped": full,
    }

    def tried(day: Fraction) -> dict[str, object]:
        reached = (day - 1) * gain + up
        return {"reached": reached, "verdict": words("climb.early" if reached < goal else "climb.late")}

    return Narrated(
        words.at("climb"), (setting, up, down, goal), full + 1, slips, tried, range(2, 40)
    ).posed()


def _borders(words: Words) -> Puzzle:
    rng, level = words.spec.rng, words.spec.level
    rings, inner = max(2, level + rng.randrange(2)), rng.randint(5, 8 + 2 * level)
    side = inner + 2 * rings
    words = words.knowing(rings=rings, side=side, inner=inner, whole=side**2, left=inner**2, cut=2 * rings)
    words, setting = _set(words, ("nursery", "stamps", "floor"), "scene", "things", "removal")
    sign, given = (1, inner) if level == 3 else (-1, side)
    slips = {"one-side-only": (given + sign * rings) ** 2, "one-border-only": (given + sign * 2) ** 2}
    sides = {one**2: one for one in range(2, 30) if sign * (one - given) > 0}

    def tried(square: Fraction) -> dict[str, object]:
        return {"root": sides[int(square)], "change": abs(sides[int(square)] - given)}

    key = (side if level == 3 else inner) ** 2
    return Narrated(
        words.at("borders_back" if level == 3 else "borders"),
        (setting, side, rings),
        key,
        slips,
        tried,
        sides,
    ).posed()


def _pouring(words: Words) -> Puzzle:
    """The vessels give in turn, and the question is about the one that receives last."""
    rng, level = words.spec.rng, words.spec.level
    parts = [2, 2] if level == 1 else rng.sample((2, 3, 4, 5), level)
    for _ in range(200):
        states = [rng.sample(range(8, 41 + 10 * level, 2), 2)]
        for turn, part in enumerate(parts):
            moved = states[-1][turn % 2] // part * (-1) ** turn
            states.append([states[-1][0] - moved, states[-1][1] + moved])
        if all(
            state[turn % 2] % part == 0 for turn, (state, part) in enumerate(zip(states, parts, strict=False))
        ):
            break
    else:
        raise Redraw
    words, setting = _set(
        words.knowing(a=states[0][0], b=states[0][1]), ("barrels", "cans", "tubs"), "scene", "vessels"
    )
    names, words = str(words.known["vessels"]).split("|"), words.at("pouring")
    shares, taker = [words(f"part.{part}") for part in parts], len(parts) % 2
    told, worked, poured = [], [], []
    contents = [number(one) for one in states[0]]
    for turn, (before, after, part) in enumerate(zip(states, states[1:], parts, strict=False)):
        giver = turn % 2
        known = words.knowing(
            share=shares[turn], giver=names[giver], taker=names[1 - giver], had=before[giver]
        )
        told.append(known("then" if turn else "at_first"))
        worked.append(
            known("step", part=part, moved=before[giver] // part, x=after[giver], y=after[1 - giver])
        )
        amount = before[giver] // part
        pouring = f"{(contents[giver] / part).text} = {amount}"
        poured.append(words("next", sum=pouring) if turn else pouring)
        contents[giver] -= amount
        contents[1 - giver] += amount
    words = words.knowing(poured=", ".join(poured), content=contents[taker].text)
    had, held, key = states[-2][1 - taker], states[-2][taker], states[-1][taker]
    words = words.knowing(told=" ".join(told), worked="|".join(worked), step=worked[0], taker=names[taker])
    words = words.knowing(giver=names[1 - taker], had=had, held=held, share=shares[-1], moved=key - held)
    slips: dict[str, int | Fraction] = {
        "other-vessel": states[-1][1 - taker],
        "stopped-early": held,
        "share-of-the-start": held + Fraction(states[0][1 - taker], parts[-1]),
        "poured-for-held": key - held,
    }
    shown = in_groups(
        words,
        ((words("title", name=name), [str(one[at]) for one in states]) for at, name in enumerate(names)),
    )

    def tried(amount: Fraction) -> dict[str, object]:
        return {"rise": amount - held}

    return Narrated(words, (setting, states[0], parts), key, slips, tried, range(held + 2, held + had)).posed(
        shown
    )
