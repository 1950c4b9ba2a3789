"""Initiative, and what conditions do at the start and the end of their bearer's turn."""

from msgspec.structs import replace

from rules.dice import parse, roll
from rules.doombc import checks, conditions, criticals, death, hit
from rules.doombc.crit_table import Consequence
from rules.doombc.sheet import Sheet
from rules.doombc.steps import BleedingRolled, Reminder, Triggered
from rules.effects import Effect
from rules.orders import Strike
from rules.steps import InitiativeRolled
from rules.work import Work

# Fire is no attacker, so like a minor NPC it causes no Extreme Damage.
_FIRE = Strike(line="1d10 E(Fl) ignores armour", locations=("torso",), minor=True)


def initiative(work: Work[Sheet], given: int | None) -> tuple[int, int]:
    if given is None:
        rolled = roll(parse("1d10+A.b"), work.dice, "initiative", work.sheet.bonuses)
        work.note(InitiativeRolled(rolled.working, rolled.total))
        given = rolled.total
    return given, work.sheet.value("A")


def start(work: Work[Sheet]) -> None:
    work.change(reaction_spent=False)
    if work.sheet.has("burning") and not work.sheet.has(*conditions.HELPLESS):
        work.note(Triggered(effect="burning"))
        if not checks.roll_test(work, "W", draw="burning").passed:
            conditions.afflict(work, Effect(kind="lost_turn", turns=0))
    criticals.fire(work, "turn_start", "each_turn")
    criticals.fire(work, "move_this_leg", only_remind=True)


def _bleed(work: Work[Sheet]) -> None:
    rolled, blood_loss = work.dice.roll(10, "bleeding"), work.sheet.level("blood_loss")
    work.note(BleedingRolled(rolled, blood_loss))
    if rolled - blood_loss <= 0:
        death.die(work, "bleeding")
    elif rolled - blood_loss <= 5:
        conditions.afflict(work, Effect(kind="blood_loss", level=1), bypass=True)


def _burn(work: Work[Sheet]) -> None:
    before = work.sheet
    work.note(Triggered(effect="burning"))
    hit.land(work, _FIRE, shielded=False)
    work.steps = [step for step in work.steps if step != Reminder(Consequence("ignites"))]
    hurt = work.sheet.wounds < before.wounds or work.sheet.ablative < before.ablative
    if not work.sheet.dead and (hurt or not checks.roll_test(work, "T", draw="heat").passed):
        conditions.tire(work)


def _suffocate(work: Work[Sheet]) -> None:
    effect = max(work.sheet.of_kind("suffocating"), key=lambda each: each.progress)
    rounds, bonus = effect.progress + 1, work.sheet.bonus("T")
    work.swap(effect, replace(effect, progress=rounds))
    work.note(Triggered(effect="suffocating", rating=str(rounds)))
    if rounds >= 3 * bonus:
        death.die(work, "suffocating")
        return
    if not checks.roll_test(work, "T", draw="suffocating").passed:
        conditions.tire(work)
    if rounds >= 2 * bonus and not any(each.cause == "suffocation" for each in work.sheet.effects):
        conditions.afflict(work, Effect(kind="unconscious", cause="suffocation"))


def end(work: Work[Sheet]) -> None:
    for kind, act in (("bleeding", _bleed), ("burning", _burn), ("suffocating", _suffocate)):
        if work.sheet.has(kind) and not work.sheet.dead:
            act(work)
    if work.sheet.acted or not work.sheet.has(*conditions.HELPLESS, "stunned"):
        # The bot sees attacks, but not movement or other actions.
        criticals.fire(work, "turn_end_if_acted", only_remind=not work.sheet.acted)
    criticals.fire(work, "turn_if_no_hand_on_wound", only_remind=True)
    criticals.fire(work, "own_turn_end")
    if not work.sheet.dead:
        for effect in work.sheet.of_kind("crippled"):
            work.note(Reminder(Consequence("exertion", amount=str(effect.level))))
    work.change(acted=False)
