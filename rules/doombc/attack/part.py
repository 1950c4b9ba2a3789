"""This module supplies tactics, reactions and special ammunition, as the service asks for them."""

from collections.abc import Mapping, Sequence

from rules.doombc.attack import harmless, reactions, strikes, tactics
from rules.doombc.character.sheet import Sheet
from rules.doombc.cover import dive, shields
from rules.doombc.cover.materials import MATERIALS
from rules.doombc.effects import pinning
from rules.doombc.notation import gear_figures, words
from rules.parts import Ammunition, Reactions, Tactics, Uses


class DoomTactics(Tactics[Sheet]):
    surprise = "surprised"
    materials: Mapping[str, int] = {key: material.points for key, material in MATERIALS.items()}
    situation_words: Mapping[str, Sequence[str]] = tactics.SITUATION_WORDS
    offers = staticmethod(tactics.offers)
    covers_an_arc = staticmethod(tactics.covers_an_arc)
    is_shield = staticmethod(shields.is_shield)
    weapon_for = staticmethod(tactics.weapon_for)
    target_number = staticmethod(tactics.target_number)
    target_numbers_with_two = staticmethod(tactics.target_numbers_with_two)
    lasting_mode = staticmethod(tactics.lasting_mode)
    lasting_words = staticmethod(tactics.lasting_words)
    attack_with_two = staticmethod(strikes.attack_with_two)
    is_affected_by_attack = staticmethod(pinning.is_affected_by_attack)
    be_attacked = staticmethod(pinning.be_attacked)
    after_strike = staticmethod(strikes.after_strike)


class DoomReactions(Reactions[Sheet]):
    uses: Uses = {"sheet edit": ["react"]}
    available = staticmethod(reactions.available)
    evade = staticmethod(reactions.evade)
    dives = staticmethod(reactions.dives)
    diving = staticmethod(dive.declared)
    is_harmless = staticmethod(harmless.is_harmless)


class DoomAmmunition(Ammunition):
    uses: Uses = {"weapon edit": ["round"]}
    rounds: Sequence[str] = words.ROUNDS.keys
    loaded = staticmethod(gear_figures.loaded)
