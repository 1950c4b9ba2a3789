"""This module puts `doombc` behind the RuleSet protocol."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import get_args

from rules.bonuses import Bonus, read_bonuses
from rules.doombc.actions import ACTIONS
from rules.doombc.attack import bars, landing, strikes
from rules.doombc.attack.follow_ups import FOLLOW_UPS
from rules.doombc.attack.part import DoomAmmunition, DoomReactions, DoomTactics
from rules.doombc.character import editing, equipping, listing, spelling, standing
from rules.doombc.character.equipment_items import equipment_names
from rules.doombc.character.gear import PARENT_TYPE
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks.part import DoomChecks
from rules.doombc.damage.part import DoomAblative, DoomCriticals
from rules.doombc.effects import engine
from rules.doombc.effects.auras import DoomAuras
from rules.doombc.fights import turn
from rules.doombc.healing import recovery, report, treatment
from rules.doombc.healing.part import DoomCare
from rules.doombc.hordes.part import DoomHordes
from rules.doombc.infamy import rescues
from rules.doombc.infamy.part import DoomInfamy
from rules.doombc.notation import read_sheet_text
from rules.doombc.notation.bonuses import bonus_subject
from rules.doombc.notation.own_effects import NOTATION
from rules.doombc.notation.terms import with_terms
from rules.doombc.topics import topics
from rules.effects.notation import EffectNotation
from rules.orders import DamageType, uses_of_orders
from rules.packaged import load
from rules.parts import Uses, joined_uses
from rules.practice import Carried, Practice, ReadyMade, Spawned
from rules.ruleset import HouseRule, RuleSet
from rules.sheet import Catalogue
from rules.work import Scene, Work

_OF_A_HIT = ("location", "cover", "clear_cover")
_OF_AN_ATTACK = ("mode", "manoeuvre", "modifier", "aim", "range", "called", "weak_spot", "cover", "clear_cover")
_USES: Uses = {
    "damage": (*_OF_A_HIT, "hits", "flank"),
    "attack": (*_OF_AN_ATTACK, "roll", "situation"),
    "odds": (*_OF_A_HIT, *_OF_AN_ATTACK, "situation"),
    "adjust": ["location", "cover"],
    "fight start": ["surprised"],
    "rest": ["kind", "rate"],
    "effect add": ["location", "roll", "rolled", "terms"],
    "effect remove": ["location"],
}
"""The parts and the orders add their own commands to these."""
_PRACTICE = Practice(
    hero=ReadyMade(
        "WS 38 BS 44 S 36 T 35 A 37 I 30 P 33 W 35 F 28 Wounds 12 Dodge+10",
        (Carried("weapon", "bolter"), Carried("weapon", "chainsword"), Carried("armour", "reinforced_flak")),
    ),
    enemies=Spawned("cultist_rabble", 2),
)


class DoomBC(RuleSet[Sheet]):
    key = "doombc"
    house_rules: Mapping[str, HouseRule] = {
        "apothecarion": HouseRule(("off", "1", "2", "3", "4", "5")),
        "apothecarion_quality": HouseRule(("common", "poor", "good", "best")),
        "breach": HouseRule(("page", "pen_first")),
        "extreme_damage": HouseRule(("on", "off")),
        "recovery": HouseRule(("each", "total")),
        "swap_die": HouseRule(("off", "on"), for_new_tables="on"),
    }
    damage_types: Sequence[str] = (*get_args(DamageType), *(f"{parent}({sub})" for sub, parent in PARENT_TYPE.items()))
    effects = engine.EFFECTS
    actions = ACTIONS
    follow_ups = FOLLOW_UPS
    practice = _PRACTICE
    sheet_lists = ("talents", "skills", "traits")
    equipment = equipment_names()

    ablative = DoomAblative()
    ammunition = DoomAmmunition()
    auras = DoomAuras()
    care = DoomCare()
    checks = DoomChecks()
    criticals = DoomCriticals()
    hordes = DoomHordes()
    infamy = DoomInfamy()
    reactions = DoomReactions()
    tactics = DoomTactics()

    look = staticmethod(standing.look)
    summary = staticmethod(standing.summary)
    standing = staticmethod(standing.standing)
    read_gear = staticmethod(equipping.read_gear)
    equip = staticmethod(equipping.equip)
    read_damage = staticmethod(equipping.standard_damage)
    adjust = staticmethod(landing.adjust)
    land = staticmethod(landing.land)
    inflicts = staticmethod(landing.inflicts)
    heal = staticmethod(treatment.heal_by_hand)
    health = staticmethod(report.health)
    injuries = staticmethod(report.injuries)
    forecast = staticmethod(report.forecast)
    stat_line = staticmethod(spelling.stat_line)
    unhurt = staticmethod(editing.unhurt)
    aim_damage = staticmethod(strikes.aim_damage)
    obstacle = staticmethod(bars.obstacle)
    attack = staticmethod(strikes.attack)
    add_effect = staticmethod(engine.add_by_hand)
    with_terms = staticmethod(with_terms)
    initiative = staticmethod(turn.initiative)
    start_turn = staticmethod(turn.start)
    end_turn = staticmethod(turn.end)
    rest = staticmethod(recovery.rest)
    leave_fight = staticmethod(turn.leave_fight)
    misreadings = staticmethod(listing.misreadings)
    revive = staticmethod(rescues.revive)

    @cached_property
    def uses(self) -> Uses:
        return joined_uses(_USES, *(part.uses for part in self.parts), uses_of_orders("rules.doombc"))

    @property
    def topics(self) -> Sequence[str]:
        return topics()

    @cached_property
    def catalogue(self) -> Catalogue:
        return load("rules.doombc", "catalogue.toml", Catalogue)

    def new_sheet(self, stats: str, scene: Scene) -> Work[Sheet]:
        work = editing.new_sheet(read_sheet_text(stats, scene.find_gear), scene)
        editing.require_retypable(work.sheet)
        return work

    def upgraded(self, sheet: Sheet) -> Sheet:
        return self.catalogue.with_current_gear(listing.upgraded(sheet))

    def figures(self, sheet: Sheet) -> dict[str, int]:
        return sheet.figures

    def effect_notation(self, house: Mapping[str, str], /) -> EffectNotation:
        return NOTATION

    def read_bonuses(self, text: str) -> tuple[Bonus, ...]:
        return read_bonuses(text, bonus_subject)
