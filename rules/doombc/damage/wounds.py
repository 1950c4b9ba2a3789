"""Wounds and ablative Wounds are lost and regained here."""

from msgspec.structs import replace

from rules import limits
from rules.doombc import hooks
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import Ablative, Sheet
from rules.doombc.contexts import Loss
from rules.doombc.damage import death
from rules.doombc.damage.steps import PoolChange, PoolsChanged, WoundsChanged
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.features.steps import FigureChanged, TraitActs
from rules.errors import Refusal
from rules.parsing.text import fold, label, split_list
from rules.work import Work


def below_zero(wounds: int, ablative: int, amount: int) -> int:
    """Return how many negative Wounds this loss would add."""
    return max(0, amount - ablative - max(0, wounds))


def resist(work: Work[Sheet], below: int, line: DamageLine | None = None, strike: Strike | None = None) -> int:
    """Return what the features leave of the part of a loss that would go below 0."""
    if not below:
        return 0
    for bonus in strike.bonuses if strike else ():
        if bonus.of == "critical":
            work.note(FigureChanged(replace(bonus, value=below + bonus.value), below))
            below += bonus.value
    return hooks.BELOW_ZERO.total(Loss(work, line, strike, work.sheet.wounds < 0), below)


def lose(work: Work[Sheet], amount: int, line: DamageLine | None = None, strike: Strike | None = None) -> int:
    """Lose Wounds, and return the critical level reached, or 0 if no negative Wound was added."""
    below = below_zero(work.sheet.wounds, work.sheet.ablative, amount)
    return take(work, amount - below + resist(work, below, line, strike))


def take(work: Work[Sheet], amount: int) -> int:
    """Lose Wounds that nothing can resist any more, and return the critical level. Ablative pools go first."""
    sheet = work.sheet
    below = below_zero(sheet.wounds, sheet.ablative, amount)
    pools = []
    spent = []
    for pool in sheet.pools:
        taken = min(amount, pool.amount)
        amount -= taken
        if taken:
            spent.append(PoolChange(pool.source, pool.amount, pool.amount - taken))
        if pool.healable or taken < pool.amount:
            pools.append(replace(pool, amount=pool.amount - taken))
    work.change(wounds=sheet.wounds - amount, pools=tuple(pools), untreated=sheet.untreated + amount)
    work.note(WoundsChanged(sheet.wounds, work.sheet.wounds, sheet.max_wounds, tuple(spent)))
    if below and (trait := sheet.flag("falls_below_zero")):
        work.note(TraitActs(trait))
        death.die(work, "below_zero")
        return 0
    return -work.sheet.wounds if below else 0


def missing(sheet: Sheet) -> int:
    """Return all that healing could still restore."""
    return sheet.max_wounds - sheet.wounds + sum(pool.size - pool.amount for pool in sheet.pools if pool.healable)


def healed(sheet: Sheet, amount: int) -> Sheet:
    """Return the sheet healed by this much: its Wounds first, then its healable pools."""
    wounds = min(sheet.max_wounds, sheet.wounds + amount)
    amount -= wounds - sheet.wounds
    pools = []
    for pool in sheet.pools:
        gained = min(amount, pool.size - pool.amount) if pool.healable else 0
        amount -= gained
        pools.append(replace(pool, amount=pool.amount + gained))
    untreated = min(sheet.untreated, sheet.max_wounds - wounds)
    criticals = sheet.criticals if wounds < sheet.max_wounds else ()
    return replace(sheet, wounds=wounds, pools=tuple(pools), untreated=untreated, criticals=criticals)


def report_healing(work: Work[Sheet], before: Sheet) -> None:
    pairs = zip(before.pools, work.sheet.pools, strict=True)
    pools = tuple(PoolChange(old.source, old.amount, new.amount) for old, new in pairs if old != new)
    work.note(WoundsChanged(before.wounds, work.sheet.wounds, work.sheet.max_wounds, pools))
    if work.sheet.wounds > before.wounds:
        hooks.MOMENT["healed"].happen(work)
    if work.sheet.wounds == work.sheet.max_wounds and missing(work.sheet) < missing(before):
        EFFECTS.fire(work, "relieved")


def heal(work: Work[Sheet], amount: int | None) -> None:
    before = work.sheet
    work.sheet = healed(before, missing(before) if amount is None else amount)
    report_healing(work, before)


def effect_behind(source: str) -> str | None:
    """Return the kind of effect that keeps a pool of this name, in whichever language it is written."""
    kind = EFFECTS.declared.words.get(source)
    if kind and any(each.do == "pool" for each in EFFECTS.declared.by_kind[kind].consequences()):
        return kind
    return None


def _pool_named(sheet: Sheet, source: str) -> Ablative:
    """Find a pool by its whole name or the start of it. A dash stands for the pool that has none."""
    wanted = "" if fold(source) == "-" else fold(source)
    found = [pool for pool in sheet.pools if fold(pool.source) == wanted]
    if not found and (kind := effect_behind(source)):
        found = [pool for pool in sheet.pools if effect_behind(pool.source) == kind]
    found = found or [pool for pool in sheet.pools if wanted and fold(pool.source).startswith(wanted)]
    if len(found) != 1:
        raise Refusal("pool-unknown", source=source)
    return found[0]


def _set_pools(work: Work[Sheet], pools: list[Ablative]) -> None:
    before = {pool.source: pool.amount for pool in work.sheet.pools}
    after = {pool.source: pool.amount for pool in pools}
    work.change(pools=tuple(pools))
    work.note(PoolsChanged(tuple(PoolChange(name, before.get(name, 0), after.get(name, 0)) for name in after | before)))


def add_pool(work: Work[Sheet], amount: int, source: str | None, healable: bool) -> None:
    if amount < 1:
        raise Refusal("amount-zero")
    name = label(source) if source else ""
    pools = list(work.sheet.pools)
    for index, pool in enumerate(pools):
        if fold(pool.source) == fold(name):
            if pool.healable != healable:
                raise Refusal("pool-differs", source=pool.source or "-")
            pools[index] = replace(pool, amount=pool.amount + amount, size=pool.size + amount)
            break
    else:
        pools.append(Ablative(name, amount, amount, healable))
    limits.at_most("number", max(pool.size for pool in pools), limits.NUMBER)
    limits.at_most("effects", len(pools), limits.EFFECTS)
    _set_pools(work, pools)


def set_pool(work: Work[Sheet], source: str, amount: int) -> None:
    """Put a pool of this size in the place of any with that name. At 0 there is none."""
    pools = [pool for pool in work.sheet.pools if pool.source != source]
    if amount:
        pools.append(Ablative(source, amount, amount))
    if tuple(pools) != work.sheet.pools:
        _set_pools(work, pools)


def order_pools(work: Work[Sheet], sources: str) -> None:
    first = [_pool_named(work.sheet, source) for source in split_list(sources) or [sources]]
    _set_pools(work, list(dict.fromkeys([*first, *work.sheet.pools])))


def remove_pool(work: Work[Sheet], source: str) -> None:
    gone = _pool_named(work.sheet, source)
    _set_pools(work, [pool for pool in work.sheet.pools if pool != gone])
