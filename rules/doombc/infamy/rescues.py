"""A character comes back from a death by Infamy, by an Astartes' body, or by the GM's word."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from rules.doombc.character import characteristics, permanent
from rules.doombc.character.sheet import Drain, Sheet
from rules.doombc.checks import d100
from rules.doombc.damage import criticals, death
from rules.doombc.damage.steps import WoundsChanged
from rules.doombc.effects import corruption, limbs
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.hordes import magnitude
from rules.doombc.infamy import pool
from rules.doombc.infamy.steps import FateBurned, Protected, RescueTried
from rules.effects import Effect
from rules.effects.consequence import leaves
from rules.errors import Refusal
from rules.figures import Figure
from rules.infamy import Rescue, Way
from rules.steps import EffectEnded
from rules.work import Work


class Price(NamedTuple):
    """One die and this much more of Inf are lost, and one die of Cor gained."""

    sides: int
    more: int

    @property
    def infamy(self) -> str:
        return f"1d{self.sides}+{self.more}"


_PRICES: dict[Way, Price] = {"escape": Price(10, 10), "protection": Price(5, 5)}
_LETHAL = frozenset({"danger", "lethal"})
"""These are the tags of the effects that kill if they are left alone."""
_SUSPENDS_DOWN_TO = -15
_TO_SUSPEND = 30


def _by_infamy(sheet: Sheet, way: Way) -> Rescue:
    if sheet.trait(pool.FATES):
        return Rescue(way, Fraction(1), ((pool.FATES, "−1"),))
    price = _PRICES[way]
    bearable = sum(face + price.more < sheet.value("Inf") for face in range(1, price.sides + 1))
    return Rescue(way, Fraction(bearable, price.sides), (("Inf", f"−({price.infamy})"), ("Cor", f"+1d{price.sides}")))


def _may_suspend(sheet: Sheet) -> bool:
    by_a_row = sheet.death is not None and sheet.death.cause == "row" and not sheet.death.tested
    return by_a_row and sheet.wounds >= _SUSPENDS_DOWN_TO and bool(sheet.flag("suspends_animation"))


def available(sheet: Sheet) -> list[Rescue]:
    """Return the ways of cheating this death that can work."""
    if not sheet.dead:
        return []
    found = [] if sheet.infamy is None else [_by_infamy(sheet, way) for way in _PRICES]
    if _may_suspend(sheet):
        passes = sum(d100.judge(sheet, "W", [Figure("", _TO_SUSPEND)], roll).passed for roll in d100.FACES)
        found.insert(0, Rescue("suspended_animation", Fraction(passes, d100.SIDES)))
    return [rescue for rescue in found if rescue.chance]


def _pay(work: Work[Sheet], price: Price) -> bool:
    sheet = work.sheet
    if fates := sheet.trait(pool.FATES):
        work.change(traits={key: rating for key, rating in (sheet.traits | {pool.FATES: fates - 1}).items() if rating})
        work.change(infamy=sheet.infamy if fates > 1 else None)
        permanent.record(work, pool.FATES, -1)
        work.note(FateBurned(fates - 1))
        return True
    characteristics.damage(work, Drain("Inf", work.amount(price.infamy, "infamy lost")), permanent=True)
    if not work.sheet.value("Inf"):
        return False
    corruption.gain(work, work.amount(f"1d{price.sides}", "corruption gained"))
    return True


def _keep_toughness(work: Work[Sheet]) -> None:
    if not work.sheet.value("T"):
        characteristics.change_for_good(work, "T", 0 if work.sheet.maximum("T") else 1)
        characteristics.take_off_drains(work, "T", 1 - work.sheet.value("T"))
        characteristics.report_return(work, "T", 0)


def _is_lethal(effect: Effect) -> bool:
    lingering = criticals.lingering_of(effect)
    tagged = not _LETHAL.isdisjoint(EFFECTS.declared.of(effect).tags)
    return tagged or effect.fatal or bool(lingering and "death" in leaves([lingering]))


def _escape(work: Work[Sheet]) -> None:
    dying = work.sheet
    work.sheet = replace(death.without_the_blow(dying), dead=False)
    work.note(WoundsChanged(dying.wounds, work.sheet.wounds, dying.max_wounds))
    ended = [effect for effect in dying.effects if effect not in work.sheet.effects]
    work.steps += map(EffectEnded, ended)
    EFFECTS.after_ending(work, [effect for effect in ended if "sustains_others" in EFFECTS.declared.of(effect).tags])
    _keep_toughness(work)


def revive(work: Work[Sheet]) -> None:
    """Bring a character back to life, with nothing left that would kill again at once."""
    sheet = work.sheet
    least = 1 if sheet.horde or sheet.flag("falls_below_zero") else 0
    work.change(dead=False, death=None)
    if sheet.wounds < least:
        work.change(wounds=least, untreated=min(sheet.untreated, sheet.max_wounds - least))
        work.note(
            magnitude.change(sheet, work.sheet) if sheet.horde else WoundsChanged(sheet.wounds, least, sheet.max_wounds)
        )
    EFFECTS.end(work, _is_lethal)
    limbs.count_stumps_as_dressed(work)
    _keep_toughness(work)
    limbs.start_clocks(work)


def attempt(work: Work[Sheet], way: Way) -> None:
    sheet = work.sheet
    if all(rescue.way != way for rescue in available(sheet)):
        raise Refusal("rescue-unavailable")
    if way == "suspended_animation":
        assert sheet.death is not None
        work.change(death=replace(sheet.death, tested=True))
        worked = d100.roll_test(work, "W", _TO_SUSPEND, draw="suspended animation").passed
    else:
        worked = _pay(work, _PRICES[way])
    work.steps.insert(0, RescueTried(way, worked))
    if worked and way == "escape":
        _escape(work)
    elif worked and way == "protection":
        revive(work)
        if work.scene.now:  # outside a fight there is no end to wait for
            EFFECTS.impose(work, Effect(kind="unconscious", until="fight_ends"))
        work.note(Protected())
    elif worked:
        work.change(dead=False, death=None)
        EFFECTS.impose(work, Effect(kind="unconscious", cause=way))
    limbs.start_clocks(work)
