"""This module carries out a hit that has landed: damage, soak, force field, Wounds, critical rows and qualities."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from rules.dice.source import PERCENTILE
from rules.doombc import hooks
from rules.doombc.attack.steps import Jammed
from rules.doombc.attack.strike import Strike
from rules.doombc.character import characteristics, sources
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import Sheet, half_up
from rules.doombc.checks import d100
from rules.doombc.contexts import Blow, Impact, Placing, Shielding
from rules.doombc.damage import crit_record, criticals, death, soak, wounds
from rules.doombc.damage.damage_roll import DamageRoll, handfuls, roll_damage, sizes_in
from rules.doombc.damage.stages import Afflict, ExtremeRow, Harm, RolledHarm, Row, SoakedHarm, Stage, Trigger, Weaken
from rules.doombc.damage.steps import BreachChecked, ExtremeScratch, Hurt, NotLiving, SecondHit, WoundsChanged
from rules.doombc.effects import cover, engine, limbs, radiation_sickness
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.effects.steps import Reminder, Triggered
from rules.doombc.features.steps import FigureChanged
from rules.doombc.infamy.steps import PoisonOutlived
from rules.doombc.notation import read_armour, read_damage
from rules.effects import Consequence, Effect
from rules.orders import Characteristic
from rules.steps import Died
from rules.work import Work

_MINUTES_OUT_FROM_POISON = 60
PER_RATING = -10
_EXTREME_ROW_DIE = 5
HITS_ON_THE_SPOT = 2
"""Of several hits, so many land on the location rolled or called, and the rest on the torso."""
_LOCATION_UP_TO = (
    (10, "head"),
    (20, "right_arm"),
    (30, "left_arm"),
    (70, "torso"),
    (85, "right_leg"),
    (100, "left_leg"),
)


def location_at(result: int) -> str:
    return next(location for highest, location in _LOCATION_UP_TO if result <= highest)


def qualities_triggered(
    line: DamageLine, location: str, breached: bool, wounded: bool, high_die: bool
) -> dict[str, str]:
    """Return the qualities that act after this hit, in order, with their ratings."""
    acting = hooks.AFTER_HIT.acting(Impact(line, breached, wounded, high_die))
    found = {feature.key: str(rating) for feature, _, rating in acting}
    if line.subtype == "Cr" and location == "head":
        rating = max(-1, line.rating("concussive")) if line.has("concussive") else -1
        found = {"concussive": ""} | found | {"concussive": str(rating)}
    return found


_USUAL_DIE = 10
"""A smaller die that is swapped for the degrees may show a face that it does not have."""


def swap_for(strike: Strike, work: Work[Sheet]) -> int:
    """What one damage die of the strike may be swapped for."""
    return strike.degrees if work.scene.house.get("swap_die") == "on" and strike.shares_roll != "later" else 0


def aimed(strike: Strike, index: int) -> Strike:
    """Return the strike as it stands for one of its hits."""
    if index and strike.first_hit_dice:
        strike = replace(strike, extra_dice=strike.extra_dice - strike.first_hit_dice, first_hit_dice=0, extreme_dice=0)
    if index and (later := [each for each in strike.bonuses if each.of == "later_hits"]):
        weakened = (replace(each, value=each.value * index, of="damage") for each in later)
        strike = replace(strike, bonuses=(*strike.bonuses, *weakened))
    return strike if index < HITS_ON_THE_SPOT else replace(strike, weak_spot=None)


def locate(work: Work[Sheet], strike: Strike, location: str) -> str:
    location = location_at(work.dice.roll(PERCENTILE, "location")) if location == "random" else location or "torso"
    for gear in work.sheet.armour:
        for moved in hooks.LOCATION.results(Placing(work, strike, location, read_armour(gear.line).tags)):
            return moved
    return location


class Verdict(NamedTuple):
    """What a hit comes to, unless a force field stops it."""

    unsoaked: int
    breached: bool
    stages: tuple[Stage, ...]
    scratch: bool
    """It is all soaked, but Extreme."""


class Hit:
    def __init__(self, work: Work[Sheet], strike: Strike, line: DamageLine, location: str) -> None:
        self.work = work
        self.strike = strike
        self.line = line
        self.location = location
        self.bypass = soak.bypasses(line, strike)
        self._ruled_row = strike.row

    @property
    def sheet(self) -> Sheet:
        return self.work.sheet

    @property
    def _blow(self) -> Blow:
        return Blow(self.sheet, self.line, self.strike, self.location)

    @property
    def _rows_higher(self) -> int:
        return hooks.LINE["rows_higher"].total(self.line)

    def protection(self) -> soak.Protection | None:
        """Return what protects the target, or None if it has nothing to fear from such a hit."""
        if hooks.HARMLESS.by(self._blow):
            return None
        pen_first = self.work.scene.house.get("breach") == "pen_first"
        return soak.protection(self.sheet, self.line, self.strike, self.location, pen_first)

    def judge(self, protection: soak.Protection, damage: int, extreme: bool, high_die: bool = False) -> Verdict:
        line = self.line
        location = self.location
        damage = hooks.BLOW["damage_taken"].total(self._blow, damage)
        unsoaked = max(0, damage - protection.soak.total)
        breached = protection.breach_above is not None and damage > protection.breach_above
        extreme = extreme and self.work.scene.house.get("extreme_damage") != "off"
        stages: list[Stage] = []
        if self.strike.stuns:
            return self._stunning(unsoaked, breached)
        if unsoaked or extreme:
            stages.append(Harm(max(1, unsoaked), line.type, location, main=True, rows_higher=self._rows_higher))
        if extreme and not self.sheet.flag("no_rows"):
            stages.append(ExtremeRow(line.type, location))
        qualities = qualities_triggered(line, location, breached, wounded=bool(stages), high_die=high_die)
        stages += [Trigger(quality, rating, location) for quality, rating in qualities.items()]
        return Verdict(unsoaked, breached, tuple(stages), extreme and not unsoaked)

    def _stunning(self, unsoaked: int, breached: bool) -> Verdict:
        stages: list[Stage] = [Afflict(Effect(kind="stunned", rounds=half_up(unsoaked)))] if unsoaked else []
        qualities = qualities_triggered(self.line, self.location, breached, wounded=False, high_die=False)
        stages += [Trigger(quality, rating, self.location) for quality, rating in qualities.items()]
        return Verdict(0, breached, tuple(stages), scratch=False)

    def resolve(self, rolled: DamageRoll, shielded: bool = True) -> None:
        work = self.work
        protection = self.protection()
        work.note(rolled.step)
        if protection is None:
            work.note(NotLiving())
            return
        verdict = self.judge(protection, rolled.step.total, rolled.extreme, rolled.high_die)
        for figure in hooks.BLOW["damage_taken"].figures(self._blow, damage := rolled.step.total, "damage"):
            work.note(FigureChanged(replace(figure, value=damage + figure.value), damage))
        work.note(protection.soak)
        if protection.soak.way == "usual" and protection.breach_above is not None:
            work.note(BreachChecked(verdict.breached, verdict.unsoaked > 0, protection.breach_above))
        if protection.wears_cover(rolled.step.total):
            cover.wear(work)
        if shielded and verdict.stages and self.stopped():
            return
        if verdict.scratch:
            work.note(ExtremeScratch())
        if not (verdict.unsoaked or verdict.scratch):
            work.note(WoundsChanged(self.sheet.wounds, self.sheet.wounds, self.sheet.max_wounds))
        self._go_through(verdict.stages)
        if self.line.subtype == "Fl" and self.strike.source != "burning":
            work.note(Reminder(Consequence("ignites")))

    def stopped(self) -> bool:
        return not self.strike.past_fields and any(hooks.SHIELD.results(Shielding(self.work, self.line)))

    def _go_through(self, stages: Iterable[Stage]) -> None:
        for stage in stages:
            if not self.sheet.dead:
                self._go_through(self.advance(stage))

    def advance(self, stage: Stage) -> tuple[Stage, ...]:
        """Carry out one stage. Returns those that it brings."""
        work = self.work
        match stage:
            case Harm():
                below = wounds.below_zero(self.sheet.wounds, self.sheet.ablative, stage.amount)
                return self.take(stage, stage.amount - below + self.resist(below, stage.main))
            case RolledHarm():
                return (Harm(work.amount(stage.dice, stage.draw), stage.type, stage.location),)
            case ExtremeRow():
                level = work.dice.roll(_EXTREME_ROW_DIE, "extreme") + self._rows_higher
                return (Row(stage.type, stage.location, level, extreme=True),)
            case SoakedHarm():
                return self._soak(stage)
            case Row():
                self._suffer(stage)
            case Trigger():
                work.note(Triggered(quality=stage.quality, rating=stage.rating))
                acts = (rule.act for feature, rule in hooks.AFTER_HIT.rules if feature.key == stage.quality)
                return tuple(each for act in acts for each in act(self, stage.rating))
            case Afflict():
                engine.afflict(work, stage.effect, self.bypass)
            case Weaken():
                amount = work.amount(stage.amount, stage.draw)
                characteristics.damage(work, sources.dealt_by(stage.source, stage.characteristic, amount))
                if stage.source == "radiation":
                    radiation_sickness.count_hit(work, amount)
        return ()

    def second(self, stage: SoakedHarm) -> "Hit":
        """Return the further hit that a quality deals."""
        strike = Strike(
            line=stage.line, minor=True, bypass=self.bypass, weak_spot="joint" if stage.at_a_joint else None
        )
        return Hit(self.work, strike, read_damage(stage.line), stage.location)

    def harm_of(self, second: "Hit", protection: soak.Protection, damage: int) -> tuple[Stage, ...]:
        """Return what gets through of the further hit's damage."""
        unsoaked = second.judge(protection, damage, extreme=False).unsoaked
        return (Harm(unsoaked, second.line.type, second.location, rows_higher=self._rows_higher),) if unsoaked else ()

    def _soak(self, stage: SoakedHarm) -> tuple[Stage, ...]:
        work = self.work
        second = self.second(stage)
        line = second.line
        protection = second.protection()
        if protection is None:
            return ()
        damage = work.amount(str(line.dice), f"{stage.draw} damage")
        work.note(SecondHit(stage.location, line.full_type, damage, protection.soak.total, stage.at_a_joint))
        return self.harm_of(second, protection, damage)

    def resist(self, below: int, main: bool) -> int:
        return wounds.resist(self.work, below, self.line, self.strike if main else None)

    def take(self, harm: Harm, amount: int) -> tuple[Stage, ...]:
        level = wounds.take(self.work, amount)
        if not harm.main:
            self._ruled_row = None
        return harm.brings(level)

    def _suffer(self, row: Row) -> None:
        chosen = self._ruled_row
        self._ruled_row = None  # a GM's choice stands only for the hit's first row
        suffered = criticals.apply(
            self.work,
            row.type,
            row.location,
            row.level,
            extreme=row.extreme,
            bypass=self.bypass,
            waived=self.strike.waived,
            chosen=chosen,
        )
        if suffered:
            crit_record.add(self.work, suffered)

    def spares(self, kind: str) -> bool:
        return engine.spares(self.work, kind, self.bypass)

    def fails(self, characteristic: Characteristic, rating: str = "", *, against: str, draw: str) -> int:
        """Degrees of failure of a test at -10 a point of `rating`; 0 if it is passed or not needed."""
        if self.spares(against):
            return 0
        result = d100.roll_test(self.work, characteristic, PER_RATING * int(rating or 0), draw=draw, about=(against,))
        return 0 if result.passed else result.degrees


def is_poison(line: DamageLine, quality: str = "") -> bool:
    """Tell whether a hit of this line is poison, or becomes poison once this quality acts."""
    return line.subtype == "Tx" or quality == "toxic"


def outlive_poison(work: Work[Sheet]) -> None:
    work.change(dead=False, death=None)
    EFFECTS.impose(work, Effect(kind="unconscious", minutes=_MINUTES_OUT_FROM_POISON))
    limbs.start_clocks(work)


def _settle_death(work: Work[Sheet], line: DamageLine, start: int) -> None:
    """`start` is where the steps of the killing hit begin."""
    told = work.steps[start:]
    qualities = ["", *(step.quality for step in told if isinstance(step, Triggered))]
    if any(is_poison(line, quality) for quality in qualities) and work.sheet.flag("outlives_poison"):
        work.steps[start:] = [PoisonOutlived() if isinstance(step, Died) else step for step in told]
        outlive_poison(work)


class Arrival(NamedTuple):
    """This is one hit of a strike, with its damage rolled."""

    hit: Hit
    rolled: DamageRoll
    before: Sheet
    start: int
    """This hit's own steps begin at this place."""


def arrivals(work: Work[Sheet], strike: Strike, place: Callable[[str], str]) -> Iterator[Arrival]:
    """Yield each hit of a strike until the target, a person or a horde, is dead. `place` says where a hit lands."""
    line = read_damage(strike.line)
    dice = work.dice
    scope = dice.scope
    swap = swap_for(strike, work)
    offered = swap
    dealt = 0
    for index, aimed_at in enumerate(strike.locations):
        if work.sheet.dead:
            break
        dice.scope = f"{scope}hit {index + 1} "
        before = work.sheet
        start = len(work.steps)
        location = place(aimed_at)
        first_die = len(dice.draws)
        this_hit = aimed(strike, index)
        hand = handfuls(line, this_hit)
        sizes = sizes_in(hand)
        dice.supply("damage", strike.dice[dealt : dealt + len(sizes)])
        dealt += len(sizes)
        rolled = roll_damage(line, this_hit, hand, dice, swap)
        jammed = not index and sizes and dice.draws[first_die].value in strike.jams_on
        if offered and sizes and (rolled.step.typed or strike.shares_roll or min(sizes) < max(offered, _USUAL_DIE)):
            rolled = replace(rolled, step=replace(rolled.step, tells_degrees=True))
        if strike.own_figures:
            rolled = replace(rolled, step=replace(rolled.step, own_figures=True))
        if rolled.step.swapped:
            swap = 0
        yield Arrival(Hit(work, this_hit, line, location), rolled, before, start)
        if jammed:
            work.note(Jammed())
    dice.scope = scope


def land(work: Work[Sheet], strike: Strike, shielded: bool = True) -> None:
    """Land a strike on a person. `shielded` is false for what is inside a force field."""
    whole = work.sheet.wounds + work.sheet.ablative
    for hit, rolled, before, start in arrivals(work, strike, lambda place: locate(work, strike, place)):
        hit.resolve(rolled, shielded)
        hurt = Hurt(hit.location, before.wounds - work.sheet.wounds, before.ablative - work.sheet.ablative)
        work.steps.insert(start, hurt)
        if work.sheet.dead:
            _settle_death(work, hit.line, start)
            death.blame(work, before)
    if not work.sheet.dead and work.sheet.wounds + work.sheet.ablative < whole:
        EFFECTS.end_caused_by(work, "blood_loss")
        EFFECTS.fire(work, "hurt")
        hooks.MOMENT["hurt"].happen(work)
