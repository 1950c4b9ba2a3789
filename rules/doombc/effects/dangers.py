"""This module holds what the declarations of Bleeding, Blood Loss, Burning and Suffocating cannot say."""

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.attack.strike import Strike
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.checks.steps import Rerolled
from rules.doombc.contexts import Test
from rules.doombc.damage import death, hit
from rules.doombc.effects import engine
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.effects.steps import BleedingRolled, Triggered
from rules.effects import Consequence, Effect
from rules.effects.run import Run
from rules.time import clock
from rules.work import Work

_BLEEDING_DIE = 10
_LOSES_BLOOD_UP_TO = 5
_BLOOD_LOSS_BORNE = 5
_USUAL_FIRE = "1d10"
_FAINTS_AFTER = 2
_SUFFOCATES_AFTER = 3
"""Fainting and suffocating take this many rounds for each point of T.b."""


def _tire(work: Work[Sheet]) -> None:
    EFFECTS.afflict(work, Effect(kind="fatigue", level=1))


@EFFECTS.consequence("bleed")
def _bleed(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    before = work.sheet
    sides = hooks.figure(before, "bleeding_die", _BLEEDING_DIE)
    blood_loss = before.level("blood_loss")

    def bled(purpose: str) -> int:
        rolled = work.dice.roll(sides, purpose)
        work.note(BleedingRolled(rolled, blood_loss, sides))
        return rolled - blood_loss

    result = bled("bleeding")
    if result <= _LOSES_BLOOD_UP_TO and (by := d100.rerolls(Test(before, "T", "bleeding_die"))):
        work.note(Rerolled(by))
        result = bled("bleeding again")
    if result <= 0:
        death.die(work, "bleeding")
        death.blame(work, before, before.of_kind("bleeding", "blood_loss"))
    elif result <= _LOSES_BLOOD_UP_TO:
        engine.afflict(work, Effect(kind="blood_loss", level=1), bypass=True)
        if not before.has("drained"):
            clock.count_from_next_turn(work, "drained")


def _drained(sheet: Sheet) -> bool:
    return sheet.level("blood_loss") > hooks.figure(sheet, "blood_loss_borne", _BLOOD_LOSS_BORNE)


@EFFECTS.consequence(
    "faint_if_drained", changes={"unconscious", "drained"}, reads={"W", "senseless", "drained", "blood_loss_borne"}
)
def _faint_if_drained(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    if not _drained(work.sheet) or work.sheet.has("drained") or engine.is_immune(work.sheet, "unconscious"):
        return
    EFFECTS.impose(work, Effect(kind="drained"))
    if not work.sheet.under.has("senseless"):
        work.note(Triggered(effect="blood_loss"))
        if not d100.roll_test(work, "W", draw="blood loss").passed:
            EFFECTS.impose(work, Effect(kind="unconscious", cause="blood_loss"))


@EFFECTS.consequence("wake_unless_drained")
def _wake_unless_drained(run: Run[Sheet], each: Consequence, path: str) -> None:
    if not _drained(run.work.sheet):
        EFFECTS.end(run.work, lambda effect: effect.cause == "blood_loss" or effect.key == "drained")


@EFFECTS.consequence("burn")
def _burn(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    before = work.sheet
    fires = before.under.having("burning")
    dice = fires[-1].dice or _USUAL_FIRE
    # Fire is no attacker, so like a minor NPC it causes no Extreme Damage.
    fire = Strike(line=f"{dice} E(Fl) ignores armour", locations=("torso",), minor=True, source="burning")
    hit.land(work, fire, shielded=False)
    death.blame(work, before, fires)
    hurt = work.sheet.wounds < before.wounds or work.sheet.ablative < before.ablative
    if work.sheet.dead or (not hurt and engine.is_immune(work.sheet, "heat")):
        return
    if hurt or not d100.roll_test(work, "T", draw="heat", about=("heat", "fatigue")).passed:
        _tire(work)


@EFFECTS.consequence("suffocate")
def _suffocate(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    effect = max(work.sheet.under.having("suffocating"), key=lambda held: held.progress)
    rounds = effect.progress + 1
    bonus = work.sheet.bonus("T")
    work.swap(effect, replace(effect, progress=rounds))
    work.note(Triggered(effect="suffocating", rating=str(rounds)))
    if rounds >= _SUFFOCATES_AFTER * bonus:
        before = work.sheet
        death.die(work, "suffocating")
        death.blame(work, before, before.under.having("suffocating"))
        return
    if not d100.roll_test(work, "T", draw="suffocating", about=("suffocating", "fatigue")).passed:
        _tire(work)
    if rounds >= _FAINTS_AFTER * bonus and not any(held.cause == "suffocation" for held in work.sheet.effects):
        EFFECTS.afflict(work, Effect(kind="unconscious", cause="suffocation"))
