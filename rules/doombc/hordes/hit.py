"""A strike lands on a horde here. Each hit that beats a member's soak costs 1 Magnitude."""

from typing import NamedTuple

from rules.doombc import hooks
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import Sheet
from rules.doombc.contexts import Blow
from rules.doombc.damage import hit
from rules.doombc.damage.soak import Protection
from rules.doombc.damage.steps import NotLiving
from rules.doombc.feature import Event
from rules.doombc.hordes import magnitude
from rules.doombc.hordes.steps import HitsAdded, HordeHit, RangeUnknown
from rules.doombc.notation import read_damage
from rules.figures import Figure
from rules.work import Work

Amounts = list[tuple[str, str]]
"""Each amount is its source, and a number or dice."""


class FurtherLoss(NamedTuple):
    """This is what a strike costs a horde beside its hits."""

    soaked_or_not: Amounts
    each_hit: Amounts
    first_hit: Amounts
    """`each_hit` and `first_hit` count only if that hit beats soak."""
    once: Amounts
    """These amounts come with the first hit that beats soak."""

    def of_hit(self, index: int, beats: bool, beaten_before: bool) -> Amounts:
        if not beats:
            return self.soaked_or_not
        return [
            *self.each_hit,
            *([] if index else self.first_hit),
            *self.soaked_or_not,
            *([] if beaten_before else self.once),
        ]


def further_loss(sheet: Sheet, line: DamageLine, strike: Strike) -> FurtherLoss:
    blow = Blow(sheet, line, strike, "torso")

    def asked(hook: Event[Blow, str]) -> Amounts:
        return [(feature.key, rule.act(blow, str(rating))) for feature, rule, rating in hook.acting(blow)]

    towering = [("size", "1")] if strike.melee and strike.size >= 1 and sheet.trait("size") <= 0 else []
    once = [(bonus.reason, str(bonus.value)) for bonus in strike.bonuses if bonus.of == "magnitude"]
    return FurtherLoss(
        asked(hooks.HORDE_TOLL["soaked_or_not"]),
        asked(hooks.HORDE_TOLL["each_hit"]) + towering,
        asked(hooks.HORDE_TOLL["first_hit"]),
        once,
    )


def beats_soak(landed: hit.Hit, protection: Protection | None, damage: int) -> bool:
    return protection is not None and landed.judge(protection, damage, False).unsoaked > 0


def burns(line: DamageLine) -> bool:
    return bool(line.flag("panics_hordes"))


def land(work: Work[Sheet], strike: Strike) -> None:
    magnitude.refuse(work.sheet, location=strike.called, waive=strike.waived, row=strike.row)
    line = read_damage(strike.line)
    before = work.sheet
    costs = further_loss(before, line, strike)
    beaten = False
    for index, arrival in enumerate(hit.arrivals(work, strike, lambda place: "torso")):
        protection = arrival.hit.protection()
        beats = beats_soak(arrival.hit, protection, arrival.rolled.step.total)
        work.steps += [arrival.rolled.step, protection.soak if protection else NotLiving()]
        amounts = costs.of_hit(index, beats, beaten) if protection else []
        added = [Figure(source, amount) for source, text in amounts if (amount := work.amount(text, source))]
        work.steps += [HitsAdded(tuple(added))] if added else []
        magnitude.lose(work, beats + sum(each.value for each in added))
        work.steps.insert(arrival.start, HordeHit(arrival.before.wounds - work.sheet.wounds))
        beaten |= beats
    if line.flag("unaimed") and not strike.metres:
        work.note(RangeUnknown())
    magnitude.face_flame(work, before.wounds - work.sheet.wounds if burns(line) else 0)
    magnitude.face_losses(work)
    magnitude.report_morale(work, before)
