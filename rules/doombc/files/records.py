"""A `doombc` sheet in our own JSON. The public fields are the only place for the figures that they give."""

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from rules.doombc.character import characteristics
from rules.doombc.character.sheet import (
    MAIN,
    USUAL_VALUE,
    Ablative,
    Drain,
    Sheet,
)
from rules.doombc.effects import engine
from rules.doombc.files.soundness import sound
from rules.doombc.infamy import pool as infamy_pool
from rules.doombc.ruleset import DoomBC
from rules.errors import Refusal
from rules.files.importing import (
    HEALTH,
    Figure,
    Json,
    converted,
    noted,
    require,
    unread,
    within,
)
from rules.orders import Characteristic
from rules.steps import Assumed
from rules.work import Scene, Work

_RULES = DoomBC()
_PUBLIC = ("wounds", "max_wounds", "maxima", "untreated", "infamy")


class Pool(Struct, frozen=True):
    amount: int
    source: str | None = None


class PoolTerms(Struct, frozen=True):
    source: str = ""
    size: int = 0
    healable: bool = False


class Public(Struct, frozen=True):
    wounds: Figure | None = None
    magnitude: Figure | None = None
    infamy: Figure | None = None
    ablative: tuple[Pool, ...] = ()
    characteristics: dict[Characteristic, Figure] = {}


def detail(sheet: Sheet) -> Json:
    """Return what `DoomBC.summary` leaves out."""
    rest = {name: value for name, value in to_builtins(sheet).items() if name not in _PUBLIC}
    if sheet.pools:
        rest["pools"] = [PoolTerms(pool.source, pool.size, pool.healable) for pool in sheet.pools]
    treated = 0 if sheet.horde else sheet.max_wounds - sheet.wounds - sheet.untreated
    return rest | {"treated": treated} if treated else rest


def _pools(public: tuple[Pool, ...], terms: tuple[PoolTerms, ...]) -> tuple[Ablative, ...]:
    by_source = {each.source: each for each in terms}
    pairs = ((pool, by_source.get(pool.source or "", PoolTerms())) for pool in public)
    return tuple(
        Ablative(pool.source or "", pool.amount, max(pool.amount, held.size), held.healable) for pool, held in pairs
    )


def _set_value(work: Work[Sheet], name: Characteristic, value: int | None, follow: bool) -> None:
    """A figure changed by hand is ordinary damage, or a recovery."""
    before = work.sheet.value(name)
    maximum = work.sheet.maximum(name)
    within(f"characteristics.{name}.current", value, 0, maximum)
    if value is not None and value != before:
        lost = sum(drain.amount for drain in work.sheet.drains if drain.characteristic == name)
        characteristics.take_off_drains(work, name, lost - (maximum - value))
        if value < before:
            work.change(drains=(*work.sheet.drains, Drain(name, before - value)))
        follow = True
    if work.sheet.value(name):
        engine.EFFECTS.end_caused_by(work, f"zero {name}")
    elif follow and not any(effect.cause == f"zero {name}" for effect in work.sheet.effects):
        characteristics.follow_value(work, name, None)


def from_record(figures: Json, rest: Json, scene: Scene) -> Work[Sheet]:
    """`figures` are the public fields, and `rest` is all else that belongs to the sheet."""
    public = converted(figures, Public)
    rest = dict(rest)
    health = public.magnitude or public.wounds
    assumed = []
    if health is None and isinstance(scene.updated, Sheet):
        health = Figure(scene.updated.max_wounds)
        assumed.append(Assumed(("wounds",), health.max))
    if health is None:
        raise Refusal("file-field-missing", field="wounds")
    if public.wounds and (public.magnitude or "horde" in rest):
        raise Refusal("horde-has-no-wounds")
    if public.magnitude:
        rest.setdefault("horde", {})
    maximum = health.max
    current = health.current
    if current is None and scene.updated:
        assumed.append(Assumed((HEALTH,), maximum))
    current = maximum if current is None else current
    for field in _PUBLIC:
        require(field not in rest, f"sheet.{field}", rest.get(field))
    untreated = maximum - current - converted(rest.pop("treated", 0), int, "sheet.treated")
    pools = _pools(public.ablative, converted(rest.pop("pools", ()), tuple[PoolTerms, ...], "sheet.pools"))
    maxima = dict.fromkeys(MAIN, USUAL_VALUE) | {name: each.max for name, each in public.characteristics.items()}
    sheet = converted(rest | {"wounds": current, "max_wounds": maximum, "maxima": maxima}, Sheet, "sheet")
    if public.infamy:
        sheet = replace(sheet, infamy=public.infamy.max if public.infamy.current is None else public.infamy.current)
    work = Work(sound(replace(sheet, pools=pools, untreated=untreated), scene), scene)
    work.steps += _RULES.misreadings(sheet)
    missing = tuple(name for name in MAIN if name not in public.characteristics)
    for name, figure in public.characteristics.items():
        _set_value(work, name, figure.current, follow=bool(missing))
    if public.infamy:  # its maximum only follows from Inf, which may have been changed by hand
        within("infamy.current", sheet.infamy, 0, max(public.infamy.max, infamy_pool.maximum(work.sheet)))
    if missing:
        assumed.append(Assumed(missing, USUAL_VALUE))
    work.steps += assumed
    work.steps += noted("fields", [*unread(figures, public), *unread(rest, sheet)])
    return work
