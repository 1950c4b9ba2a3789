"""A weapon that must recharge cannot attack in the round after it has attacked."""

from zlib import crc32

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.notation import read_weapon
from rules.effects import Effect
from rules.sheet import Gear
from rules.work import Work

RECHARGING = "recharging"


def _cause(gear: Gear) -> str:
    """The effect's cause tells its weapon from the others, and is short whatever that is called."""
    return f"weapon {crc32(f'{gear.key}|{gear.name}|{gear.line}'.encode()):x}"


def begin(work: Work[Sheet], gear: Gear) -> None:
    if not any(effect.cause == _cause(gear) for effect in work.sheet.of_kind(RECHARGING)):
        EFFECTS.impose(work, Effect(kind=RECHARGING, cause=_cause(gear), rounds=1))


def is_under_way(sheet: Sheet, gear: Gear) -> bool:
    """An effect that was added by hand names no weapon, and holds for every one that can need it."""
    causes = {effect.cause for effect in sheet.of_kind(RECHARGING)}
    return _cause(gear) in causes or ("" in causes and read_weapon(gear.line)[1].damage.has("recharge", "maximal"))
