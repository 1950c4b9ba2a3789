"""A character on overwatch is offered a shot as each foe's turn starts."""

from functools import partial

from rules.doombc.attack import follow_ups
from rules.doombc.attack.modes import modes_of
from rules.doombc.character.sheet import Sheet
from rules.doombc.contexts import Attacking
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.notation import read_weapon
from rules.effects import Consequence
from rules.effects.run import Run
from rules.errors import Term
from rules.follow_ups import FollowUp, Offered
from rules.orders import Situation
from rules.work import Work

_SHOTS = "overwatch shots"
_KEYS = {"standard": "overwatch_single", "semi": "overwatch_semi", "full": "overwatch_full"}


def gun_of(sheet: Sheet) -> int | None:
    """Return the place of the weapon last used if that is a gun that can fire, or else that of the first such gun."""
    weapons = [read_weapon(gear.line)[1] for gear in sheet.weapons]
    guns = [place for place, weapon in enumerate(weapons) if weapon.reach == "ranged" and not weapon.power]
    guns = [place for place in guns if not sheet.weapons[place].jammed]
    return sheet.last_weapon if sheet.last_weapon in guns else next(iter(guns), None)


def _may_fire(mode: str, sheet: Sheet) -> bool:
    return sheet.has("overwatch") and (mode == "standard" or not follow_ups.uses(sheet, _SHOTS))


def _offer(work: Work[Sheet]) -> None:
    sheet = work.sheet
    place = gun_of(sheet)
    if place is None:
        return
    for mode in modes_of(read_weapon(sheet.weapons[place].line)[1]):
        if _may_fire(mode, sheet):
            work.note(Offered(_KEYS[mode], place, Situation(mode=mode)))


@EFFECTS.consequence("offer_overwatch")
def _offer_overwatch(run: Run[Sheet], each: Consequence, path: str) -> None:
    _offer(run.work)


def count_shot(attacking: Attacking, rating: str) -> None:
    """One burst ends it, and so does the last of the single shots."""
    work = attacking.work
    attack = attacking.attack
    weapon = attack.weapon
    most = min(work.sheet.bonus("BS") // 2, max(weapon.single, weapon.semi, weapon.full))
    follow_ups.count_use(work, _SHOTS)
    goes_on = attack.shot and not attack.burst and work.scene.now and follow_ups.uses(work.sheet, _SHOTS) < most
    if goes_on:
        _offer(work)
    else:
        EFFECTS.end(work, lambda effect: effect.key == "overwatch")


for _mode, _key in _KEYS.items():
    follow_ups.FOLLOW_UPS.add(
        FollowUp(
            _key,
            Term("shot", _key),
            aim="any_foe",
            allowed=partial(_may_fire, _mode),
            told_as=Term("effect", "overwatch"),
            in_plain_sight=True,
        )
    )
