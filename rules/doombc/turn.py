"""Initiative, and what conditions do at the start and the end of their bearer's turn."""

from msgspec.structs import replace

from rules.dice import parse, roll
from rules.doombc import checks, conditions, criticals, death, hit, hooks, infamy
from rules.doombc.crit_table import Consequence
from rules.doombc.sheet import Horde, Sheet
from rules.doombc.steps import BleedingRolled, PassedUnrolled, Reminder, Rerolled, Triggered
from rules.effects import Effect
from rules.figures import total
from rules.orders import Strike
from rules.steps import InitiativeRolled
from rules.work import Work

_USUAL_FIRE = "1d10"


def initiative(work: Work[Sheet], given: int | None) -> tuple[int, int]:
    sheet = work.sheet
    if given is None:
        more_dice = hooks.INITIATIVE_DICE.figures(sheet, 1, of="dice")
        dice = f"{1 + total(more_dice, 'dice')}d10kh1" if more_dice else "1d10"
        rolled = roll(parse(f"{dice}+A.b"), work.dice, "initiative", {"A.b": sheet.bonus("A")})
        bonuses = (*hooks.INITIATIVE.figures(sheet), *sheet.given("initiative"))
        given = rolled.total + total(bonuses)
        work.note(InitiativeRolled(rolled.working, given, tuple(more_dice), added=bonuses))
    hooks.JOINS_FIGHT.happen(work)
    return given, sheet.effective("A")


def _keep_head_in_fire(work: Work[Sheet]) -> None:
    work.note(Triggered(effect="burning"))
    if unafraid := "frenzy" if work.sheet.has("frenzy") else hooks.UNAFRAID_OF_FIRE.by(work.sheet):
        work.note(PassedUnrolled(unafraid))
    elif not checks.roll_test(work, "W", draw="burning").passed:
        conditions.afflict(work, Effect(kind="lost_turn", turns=0))


def start(work: Work[Sheet]) -> None:
    work.change(reaction_spent=False, reactions_used=0, stance=())
    infamy.renew_free_reroll(work)
    hooks.TURN_START.happen(work)
    if work.sheet.has("burning") and not work.sheet.has(*conditions.HELPLESS):
        _keep_head_in_fire(work)
    criticals.fire(work, "turn_start", "each_turn")
    criticals.fire(work, "move_this_leg", only_remind=True)


def _bleed(work: Work[Sheet]) -> None:
    sides, blood_loss = hooks.BLEEDING_DIE.total(work.sheet, 10), work.sheet.level("blood_loss")

    def bled(purpose: str) -> int:
        rolled = work.dice.roll(sides, purpose)
        work.note(BleedingRolled(rolled, blood_loss, sides))
        return rolled - blood_loss

    result = bled("bleeding")
    if result <= 5 and (by := hooks.REROLLS_BLEEDING.by(work.sheet)):
        work.note(Rerolled(by))
        result = bled("bleeding again")
    if result <= 0:
        before = work.sheet
        death.die(work, "bleeding")
        death.blame(work, before, before.of_kind("bleeding", "blood_loss"))
    elif result <= 5:
        conditions.afflict(work, Effect(kind="blood_loss", level=1), bypass=True)


def _burn(work: Work[Sheet]) -> None:
    before = work.sheet
    dice = before.of_kind("burning")[-1].dice or _USUAL_FIRE
    work.note(Triggered(effect="burning"))
    # Fire is no attacker, so like a minor NPC it causes no Extreme Damage.
    fire = Strike(line=f"{dice} E(Fl) ignores armour", locations=("torso",), minor=True, source="burning")
    hit.land(work, fire, shielded=False)
    death.blame(work, before, before.of_kind("burning"))
    hurt = work.sheet.wounds < before.wounds or work.sheet.ablative < before.ablative
    if not work.sheet.dead and (hurt or not checks.roll_test(work, "T", draw="heat", about=("heat",)).passed):
        conditions.tire(work)


def _suffocate(work: Work[Sheet]) -> None:
    effect = max(work.sheet.of_kind("suffocating"), key=lambda each: each.progress)
    rounds, bonus = effect.progress + 1, work.sheet.bonus("T")
    work.swap(effect, replace(effect, progress=rounds))
    work.note(Triggered(effect="suffocating", rating=str(rounds)))
    if rounds >= 3 * bonus:
        before = work.sheet
        death.die(work, "suffocating")
        death.blame(work, before, before.of_kind("suffocating"))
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
        hooks.TURN_END.happen(work)
    if not work.sheet.dead:
        for effect in work.sheet.of_kind("crippled"):
            work.note(Reminder(Consequence("exertion", amount=str(effect.level))))
    work.change(acted=False)


def leave_fight(work: Work[Sheet]) -> None:
    work.change(reaction_spent=False, reactions_used=0, acted=False, stance=(), counts={})
    work.end(lambda effect: effect.until == "fight_ends")
    if horde := work.sheet.horde:
        work.change(horde=Horde(horde.psychological))
