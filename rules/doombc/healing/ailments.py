"""This module tells a patient from a character who has only scars, stances and the like."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import exposure
from rules.effects import Effect
from rules.time import MINUTE

_NO_AILMENT = frozenset({"wanted", "stance", "from_aura", "awaits_fight", "ends_by_standing"})
_INJURY = frozenset({"on_limb", "on_head"})


def _is_ailment(sheet: Sheet, effect: Effect) -> bool:
    tags = sheet.declarations.of(effect).tags
    passes_with_the_fight = effect.timed_in_turns or effect.until in ("fight_ends", "round_ends")
    if effect.own_words or passes_with_the_fight or not _NO_AILMENT.isdisjoint(tags):
        return False
    is_for_good = effect.until == "permanent" or not (effect.timed or effect.until or _INJURY.isdisjoint(tags))
    return not is_for_good


def has_ailment(sheet: Sheet) -> bool:
    """Tell whether the sheet has anything but lost Wounds that time or care has yet to mend."""
    return bool(sheet.drains) or any(_is_ailment(sheet, effect) for effect in sheet.effects)


def is_in_peril(sheet: Sheet) -> bool:
    """A poison that goes on acting is a peril. So is a hazard that acts every minute, or on one who cannot flee it."""
    periods = list(filter(None, (exposure.period(sheet, effect) for effect in sheet.under.having("hazard"))))
    if periods and (min(periods) <= MINUTE or sheet.under.has("senseless")):
        return True
    return any(sheet.declarations.of(effect).periodic for effect in sheet.under.having("poison"))
