"""Dodging, parrying, and getting out of a spray."""

from msgspec.structs import replace

from rules.doombc import checks, conditions
from rules.doombc.sheet import Sheet
from rules.doombc.steps import Evaded, Figure, Tested
from rules.orders import Characteristic, Reaction, Strike
from rules.work import Work

_CHARACTERISTIC: dict[Reaction, Characteristic] = {"dodge": "A", "parry": "WS"}


def judge(sheet: Sheet, strike: Strike, reaction: Reaction, roll: int) -> Tested:
    extra = [Figure("skill", sheet.trait(reaction)), Figure("attack", strike.evade_modifier)]
    return checks.judge(sheet, _CHARACTERISTIC[reaction], extra, roll, reaction)


def can_move(sheet: Sheet) -> bool:
    return not sheet.dead and not sheet.has(*conditions.HELPLESS, "stunned")


def available(sheet: Sheet, strike: Strike) -> list[Reaction]:
    if not strike.evadable or sheet.reaction_spent or not can_move(sheet) or sheet.has("blinded", "frenzy"):
        return []
    options: list[Reaction] = [] if sheet.has("lost_leg", "useless_leg") else ["dodge"]
    if strike.melee and checks.usable_arms(sheet) and not sheet.has("no_melee"):
        options.append("parry")
    return sorted(options, key=lambda reaction: -judge(sheet, strike, reaction, 50).target)


def evade(work: Work[Sheet], strike: Strike, reaction: Reaction, in_fight: bool) -> Strike:
    """What is left of the strike. Outside a fight no turn renews a Reaction, so it is not counted."""
    hits = len(strike.locations)
    if strike.sprayed and can_move(work.sheet):
        cancelled = hits if checks.roll_test(work, "A", draw="spray", purpose="spray").passed else 0
    elif reaction != "take":
        result = judge(work.sheet, strike, reaction, work.dice.roll(100, "reaction"))
        work.note(result)
        work.change(reaction_spent=in_fight)
        cancelled = min(hits, result.degrees) if result.passed else 0
    else:
        return strike
    if cancelled:
        work.note(Evaded(cancelled, hits - cancelled))
    return replace(strike, locations=strike.locations[: hits - cancelled])
