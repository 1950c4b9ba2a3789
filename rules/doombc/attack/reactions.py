"""A target dodges, parries, or gets out of a spray."""

from functools import partial

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.attack import bare_limbs, parry, spare_degrees
from rules.doombc.attack.steps import Evaded, HitsScored, SpareDegreesSpent
from rules.doombc.attack.strike import Strike
from rules.doombc.character import skills
from rules.doombc.character.gear import Weapon
from rules.doombc.character.gun_classes import takes_two_hands
from rules.doombc.character.sheet import Sheet, Skill, set_count
from rules.doombc.checks import d100
from rules.doombc.checks.steps import Tested
from rules.doombc.contexts import Parrying, Sprayed
from rules.doombc.cover import dive
from rules.doombc.effects import engine
from rules.doombc.notation import read_damage
from rules.figures import Figure, total
from rules.orders import Reaction
from rules.work import Work

READS = frozenset({"A", "WS", "move", "evade", "dodge", "parry", "reactions", "sightless"})
"""This is all that a hit can change and that bears on evading the next."""
EXTRA_USED = "extra reactions"
"""The count of the Reactions used that were only for evading one kind of attack."""
_GUARDED = 10
_UNSEEN = -20
_MOST_SIZES_PARRIED = 3
_RANK_PER_SIZE = 10


def parrying_weapon(sheet: Sheet, strike: Strike | None = None) -> Weapon | None:
    guard = parry.guard(sheet, strike)
    return guard.weapon if guard else None


def figures(sheet: Sheet, reaction: str, strike: Strike | None = None) -> list[Figure]:
    """Return what the sheet brings to a Dodge or a Parry. Its choice of a weapon may depend on the strike."""
    found = skills.figures(sheet, Skill(reaction))
    if reaction == "parry" and (guard := parry.guard(sheet, strike)):
        found += guard.figures
    return [*found, Figure("guarded", _GUARDED)] if "guarded" in sheet.stance else found


def _kind(strike: Strike) -> str:
    return "melee" if strike.melee else "shot"


def _unseen(sheet: Sheet, strike: Strike) -> bool:
    return strike.unseen or (sheet.under.has("sightless") and not sheet.flag("needs_no_eyes"))


def _evades_unseen(sheet: Sheet, strike: Strike) -> str:
    return sheet.flag("evades_unseen_blows") if strike.melee else ""


def judge(sheet: Sheet, strike: Strike, reaction: Reaction, roll: int, typed: bool = False) -> Tested:
    named = [replace(each, of="") for each in strike.bonuses if each.of == "evade"]
    added = [*figures(sheet, reaction, strike), *named, Figure("attack", strike.evade_modifier - total(named))]
    added += (replace(each, of="") for each in strike.bonuses if each.of == reaction)
    if _unseen(sheet, strike):
        added.append(Figure(_evades_unseen(sheet, strike), _UNSEEN))
    about = [_kind(strike)]
    if reaction == "parry" and sheet.effects and (guard := parry.guard(sheet, strike)) and takes_two_hands(guard.gear):
        about.append("two_hands")
    characteristic = skills.CHARACTERISTIC_OF[reaction]
    return d100.judge(sheet, characteristic, added, roll, reaction, typed=typed, about=tuple(about))


def can_move(sheet: Sheet) -> bool:
    return not (sheet.dead or sheet.horde) and not engine.barred(sheet, "move")


def left(sheet: Sheet) -> int:
    """Return how many Reactions the sheet still has this round."""
    if sheet.reaction_spent:
        return 0
    return max(0, hooks.figure(sheet, "reactions", 1) - sheet.reactions_used)


def extra(sheet: Sheet, strike: Strike) -> int:
    """Return the Reactions left that an effect gives only for evading this kind of attack."""
    given = total(sheet.given("reactions", _kind(strike))) - total(sheet.given("reactions"))
    return max(0, given - sheet.counts.get(EXTRA_USED, 0))


def _can_parry(sheet: Sheet, strike: Strike) -> bool:
    if not strike.melee or not d100.usable_arms(sheet) or engine.barred(sheet, "parry"):
        return False
    if read_damage(strike.line).flag("unparried") or not parry.guard(sheet, strike):
        return False
    larger = strike.size - sheet.trait("size")
    return larger <= 0 or (larger <= _MOST_SIZES_PARRIED and skills.rank(sheet, "parry") >= _RANK_PER_SIZE * larger)


def _ways(sheet: Sheet, strike: Strike) -> list[Reaction]:
    """Return how the sheet could evade this strike, if it had a Reaction."""
    if not strike.evadable or not can_move(sheet) or "all_out" in sheet.stance:
        return []
    if engine.barred(sheet, "evade"):
        return []
    if _unseen(sheet, strike) and not _evades_unseen(sheet, strike):
        return []
    options: list[Reaction] = [] if engine.barred(sheet, "dodge") else ["dodge"]
    if _can_parry(sheet, strike):
        options.append("parry")
    return options


def _spared(sheet: Sheet, strike: Strike) -> tuple[int, spare_degrees.Spare | None]:
    """Return how many of the hits the spare degrees of an earlier evasion cancel, and those degrees."""
    spare = spare_degrees.against(sheet, strike)
    if spare is None or spare.reaction not in _ways(sheet, strike) or read_damage(strike.line).covers_area:
        return 0, None
    return min(len(strike.locations), spare.degrees // spare_degrees.cost_of_a_hit(spare, strike)), spare


def _spend_spare_degrees(work: Work[Sheet], strike: Strike) -> Strike:
    cancelled, spare = _spared(work.sheet, strike)
    if spare is None or not cancelled:
        return strike
    spent = cancelled * spare_degrees.cost_of_a_hit(spare, strike)
    hits_left = len(strike.locations) - cancelled
    spare_degrees.spend(work, spare, spent)
    work.note(SpareDegreesSpent(spent))
    work.note(Evaded(cancelled, hits_left))
    return replace(strike, locations=strike.locations[:hits_left])


def available(sheet: Sheet, strike: Strike) -> list[Reaction]:
    """Nothing is asked of one whose spare degrees cancel every hit."""
    if not (left(sheet) or extra(sheet, strike)) or _spared(sheet, strike)[0] == max(1, len(strike.locations)):
        return []
    options = _ways(sheet, strike)
    if len(options) < 2:
        return options
    return sorted(options, key=lambda reaction: -judge(sheet, strike, reaction, d100.ANY_ROLL).target)


def dives(sheet: Sheet, strike: Strike) -> tuple[str, ...]:
    return dive.WAYS if not strike.melee and "dodge" in available(sheet, strike) else ()


def _leave_spray(work: Work[Sheet], strike: Strike) -> Strike:
    line = read_damage(strike.line)
    hits = len(strike.locations)
    result = d100.roll_test(work, "A", hooks.LINE["to_leave_spray"].figures(line), draw="spray", purpose="spray")
    if result.passed:
        work.note(Evaded(hits, 0))
        return replace(strike, locations=())
    if (more := hooks.SPRAY_HITS.total(Sprayed(line, result.degrees), hits)) != hits:
        work.note(HitsScored(more))
    return replace(strike, locations=strike.locations + ("torso",) * (more - hits))


def spend_one(work: Work[Sheet]) -> None:
    last = left(work.sheet) <= 1
    work.change(reaction_spent=last, reactions_used=0 if last else work.sheet.reactions_used + 1)


def _spend(work: Work[Sheet], strike: Strike) -> None:
    if extra(work.sheet, strike):
        set_count(work, EXTRA_USED, work.sheet.counts.get(EXTRA_USED, 0) + 1)
    else:
        spend_one(work)


def evade(work: Work[Sheet], strike: Strike, reaction: Reaction, in_fight: bool) -> Strike:
    """Return what is left of the strike. Outside a fight no turn renews a Reaction, so it is not counted."""
    if strike.sprayed and can_move(work.sheet):
        strike = _leave_spray(work, strike)
    strike = _spend_spare_degrees(work, strike)
    hits = len(strike.locations)
    if reaction == "take" or not hits:
        return strike
    result = d100.settle(work, partial(judge, work.sheet, strike, reaction), "reaction", about=(_kind(strike),))
    if in_fight:
        _spend(work, strike)
    if not result.passed:
        return strike
    if strike.dive and reaction == "dodge":
        return dive.carry_out(work, strike)
    cancelled = min(hits, result.degrees)
    work.note(Evaded(cancelled, hits - cancelled))
    if in_fight:
        spare_degrees.keep(work, strike, reaction, result.degrees - cancelled)
    if reaction == "parry":
        spare_degrees.mark_parry(work, spent=False)
        bare_limbs.after_parry(work, strike, result.degrees)
        hooks.PARRIED.happen(Parrying(work, parrying_weapon(work.sheet, strike), read_damage(strike.line)))
    return replace(strike, locations=strike.locations[: hits - cancelled])
