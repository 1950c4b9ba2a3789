"""A hit that has landed: damage, soak, force field, Wounds, critical rows and qualities."""

from msgspec.structs import replace

from rules.doombc import characteristics, checks, conditions, criticals, soak, steps, wounds
from rules.doombc.crit_table import Consequence
from rules.doombc.damage_roll import DamageRoll, dice_needed, roll_damage
from rules.doombc.gear import DamageLine
from rules.doombc.notation import read_damage
from rules.doombc.sheet import Drain, Sheet
from rules.effects import Effect
from rules.orders import Characteristic, Strike
from rules.work import Work

HITS_ON_THE_SPOT = 2
"""Of several hits, so many land on the location rolled or called, and the rest on the torso."""
_ON_ANY_HIT = ("concussive", "flame", "blinding", "snare", "corrosive")
_ON_BREACH = ("shocking", "toxic", "rad")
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


def qualities_triggered(line: DamageLine, location: str, breached: bool, wounded: bool) -> dict[str, str]:
    """The qualities that act after this hit, in order, with their ratings."""
    acting = _ON_ANY_HIT + _ON_BREACH * breached + ("crippling",) * wounded
    found = {quality: line.qualities[quality] for quality in acting if quality in line.qualities}
    if line.subtype == "Cr" and location == "head":
        rating = max(-1, line.rating("concussive")) if line.has("concussive") else -1
        found = {"concussive": ""} | found | {"concussive": str(rating)}
    return found


class Hit:
    def __init__(self, work: Work[Sheet], strike: Strike, line: DamageLine, location: str) -> None:
        self.work = work
        self.strike = strike
        self.line = line
        self.location = location
        self.bypass = line.bypasses_daemons

    def resolve(self, rolled: DamageRoll, shielded: bool = True) -> None:
        work, line, house = self.work, self.line, self.work.scene.house
        work.note(rolled.step)
        if line.subtype == "Tx" and work.sheet.trait("not_living"):
            work.note(steps.NotLiving())
            return
        protection = soak.protection(work.sheet, line, self.strike, self.location, house.get("breach") == "pen_first")
        unsoaked = max(0, rolled.step.total - protection.soak.total)
        breached = protection.breach_above is not None and rolled.step.total > protection.breach_above
        extreme = rolled.extreme and house.get("extreme_damage") != "off"
        qualities = qualities_triggered(line, self.location, breached, unsoaked > 0 or extreme)
        work.note(protection.soak)
        if protection.soak.way == "usual" and protection.breach_above is not None:
            work.note(steps.BreachChecked(breached, unsoaked > 0, protection.breach_above))
        if shielded and (unsoaked or extreme or qualities) and self._field_holds():
            return
        if extreme and not unsoaked:
            work.note(steps.ExtremeScratch())
        level = self._wound(unsoaked or int(extreme), line.type, self.location, self.strike.row)
        if extreme and not work.sheet.dead:
            row = work.dice.roll(5, "extreme")
            self._critical(line.type, self.location, row, None if level else self.strike.row, extreme=True)
        for quality, rating in qualities.items():
            if not work.sheet.dead:
                work.note(steps.Triggered(quality=quality, rating=rating))
                self._quality(quality, rating)
        if line.subtype == "Fl":
            work.note(steps.Reminder(Consequence("ignites")))

    def _field_holds(self) -> bool:
        work, field = self.work, self.work.sheet.field
        if field is None or work.sheet.has("field_down"):
            return False
        rolled = work.dice.roll(100, "field")
        work.note(steps.FieldRolled(rolled, field.rating, rolled <= field.rating))
        if rolled <= field.overload:
            work.gain(Effect(kind="field_down"))
        return rolled <= field.rating

    def _critical(self, kind: str, location: str, level: int, chosen: int | None, extreme: bool = False) -> None:
        waived = self.strike.waived
        criticals.apply(
            self.work, kind, location, level, extreme=extreme, bypass=self.bypass, waived=waived, chosen=chosen
        )

    def _wound(self, amount: int, kind: str, location: str, chosen: int | None = None) -> int:
        level = wounds.lose(self.work, amount)
        if level:
            self._critical(kind, location, level, chosen)
        return level

    def _failure(self, quality: str, characteristic: Characteristic, rating: str, effect: str) -> int:
        """Degrees of failure of the test that a quality calls for; 0 if it is passed or not needed."""
        if conditions.spares(self.work, effect, self.bypass):
            return 0
        result = checks.roll_test(self.work, characteristic, -10 * int(rating or 0), draw=quality)
        return 0 if result.passed else result.degrees

    def _quality(self, quality: str, rating: str) -> None:
        work, sheet = self.work, self.work.sheet

        def afflict(effect: Effect) -> None:
            conditions.afflict(work, effect, self.bypass)

        match quality:
            case "concussive" | "shocking":
                if degrees := self._failure(quality, "T", rating if quality == "concussive" else "", "stunned"):
                    afflict(Effect(kind="stunned", rounds=degrees))
                    if quality == "concussive" and degrees >= sheet.bonus("S"):
                        afflict(Effect(kind="prone"))
            case "flame":
                if self._failure(quality, "A", "", "burning"):
                    afflict(Effect(kind="burning"))
            case "blinding":
                if degrees := self._failure(quality, "P", rating, "blinded"):
                    afflict(Effect(kind="blinded", rounds=(degrees + 1) // 2))
            case "snare":
                if self._failure(quality, "A" if sheet.value("A") >= sheet.value("S") else "S", rating, "helpless"):
                    afflict(Effect(kind="helpless", until="freed"))
            case "toxic":
                if degrees := self._failure(quality, "T", rating, "poisoned"):
                    self._wound(work.amount("1d10", "toxic damage"), "C", "torso")
                    afflict(Effect(kind="poisoned", rounds=(degrees + 1) // 2))
            case "rad":
                if not conditions.spares(work, "rad", self.bypass):
                    characteristics.damage(work, Drain("T", work.amount(rating, "rad")))
            case "corrosive":
                amount = work.amount(rating, "corrosive")
                if eaten := min(amount, soak.armour_points(sheet, self.location)):
                    afflict(Effect(kind="corroded", part=self.location, level=eaten))
                if amount > eaten:
                    self._wound(amount - eaten, "C", self.location)
            case "crippling":
                afflict(Effect(kind="crippled", level=work.amount(rating, "crippling"), until="treated"))


def land(work: Work[Sheet], strike: Strike, shielded: bool = True) -> None:
    """Each hit of a strike in turn, until the target is dead. `shielded` is false for what is inside a force field."""
    line, dice, scope = read_damage(strike.line), work.dice, work.dice.scope
    swap_for = strike.degrees if work.scene.house.get("swap_die") == "on" else 0
    known = list(strike.dice)
    for index, location in enumerate(strike.locations):
        if work.sheet.dead:
            break
        dice.scope = f"{scope}hit {index + 1} "
        location = location_at(dice.roll(100, "location")) if location == "random" else location or "torso"
        before, start, drawn = work.sheet, len(work.steps), len(dice.draws)
        dice.supply("damage", known[: len(dice_needed(line, strike.extra_dice))])
        rolled = roll_damage(line, strike, dice, swap_for)
        del known[: len(dice.draws) - drawn]
        swap_for = 0 if rolled.step.swapped else swap_for
        aimed = strike if index < HITS_ON_THE_SPOT else replace(strike, weak_spot=None)
        Hit(work, aimed, line, location).resolve(rolled, shielded)
        lost = before.wounds - work.sheet.wounds, before.ablative - work.sheet.ablative
        work.steps.insert(start, steps.Hurt(location, *lost))
    dice.scope = scope
