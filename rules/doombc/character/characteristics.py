"""Characteristics are damaged and return here, and impose their effects at zero."""

from collections.abc import Callable

from msgspec.structs import replace

from rules import limits
from rules.doombc.character import sources
from rules.doombc.character.permanent import record
from rules.doombc.character.sheet import CHARACTERISTICS, Drain, Sheet
from rules.doombc.character.steps import CharacteristicChanged, Unblocked
from rules.doombc.damage import death
from rules.doombc.effects.engine import EFFECTS
from rules.effects import Effect
from rules.errors import Refusal
from rules.orders import Characteristic
from rules.steps import Assumed
from rules.work import Work

_OUTLASTS_ZERO = "outlasts_zero"
"""An effect with this tag stays when the characteristic that imposed it rises."""


def with_lasting_effects(sheet: Sheet) -> Sheet:
    """Return a sheet on which no such effect is stored as ending when its characteristic rises."""
    tied = [effect for effect in sheet.under.having(_OUTLASTS_ZERO) if effect.until == "restored" and effect.scope]
    if not tied:
        return sheet
    return replace(sheet, effects=tuple(Effect(kind=each.kind) if each in tied else each for each in sheet.effects))


def at_zero(characteristic: str) -> list[str]:
    """Return the kinds of effect that a characteristic imposes while it is at 0."""
    return [kind for kind, declaration in EFFECTS.declared.by_kind.items() if characteristic in declaration.at_zero]


def follow_zero(work: Work[Sheet], characteristic: Characteristic) -> None:
    """Lay on the effects of a characteristic that is at 0, or lift them while its damage is ignored."""
    cause = f"zero {characteristic}"
    if "characteristic_damage" in work.sheet.under.ignored and work.sheet.maximum(characteristic):
        EFFECTS.end_caused_by(work, cause)
        return
    for kind in at_zero(characteristic):
        if _OUTLASTS_ZERO in EFFECTS.declared.tags(kind):
            if not work.sheet.has(kind):
                EFFECTS.impose(work, Effect(kind=kind))
        elif not any(held.cause == cause for held in work.sheet.of_kind(kind)):
            EFFECTS.impose(work, Effect(kind=kind, cause=cause, until="restored", scope=(characteristic,)))


def follow_value(work: Work[Sheet], characteristic: Characteristic, before: int | None) -> None:
    """Lay on or lift the effects at zero, if the value has crossed it."""
    after = work.sheet.value(characteristic)
    cause = f"zero {characteristic}"
    if after == 0 and before != 0:
        if characteristic == "T":
            death.die(work, "toughness")
        follow_zero(work, characteristic)
    elif after > 0 and before == 0:
        EFFECTS.end_caused_by(work, cause)
    if before is not None and after < before:
        EFFECTS.fire(work, "weakened", characteristic)
    elif before is not None and after > before:
        EFFECTS.fire(work, "restored", characteristic)


def take_off_drains(
    work: Work[Sheet], characteristic: Characteristic, points: int, which: Callable[[Drain], bool] = lambda _: True
) -> None:
    """Restore a characteristic. Damage that is free to return goes first, the quickest of it before the rest."""
    drains = list(work.sheet.drains)
    for drain in sorted(drains, key=lambda each: (bool(each.blocked_until), each.hours_per_point)):
        if drain.characteristic == characteristic and points > 0 and which(drain):
            drains[drains.index(drain)] = replace(drain, amount=drain.amount - min(points, drain.amount))
            points -= drain.amount
    work.change(drains=tuple(drain for drain in drains if drain.amount))


def set_maximum(work: Work[Sheet], characteristic: Characteristic, maximum: int) -> None:
    """Set a characteristic's maximum. Damage already taken stays, as far as there is room for it above 0."""
    lost = work.sheet.maximum(characteristic) - work.sheet.value(characteristic)
    work.change(maxima=work.sheet.maxima | {characteristic: maximum})
    take_off_drains(work, characteristic, lost - maximum)


def change_for_good(work: Work[Sheet], characteristic: Characteristic, change: int) -> None:
    """Move the maximum, never below 0, in a way that an update from a file will keep."""
    before = work.sheet.maximum(characteristic)
    set_maximum(work, characteristic, max(0, before + change))
    record(work, characteristic, work.sheet.maximum(characteristic) - before)


def damage(work: Work[Sheet], drain: Drain, permanent: bool = False) -> None:
    name = drain.characteristic
    sheet = work.sheet
    before = sheet.value(name)
    if name not in sheet.maxima:
        work.note(Assumed((name,), sheet.maximum(name)))
    change_for_good(work, name, -drain.amount if permanent else 0)
    if not permanent and (amount := min(before, drain.amount)):
        alike = [held for held in sheet.drains if replace(held, amount=drain.amount, minutes=0) == drain]
        merged = replace(alike[0] if alike else drain, amount=sum(held.amount for held in alike) + amount)
        work.change(drains=(*(held for held in sheet.drains if held not in alike), merged))
        limits.at_most("effects", len(work.sheet.drains), limits.EFFECTS + len(CHARACTERISTICS))
    after = work.sheet.value(name)
    maximum = work.sheet.maximum(name)
    work.note(
        CharacteristicChanged(name, before, after, maximum, permanent, drain.hours_per_point, drain.blocked_until)
    )
    follow_value(work, name, before)
    if name == "T" and after == 0:  # also one who was raised from the dead with T still at 0
        death.die(work, "toughness")
    death.blame(work, sheet)


def report_return(work: Work[Sheet], characteristic: Characteristic, before: int) -> None:
    after = work.sheet.value(characteristic)
    work.note(CharacteristicChanged(characteristic, before, after, work.sheet.maximum(characteristic)))
    follow_value(work, characteristic, before)


def restore(work: Work[Sheet], characteristic: Characteristic, points: int | None) -> None:
    before = work.sheet.value(characteristic)
    take_off_drains(work, characteristic, limits.NUMBER if points is None else points)
    report_return(work, characteristic, before)


def remedy(work: Work[Sheet], characteristic: Characteristic, points: int | None, source: str = "") -> None:
    """Restore damage that is not locked, and only that of one source if it is named."""
    sheet = work.sheet

    def is_meant(drain: Drain) -> bool:
        return source in ("", drain.source) and not sources.is_locked(sheet, drain)

    take_off_drains(work, characteristic, limits.NUMBER if points is None else points, is_meant)
    if work.sheet.drains != sheet.drains or not source:
        report_return(work, characteristic, sheet.value(characteristic))


def unblock(work: Work[Sheet]) -> None:
    met = tuple(dict.fromkeys(drain.blocked_until for drain in work.sheet.drains if drain.blocked_until))
    if not met:
        raise Refusal("nothing-blocked")
    work.change(drains=tuple(replace(drain, blocked_until="") for drain in work.sheet.drains))
    work.note(Unblocked(met))
