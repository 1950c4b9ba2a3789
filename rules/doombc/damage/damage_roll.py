"""A damage line is rolled here, with the features that act on its dice."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules import figures
from rules.dice import Dice, Pool, Thrown, evaluate, throw
from rules.doombc import hooks
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import DamageLine
from rules.doombc.damage.steps import DamageRolled
from rules.doombc.notation import read_damage
from rules.errors import Refusal

EXTRA_DIE = 10


class DamageRoll(Struct, frozen=True):
    step: DamageRolled
    extreme: bool
    high_die: bool = False

    @property
    def merit(self) -> tuple[int, bool, bool, bool]:
        """Of two rolls, the one with more of this is the better. Odds tell rolls apart by this alone."""
        return self.step.total, self.extreme, self.high_die, not self.step.swapped


class Handful(NamedTuple):
    """A handful is dice that are thrown together, and how their faces count."""

    pool: Pool
    lowest_face: int
    extreme_from: int | None
    high_from: int = 0
    """At 0, no face counts as high."""


def thrown_pools(line: DamageLine, more_dropped: int = 0) -> list[Pool]:
    """Return the line's dice as thrown: those that are to be dropped join the first of them."""
    pools = list(line.dice.pools)
    if pools and pools[0].count and (dropped := hooks.LINE["dropped_dice"].total(line)):
        first = pools[0]
        dropped += more_dropped
        pools[0] = replace(first, count=first.count + dropped, keep=first.count if first.keep is None else first.keep)
    return pools


def extreme_from(line: DamageLine, sides: int, minor: bool) -> int | None:
    """Return the lowest face of a kept die that causes Extreme Damage."""
    if face := hooks.LINE["extreme_from"].total(line):
        return min(sides, face)
    return None if minor else sides


def handfuls(line: DamageLine, strike: Strike) -> list[Handful]:
    """Return all the dice of one hit. The strike's extra dice come last."""
    lowest = hooks.LINE["lowest_face"].total(line)
    pools = thrown_pools(line, figures.total(strike.bonuses, "dropped"))
    high = hooks.LINE["high_from"].total(line)
    found = [Handful(pool, lowest, extreme_from(line, pool.sides, strike.minor), high) for pool in pools]
    if strike.extreme_dice:
        found.append(
            Handful(Pool(strike.extreme_dice, EXTRA_DIE), 0, extreme_from(line, EXTRA_DIE, strike.minor), high)
        )
    if others := strike.extra_dice - strike.extreme_dice:
        extreme = None if line.flag("no_extreme_on_extra_dice") else extreme_from(line, EXTRA_DIE, strike.minor)
        found.append(Handful(Pool(others, EXTRA_DIE), 0, extreme, high))
    return found


def dice_of(strike: Strike) -> list[int]:
    """Return the size of each die of one hit, with all that the attacker adds."""
    return sizes_in(handfuls(read_damage(strike.line), strike))


def sizes_in(hand: list[Handful]) -> list[int]:
    return [each.pool.sides for each in hand for _ in range(each.pool.count)]


def _kept(pool: Pool, natural: list[int]) -> list[int]:
    """Return the places of the dice that count, lowest die first."""
    kept = sorted(range(pool.count), key=natural.__getitem__, reverse=not pool.lowest)[: pool.keep]
    return sorted(kept, key=natural.__getitem__)


def _add_up(line: DamageLine, strike: Strike, hand: list[Handful], faces: list[list[int]]) -> Thrown:
    thrown = iter([throw(each.pool, shown) for each, shown in zip(hand, faces, strict=True)])

    def named(name: str) -> Thrown:
        if name not in strike.figures:
            raise Refusal("attacker-needed", name=name)
        return strike.figures[name], f"{name} {strike.figures[name]}"

    total, working = evaluate(line.dice.root, lambda _: next(thrown), named)
    for extra, shown in thrown:
        total += extra
        working = f"{working} + {shown}"
    if strike.added:
        total += strike.added
        working = f"{working} + S.b {strike.added}"
    if added := figures.total(strike.bonuses, "damage"):
        total += added
        working = f"{working} {'+' if added > 0 else '−'} {abs(added)}"
    return total, working


def count_damage(
    line: DamageLine, strike: Strike, hand: list[Handful], natural: list[list[int]], swap_for: int, typed: bool = False
) -> DamageRoll:
    """Return what these faces come to.

    `swap_for` replaces the kept die where that gains most, which is then never Extreme.
    """
    faces = [[max(face, each.lowest_face) for face in rolled] for each, rolled in zip(hand, natural, strict=True)]
    kept = [_kept(each.pool, rolled) for each, rolled in zip(hand, natural, strict=True)]
    total, working = _add_up(line, strike, hand, faces)
    swapped = None
    for place, indexes in enumerate(kept):
        if indexes and faces[place][indexes[0]] < swap_for:
            tried = [list(each) for each in faces]
            tried[place][indexes[0]] = swap_for
            if (result := _add_up(line, strike, hand, tried))[0] > total:
                total, working = result
                swapped = place
    if swapped is not None:
        del kept[swapped][0]
    extreme = any(
        each.extreme_from is not None and rolled[index] >= each.extreme_from
        for each, rolled, indexes in zip(hand, natural, kept, strict=True)
        for index in indexes
    )
    high_die = any(
        0 < each.high_from <= rolled[index]
        for each, rolled, indexes in zip(hand, natural, kept, strict=True)
        for index in indexes
    )
    if strike.doubled:
        total *= 2
        working = f"({working}) × 2"
    named = tuple(each for each in strike.bonuses if each.of in ("damage", "dropped"))
    step = DamageRolled(strike.line, working, max(0, total), typed, swapped is not None, strike.doubled, named)
    return DamageRoll(step, extreme, high_die)


def roll_damage(line: DamageLine, strike: Strike, hand: list[Handful], dice: Dice, swap_for: int) -> DamageRoll:
    first = _roll_once(line, strike, hand, dice, swap_for, "damage")
    if not strike.rerolls_damage:
        return first
    second = _roll_once(line, strike, hand, dice, swap_for, "damage again")
    better = max(first, second, key=lambda each: each.merit)
    working = f"max({first.step.working}; {second.step.working})"
    return replace(better, step=replace(better.step, working=working))


def _roll_once(
    line: DamageLine, strike: Strike, hand: list[Handful], dice: Dice, swap_for: int, purpose: str
) -> DamageRoll:
    first = len(dice.draws)
    natural = [[dice.roll(each.pool.sides, purpose) for _ in range(each.pool.count)] for each in hand]
    return count_damage(line, strike, hand, natural, swap_for, any(draw.typed for draw in dice.draws[first:]))
