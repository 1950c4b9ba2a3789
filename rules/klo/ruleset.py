"""This is the `RuleSet` of `klo`. Its page has no attack roll, reactions or healing, so none is invented.

A table may give formulas of its own for attacks and initiative.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from msgspec.structs import replace

from rules import limits, own_names
from rules.actions import STAND_UP, Actions
from rules.bonuses import Bonus, read_bonuses
from rules.dice import Dice, TypedDice, parse, roll
from rules.effects import Effect
from rules.effects.notation import EffectNotation
from rules.figures import total
from rules.klo import armour, editing, formulas, healing, hit, steps, words
from rules.klo.effect_notation import effect_notation
from rules.klo.effects import DECLARED
from rules.klo.effects.consequences import EFFECTS
from rules.klo.notation import read_armour, read_wound, stored_wound
from rules.klo.sheet import MORTAL, STATS, Sheet, rung_of
from rules.orders import Adjustment, Reaction, RestKind, Situation, Strike, Treatment
from rules.packaged import load
from rules.parsing.text import typed_line
from rules.parts import Offers, Verdicts
from rules.practice import Carried, Practice, ReadyMade
from rules.ruleset import HouseRule, RuleSet
from rules.sheet import Catalogue, Gear, GearKind, Look
from rules.steps import GearAdded, InitiativeRolled, Step
from rules.work import Scene, Work

_LOOKS: tuple[Look, ...] = ("unhurt", "light", "medium", "heavy", "critical", "mortal")
_PRACTICE = Practice(
    hero=ReadyMade(
        "Atak 5 Obrona 4 IN 3 WYT 6",
        (Carried("weapon", "long_sword", "specialist"), Carried("armour", "studded_leather")),
    ),
    enemies=ReadyMade("Atak 3 Obrona 3 IN 2 WYT 5", (Carried("weapon", "dagger", "proficient"),)),
)


def _strike(line: str, situation: Situation, typed: TypedDice, weapon: Gear | None = None) -> Strike:
    wound = stored_wound(line)
    training = situation.training or (weapon.training if weapon else None)
    hits = situation.hits or 1
    dice = typed.deal(hit.dice_needed(wound, training) * hits)
    return Strike(line=str(wound), weapon=weapon, training=training, dice=dice, locations=("",) * hits)


def _stat_shown(sheet: Sheet, stat: str, modifier: int = 0) -> Step:
    return steps.StatShown(stat, sheet.effective(stat) + modifier, sheet.penalty, tuple(sheet.given(stat)), modifier)


def _wins(work: Work[Sheet], contest: formulas.Contest, target: Sheet, place: int, modifier: int) -> bool:
    left, right = formulas.sides(contest, work.sheet, target, modifier, work.scene.house)
    first, second = formulas.contest_rolls(left, right, work.dice, f"target {place + 1}")
    won = contest.won(first.total, second.total)
    bonuses = (*left.bonuses, *right.bonuses)
    under = contest.sign if contest.rolls_under else ""
    is_own = all(contest.is_attackers(name, on_the_left=True) for name in contest.left.names)
    work.note(steps.Contested(first.working, first.total, second.working, second.total, won, bonuses, under, is_own))
    return won


class KloVerdicts(Verdicts[Sheet]):
    def awaited(self, sheet: Sheet) -> bool:
        return sheet.awaits_verdict

    def called_for_by(self, step: Step) -> bool:
        return isinstance(step, steps.BoxMarked) and rung_of(step.before) < MORTAL <= rung_of(step.after)


class Klo(RuleSet[Sheet]):
    key = "klo"
    house_rules: Mapping[str, HouseRule] = {
        "class_step": HouseRule((hit.USUAL_CLASS_STEP,), highest=100),
        "negative_points": HouseRule(("ignore", "lower")),
        "to_hit": HouseRule((formulas.OFF,), formula=formulas.standard_to_hit),
        "initiative": HouseRule((formulas.OFF,), formula=formulas.standard_initiative),
        "healing": HouseRule((formulas.OFF,), formula=formulas.standard_amount),
        "wear": HouseRule((formulas.OFF,), formula=formulas.standard_amount),
        **{rule: HouseRule((formulas.OFF,), formula=partial(words.standard_names, rule)) for rule in own_names.RULES},
    }
    uses: Mapping[str, Collection[str]] = {
        "damage": ["training", "hits"],
        "attack": ["modifier"],
        "adjust": ["missed"],
        "odds": ["training", "modifier"],
        "weapon add": ["training"],
        "weapon edit": ["training"],
    }
    effects = EFFECTS
    actions = Actions[Sheet](STAND_UP)
    practice = _PRACTICE
    plain_offers = Offers(modifiers=(5, 4, 3, 2, 1, -1, -2, -3, -4, -5))
    verdicts = KloVerdicts()
    topics: Sequence[str] = [
        f"topic-{name}"
        for name in (
            "wound_classes",
            "wound_line",
            "training",
            "klo",
            "klo_hit",
            "life_table",
            "klo_stats",
            "klo_effects",
            "klo_turns",
            "klo_formulas",
            "klo_shields",
            "klo_spells",
            "klo_attributes",
            "own_bonuses",
        )
    ]

    health = staticmethod(healing.health)
    forecast = staticmethod(healing.forecast)

    @property
    def damage_types(self) -> Sequence[str]:
        return words.types().keys

    @cached_property
    def catalogue(self) -> Catalogue:
        return load("rules.klo", "catalogue.toml", Catalogue)

    def new_sheet(self, stats: str, scene: Scene) -> Work[Sheet]:
        return editing.new_sheet(editing.read_with_gear(stats, scene.find_gear), scene)

    def stat_line(self, sheet: Sheet) -> str:
        return editing.stat_line(sheet)

    def unhurt(self, sheet: Sheet, scene: Scene) -> Sheet:
        return replace(sheet, box=0, rested=0, dead=False, effects=())

    def look(self, sheet: Sheet) -> Look:
        return "dead" if sheet.dead else _LOOKS[rung_of(sheet.box)]

    def standing(self, sheet: Sheet) -> Step:
        return steps.Standing(sheet.box, sheet.penalty)

    def summary(self, sheet: Sheet) -> dict[str, Any]:
        stats = (*STATS, *sheet.attribute_names(tuple(words.attributes())))
        figures = {stat: {"current": sheet.value(stat), "max": sheet.base(stat)} for stat in stats}
        return {"life": {"box": sheet.box}, "characteristics": figures}

    def figures(self, sheet: Sheet) -> dict[str, int]:
        return formulas.figures(sheet)

    def effect_notation(self, house: Mapping[str, str], /) -> EffectNotation:
        return effect_notation(house)

    def read_bonuses(self, text: str) -> tuple[Bonus, ...]:
        return read_bonuses(text, editing.bonus_subject)

    def read_gear(self, kind: GearKind, text: str) -> Gear:
        return Gear(limits.retypable(self.read_damage(text) if kind == "weapon" else str(read_armour(text))))

    def equip(self, work: Work[Sheet], kind: GearKind, gear: Gear) -> None:
        if kind == "armour":
            work.change(armour=(*work.sheet.armour, gear))
            armour.make_way(work)
        else:
            work.change(weapons=(*work.sheet.weapons, gear))
        work.note(GearAdded(kind, gear))
        if kind == "weapon" and gear.training is None and stored_wound(gear.line).points.names:
            work.note(steps.WoundDie(hit.USUAL_TRAINING, hit.WOUND_DIE[hit.USUAL_TRAINING], assumed=True, own=True))

    def read_damage(self, text: str) -> str:
        return str(read_wound(typed_line(text)))

    def aim_damage(
        self, line: str, targets: int, attacker: Sheet | None, situation: Situation, typed: TypedDice, dice: Dice
    ) -> list[Strike]:
        carried = (gear for gear in (attacker.weapons if attacker else ()) if gear.line == str(stored_wound(line)))
        weapon = next(carried, None)
        return [_strike(line, situation, typed, weapon) for _ in range(targets)]

    def obstacle(self, sheet: Sheet, weapon: Gear | None, situation: Situation) -> str | None:
        if rung_of(sheet.box) == MORTAL:
            return "mortal"
        barring = sheet.under.bar("act", "attack") if weapon else sheet.under.bar("act")
        return barring.reason if barring else None

    def attack(
        self, work: Work[Sheet], weapon: Gear, targets: Sequence[Sheet], situation: Situation, typed: TypedDice
    ) -> list[Strike]:
        contest = formulas.to_hit(work.scene.house)
        strikes = []
        bonuses = tuple(replace(each, foreign=True) for each in work.sheet.given("damage"))
        modifier = situation.modifier or 0
        if contest is None:
            work.note(_stat_shown(work.sheet, "Atak", modifier))
        for place, target in enumerate(targets):
            strike = replace(_strike(weapon.line, situation, typed, weapon), bonuses=bonuses, evadable=contest is None)
            lands = contest is None or _wins(work, contest, target, place, modifier)
            strikes.append(strike if lands else replace(strike, locations=()))
        return strikes

    def adjust(self, strike: Strike, adjustment: Adjustment) -> Strike:
        if adjustment.missed and strike.evadable:
            return replace(strike, locations=())
        old = stored_wound(strike.line)
        line = read_wound(typed_line(adjustment.damage)) if adjustment.damage else old
        kinds = (adjustment.type,) if adjustment.type else line.types or old.types
        return replace(strike, line=str(replace(line, types=kinds)))

    def land(self, work: Work[Sheet], strike: Strike, reaction: Reaction, in_fight: bool) -> None:
        if not strike.locations:
            work.note(steps.RuledMiss())
            return
        defence = _stat_shown(work.sheet, "Obrona")
        start = len(work.steps)
        hit.land(work, strike)
        if strike.evadable:  # the GM rules on Atak against Obrona
            work.steps[start + 1 : start + 1] = [defence, steps.NotRolled()]

    def inflicts(self, strike: Strike, before: Sheet, work: Work[Sheet]) -> bool:
        return any(isinstance(step, steps.Wounded) and step.rung > 0 for step in work.steps)

    def heal(self, work: Work[Sheet], amount: int | None, treat: Treatment) -> None:
        hit.mark(work, 0 if amount is None else max(0, work.sheet.box - amount))

    def add_effect(self, work: Work[Sheet], effect: Effect) -> None:
        knocked_out = "knocked_out" in DECLARED.of(effect).tags
        mortal = knocked_out and not effect.timed and rung_of(work.sheet.box) == MORTAL
        self.effects.impose(work, replace(effect, cause="mortal") if mortal else effect)

    def initiative(self, work: Work[Sheet], given: int | None) -> tuple[int, int]:
        if given is not None:
            return given, 0
        sheet = work.sheet
        formula = work.scene.house.get("initiative", formulas.OFF)
        if formula != formulas.OFF:
            expression = parse(formula)
            rolled = roll(expression, work.dice, "initiative", formulas.figures(sheet, work.scene.house))
            work.note(
                InitiativeRolled(rolled.working, rolled.total, tuple(formulas.own_bonuses(sheet, *expression.names)))
            )
            return rolled.total, 0
        bonuses = tuple(sheet.given("IN"))
        parts = [sheet.stats["IN"], -sheet.penalty, armour.initiative(sheet, work.scene.house)]
        working = f"IN {parts[0]}" + "".join(f" {'+' if part > 0 else '−'} {abs(part)}" for part in parts[1:] if part)
        work.note(InitiativeRolled(working, sum(parts) + total(bonuses), added=bonuses))
        return sum(parts) + total(bonuses), 0

    def rest(self, work: Work[Sheet], minutes: int, kind: RestKind, rate: float) -> None:
        healing.rest(work, minutes)
