"""`doombc` behind the RuleSet protocol."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, get_args

from msgspec.structs import replace

from rules import limits
from rules.bonuses import Bonus, read_bonuses
from rules.dice import parse
from rules.doombc.actions import ACTIONS
from rules.doombc.attack import harmless, reactions, strikes, tactics
from rules.doombc.attack.reactions import evade
from rules.doombc.character import editing, listing
from rules.doombc.character.gear import PARENT_TYPE
from rules.doombc.character.sheet import CHARACTERISTICS, Sheet
from rules.doombc.character.skills import KEPT_WITHOUT_A_LIST
from rules.doombc.character.steps import QualitiesKept
from rules.doombc.checks import skill_tests
from rules.doombc.damage import hit, wounds
from rules.doombc.damage.steps import Standing
from rules.doombc.effects import DECLARED, engine
from rules.doombc.feature import FEATURES
from rules.doombc.fights import turn
from rules.doombc.healing import recovery, report, treatment
from rules.doombc.hordes import hit as hordes_hit
from rules.doombc.hordes import magnitude
from rules.doombc.hordes.steps import HordeStanding
from rules.doombc.infamy import pool as infamy_pool
from rules.doombc.infamy import rescues
from rules.doombc.infamy import uses as infamy_uses
from rules.doombc.notation import (
    block_gear,
    gear_figures,
    range_of,
    read_armour,
    read_damage,
    read_sheet_text,
    read_weapon,
    standard_spelling,
    words,
)
from rules.doombc.notation.items import bonus_subject
from rules.errors import Refusal
from rules.orders import Adjustment, DamageType, Reaction, RowRuling, Strike, Treatment, uses_of_orders
from rules.packaged import load
from rules.parsing.text import typed_line
from rules.ruleset import HouseRule, RuleSet
from rules.sheet import Catalogue, Gear, GearKind, Look
from rules.steps import GearAdded, Step
from rules.work import Scene, Work

_TOPICS = (
    *("wounds", "soak", "pen", "cover", "breach", "types", "ablative", "critical", "extreme_damage", "immune"),
    *("characteristic_damage", "tests", "attack", "called_shot", "reactions", "initiative", "first_aid", "rest"),
    *("talents", "skills", "own_bonuses", "situations", "two_weapons", "balance", "reliability", "powers"),
    *("infamy", "cheating_death", "hordes"),
    *("characteristics", "bonus", "armour_points", "weapon_line"),
)
_OF_A_HIT = ("location", "cover", "clear_cover")
_OF_AN_ATTACK = ("mode", "modifier", "aim", "range", "called", "weak_spot", "cover", "clear_cover")
_USES: Mapping[str, Collection[str]] = {
    "damage": (*_OF_A_HIT, "hits"),
    "attack": (*_OF_AN_ATTACK, "roll", "situation"),
    "odds": (*_OF_A_HIT, *_OF_AN_ATTACK, "situation"),
    "adjust": ["location", "cover", "waive", "row"],
    "heal": ["medic", "treat"],
    "rest": ["kind", "rate", "medic"],
    "weapon edit": ["round"],
    "effect add": ["location"],
    "effect remove": ["location"],
    "sheet edit": ["react"],
    "infamy spend": ["character"],
    "infamy set": [],
    "infamy refresh": [],
    "spawn": ["magnitude"],
    "crit show": [],
    "crit set": ["character", "text", "use_level", "without"],
    "crit reset": ["character"],
}
"""The orders add their own commands to these."""


class DoomBC(RuleSet[Sheet]):
    key = "doombc"
    house_rules: Mapping[str, HouseRule] = {
        "breach": HouseRule(("page", "pen_first")),
        "extreme_damage": HouseRule(("on", "off")),
        "recovery": HouseRule(("each", "total")),
        "swap_die": HouseRule(("off", "on"), for_new_tables="on"),
    }
    damage_types: Sequence[str] = (*get_args(DamageType), *(f"{parent}({sub})" for sub, parent in PARENT_TYPE.items()))
    effects = engine.EFFECTS
    actions = ACTIONS
    consequences: Mapping[str, str] = {
        folded: str(vocabulary.get(folded))
        for vocabulary in (DECLARED.words, words.CONSEQUENCES)
        for folded in vocabulary.spellings
    }

    health = staticmethod(report.health)
    injuries = staticmethod(report.injuries)
    forecast = staticmethod(report.forecast)
    stat_line = staticmethod(editing.stat_line)
    unhurt = staticmethod(editing.unhurt)
    aim_damage = staticmethod(strikes.aim_damage)
    obstacle = staticmethod(strikes.obstacle)
    attack_with_two = staticmethod(strikes.attack_with_two)
    attack_as_horde = staticmethod(strikes.attack_as_horde)
    after_strike = staticmethod(strikes.after_strike)
    attack = staticmethod(strikes.attack)
    reactions = staticmethod(reactions.available)
    is_harmless = staticmethod(harmless.is_harmless)
    treat = staticmethod(treatment.attempt)
    add_effect = staticmethod(engine.add_by_hand)
    initiative = staticmethod(turn.initiative)
    start_turn = staticmethod(turn.start)
    end_turn = staticmethod(turn.end)
    rest = staticmethod(recovery.rest)
    rest_in_care = staticmethod(recovery.rest)
    leave_fight = staticmethod(turn.leave_fight)
    upgraded = staticmethod(listing.upgraded)
    target_numbers_with_two = staticmethod(tactics.target_numbers_with_two)
    lasting_words = staticmethod(tactics.lasting_words)
    lasting_mode = staticmethod(tactics.lasting_mode)
    treatments = staticmethod(treatment.treatments)
    offers = staticmethod(tactics.offers)
    target_number = staticmethod(tactics.target_number)
    loaded = staticmethod(gear_figures.loaded)
    skill_names = staticmethod(skill_tests.names)
    with_infamy_pool = staticmethod(infamy_pool.with_infamy_pool)
    set_points = staticmethod(infamy_pool.set_points)
    uses_of_a_point = staticmethod(infamy_uses.available)
    spend_point = staticmethod(infamy_uses.spend)
    rescue = staticmethod(rescues.attempt)
    revive = staticmethod(rescues.revive)
    rescues = staticmethod(rescues.available)
    as_horde = staticmethod(magnitude.formed)
    check_aim = staticmethod(magnitude.check_aim)
    has_fled = staticmethod(magnitude.broken)
    rounds: Sequence[str] = words.ROUNDS.keys
    situation_words: Mapping[str, Sequence[str]] = tactics.SITUATION_WORDS

    @cached_property
    def uses(self) -> Mapping[str, Collection[str]]:
        return {**_USES, **uses_of_orders("rules.doombc")}

    @property
    def topics(self) -> Sequence[str]:
        return [
            *(f"topic-{name}" for name in _TOPICS),
            *(f"subtype-{key}" for key in PARENT_TYPE),
            *(f"quality-{key}" for key in (*words.QUALITIES.keys, *words.KEPT_QUALITIES.keys)),
            *(f"tag-{key}" for key in (*FEATURES["tag"], *words.KEPT_TAGS.keys)),
            *(f"trait-{key}" for key in FEATURES["trait"]),
            *(f"round-{key}" for key in FEATURES["round"]),
            *(f"skill-{key}" for key in KEPT_WITHOUT_A_LIST),
            *(f"effect-{kind}" for kind in DECLARED.words.keys),
        ]

    @cached_property
    def catalogue(self) -> Catalogue:
        return load("rules.doombc", "catalogue.toml", Catalogue)

    def new_sheet(self, stats: str, scene: Scene) -> Work[Sheet]:
        work = editing.new_sheet(read_sheet_text(stats, scene.find_gear), scene)
        editing.require_retypable(work.sheet)
        return work

    def look(self, sheet: Sheet) -> Look:
        if sheet.horde:
            return magnitude.look(sheet)
        return "dead" if sheet.dead else "unhurt" if sheet.wounds >= sheet.max_wounds else sheet.severity

    def standing(self, sheet: Sheet) -> Step:
        if sheet.horde:
            return HordeStanding(sheet.wounds, sheet.max_wounds, magnitude.look(sheet))
        return Standing(sheet.wounds, sheet.max_wounds, sheet.ablative, infamy_pool.pool(sheet))

    def is_horde(self, sheet: Sheet) -> bool:
        return sheet.horde is not None

    def without_pool(self, sheet: Sheet) -> Sheet:
        return replace(sheet, infamy=None)

    def row_rulings(self, sheet: Sheet) -> tuple[RowRuling, ...]:
        return sheet.rulings

    def with_row_rulings(self, sheet: Sheet, rulings: tuple[RowRuling, ...]) -> Sheet:
        magnitude.refuse(sheet, character=True)
        return replace(sheet, rulings=rulings)

    def summary(self, sheet: Sheet) -> dict[str, Any]:
        pool = infamy_pool.pool(sheet)
        return {
            "magnitude" if sheet.horde else "wounds": {"current": sheet.wounds, "max": sheet.max_wounds},
            **({"infamy": {"current": pool[0], "max": pool[1]}} if pool else {}),
            "ablative": [{"source": pool.source, "amount": pool.amount} for pool in sheet.pools],
            "characteristics": {
                name: {"current": sheet.value(name), "max": sheet.maximum(name)}
                for name in CHARACTERISTICS
                if name in sheet.maxima
            },
        }

    def figures(self, sheet: Sheet) -> dict[str, int]:
        return sheet.figures

    def read_bonuses(self, text: str) -> tuple[Bonus, ...]:
        return read_bonuses(text, bonus_subject)

    def read_gear(self, kind: GearKind, text: str) -> Gear:
        if kind == "armour":
            return Gear(limits.retypable(str(read_armour(text))))
        name, weapon = read_weapon(text)
        return Gear(limits.retypable(str(weapon)), name=name)

    def equip(self, work: Work[Sheet], kind: GearKind, gear: Gear) -> None:
        if kind == "armour":
            block_gear.require_worn(gear, work.sheet.traits)
            work.change(armour=(*work.sheet.armour, gear))
            tags = read_armour(gear.line).tags
            idle = (
                tag for tag in tags if tag in words.KEPT_TAGS.keys or (tag == "gorget" and not tags[tag].isdecimal())
            )
            kept = QualitiesKept("tag", tuple(idle))
        else:
            work.change(weapons=(*work.sheet.weapons, gear))
            weapon = read_weapon(gear.line)[1]
            idle = (key for key in weapon.damage.qualities if key in words.KEPT_QUALITIES.keys)
            kept = QualitiesKept("quality", tuple(idle), weapon.others)
        work.note(GearAdded(kind, gear))
        if kept.keys or kept.others:
            work.note(kept)

    def read_damage(self, text: str) -> str:
        line = standard_spelling(typed_line(text))
        keeps_range = read_damage(line).has("spray") and range_of(text)  # which counts against a horde
        return str(read_weapon(text)[1]) if keeps_range else line

    def adjust(self, strike: Strike, adjustment: Adjustment) -> Strike:
        line = read_damage(strike.line)
        if adjustment.damage:
            new = read_damage(typed_line(adjustment.damage))
            with suppress(Refusal):  # dice or a number alone leave the rest of the line as it was
                new = replace(line, dice=parse(adjustment.damage))
            line = new
            if not (line.dice.pools or line.dice.names):  # a number is the whole damage, so nothing is added to it
                others = tuple(bonus for bonus in strike.bonuses if bonus.of not in ("damage", "dropped"))
                strike = replace(strike, added=0, extra_dice=0, doubled=False, bonuses=others)
        if adjustment.type:
            typed = read_damage(f"0 {adjustment.type}")
            line = replace(line, type=typed.type, subtype=typed.subtype)
        moved = adjustment.location not in (None, strike.locations[0])
        return replace(
            strike,
            line=str(line),
            locations=(adjustment.location,) * len(strike.locations) if adjustment.location else strike.locations,
            weak_spot=None if moved and strike.weak_spot == "eye" else strike.weak_spot,
            cover=strike.cover if adjustment.cover is None else adjustment.cover,
            called=strike.called or adjustment.location is not None,
            waived=adjustment.waive or (),
            row=adjustment.row,
        )

    def land(self, work: Work[Sheet], strike: Strike, reaction: Reaction, in_fight: bool) -> None:
        if work.sheet.horde:
            hordes_hit.land(work, strike)
            return
        hit.land(work, evade(work, strike, reaction, in_fight))
        if work.sheet.counts and not in_fight:  # no turn would clear them
            work.change(counts={})

    def pool_sources(self, sheet: Sheet) -> list[str]:
        return [pool.source for pool in sheet.pools]

    def heal(self, work: Work[Sheet], amount: int | None, treat: Treatment) -> None:
        magnitude.refuse(work.sheet, treat=treat != "wounds")
        if work.sheet.horde:
            magnitude.heal(work, amount)
        elif treat == "wounds":
            wounds.heal(work, amount)
        else:
            treatment.succeed(work, treat)
