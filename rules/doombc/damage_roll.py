"""Rolling a damage line, with the qualities that act on its dice."""

from msgspec import Struct
from msgspec.structs import replace

from rules.dice import Dice, Pool, Thrown, evaluate, throw
from rules.doombc.gear import DamageLine
from rules.doombc.steps import DamageRolled
from rules.errors import Refusal
from rules.orders import Strike

EXTRA_DIE = 10


class DamageRoll(Struct, frozen=True):
    step: DamageRolled
    extreme: bool


def thrown_pools(line: DamageLine) -> list[Pool]:
    """The line's dice as thrown: Tearing adds one to the first of them, and drops the lowest."""
    pools = list(line.dice.pools)
    if pools and pools[0].count and line.has("tearing"):
        first = pools[0]
        pools[0] = replace(first, count=first.count + 1, keep=first.count if first.keep is None else first.keep)
    return pools


def dice_needed(line: DamageLine, extra_dice: int = 0) -> list[int]:
    """The size of each die of one hit, in the order rolled."""
    return [pool.sides for pool in thrown_pools(line) for _ in range(pool.count)] + [EXTRA_DIE] * extra_dice


def extreme_from(line: DamageLine, sides: int, minor: bool) -> int | None:
    """The lowest face of a kept die that causes Extreme Damage."""
    if line.has("extreme"):
        return min(sides, line.rating("extreme"))
    return None if minor else sides


def roll_damage(line: DamageLine, strike: Strike, dice: Dice, swap_for: int = 0) -> DamageRoll:
    """`swap_for` is the attack's degrees of success, which replace the lowest kept die if that gains."""
    first, pools, floor = len(dice.draws), iter(thrown_pools(line)), line.rating("proven")
    extreme = swapped = False

    def thrown(_: Pool) -> Thrown:
        nonlocal extreme, swapped
        pool = next(pools)
        natural = [dice.roll(pool.sides, "damage") for _ in range(pool.count)]
        faces = [max(face, floor) for face in natural]
        kept = sorted(range(pool.count), key=natural.__getitem__, reverse=not pool.lowest)[: pool.keep]
        lowest = min(kept, key=natural.__getitem__, default=None)
        if lowest is not None and not swapped and faces[lowest] < swap_for:
            faces[lowest], swapped = swap_for, True
            kept.remove(lowest)
        threshold = extreme_from(line, pool.sides, strike.minor)
        extreme |= threshold is not None and any(natural[index] >= threshold for index in kept)
        return throw(pool, faces)

    def named(name: str) -> Thrown:
        if name not in strike.figures:
            raise Refusal("attacker-needed", name=name)
        return strike.figures[name], f"{name} {strike.figures[name]}"

    total, working = evaluate(line.dice.root, thrown, named)
    if strike.extra_dice:
        extra = [dice.roll(EXTRA_DIE, "damage") for _ in range(strike.extra_dice)]
        threshold = None if line.has("accurate") else extreme_from(line, EXTRA_DIE, strike.minor)
        extreme |= threshold is not None and max(extra) >= threshold
        faces = [max(face, floor) for face in extra]
        total, working = total + sum(faces), f"{working} + {faces}"
    if strike.added:
        total, working = total + strike.added, f"{working} + S.b {strike.added}"
    if strike.doubled:
        total, working = total * 2, f"({working}) × 2"
    typed = any(draw.typed for draw in dice.draws[first:])
    return DamageRoll(DamageRolled(strike.line, working, max(0, total), typed, swapped, strike.doubled), extreme)
