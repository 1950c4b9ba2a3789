"""This module holds the one way to die, and the record of it that a rescue needs."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.character import permanent
from rules.doombc.character.sheet import Death, Sheet
from rules.doombc.contexts import Dying
from rules.effects import Effect
from rules.steps import Cause
from rules.work import Work


def die(work: Work[Sheet], cause: Cause) -> None:
    if not work.sheet.dead and not any(hooks.ESCAPES_DEATH.results(Dying(work, cause))):
        work.die(cause)
        work.change(death=Death(cause=cause))


def blame(work: Work[Sheet], before: Sheet, lethal: Iterable[Effect] = ()) -> None:
    """If the sheet has died since `before`, all that changed is the killing blow, and `lethal` dealt it."""
    sheet = work.sheet
    if before.dead or sheet.death is None:
        return
    death = Death(
        cause=sheet.death.cause,
        wounds=before.wounds - sheet.wounds,
        untreated=sheet.untreated - before.untreated,
        maxima={name: lost for name in sheet.maxima if (lost := before.maximum(name) - sheet.maximum(name))},
        pools=None if before.pools == sheet.pools else before.pools,
        drains=None if before.drains == sheet.drains else before.drains,
        criticals=None if before.criticals == sheet.criticals else before.criticals,
        gained=(*(each for each in sheet.effects if each not in before.effects), *lethal),
        ended=tuple(each for each in before.effects if each not in sheet.effects and not each.timed_in_turns),
    )
    work.change(death=death)


def without_the_blow(sheet: Sheet) -> Sheet:
    death = sheet.death or Death()
    return replace(
        sheet,
        wounds=min(sheet.max_wounds, sheet.wounds + death.wounds),
        untreated=max(0, sheet.untreated - death.untreated),
        maxima=sheet.maxima | {name: sheet.maximum(name) + lost for name, lost in death.maxima.items()},
        permanent=permanent.without(sheet.permanent, {str(name): lost for name, lost in death.maxima.items()}),
        pools=sheet.pools if death.pools is None else death.pools,
        drains=sheet.drains if death.drains is None else death.drains,
        criticals=sheet.criticals if death.criticals is None else death.criticals,
        effects=tuple(each for each in (*sheet.effects, *death.ended) if each not in death.gained),
        death=None,
    )
