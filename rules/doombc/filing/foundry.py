"""A Foundry actor as a sheet. Its stored totals leave out traits and armour, so they are worked out again."""

import re
from collections import Counter

from rules import limits
from rules.doombc import characteristics, editing
from rules.doombc.filing import foundry_gear
from rules.doombc.filing.actor import Actor, ArmourItem, Bonus, FieldItem, Item, System, Trait, without_blanks
from rules.doombc.filing.foundry_gear import item_name
from rules.doombc.gear import Armour
from rules.doombc.notation import Stats, words
from rules.doombc.sheet import Drain, ForceField, Sheet, Skill
from rules.effects import Effect
from rules.errors import Refusal
from rules.importing import Json, converted, noted, require, whole, within
from rules.orders import Characteristic
from rules.steps import Step
from rules.work import Scene, Work

_KEYS: dict[str, Characteristic] = {
    **{"ws": "WS", "bs": "BS", "s": "S", "t": "T", "ag": "A"},
    **{"int": "I", "per": "P", "wp": "W", "fel": "F", "inf": "Inf"},
}
_IMPROVEMENTS = {"none": 0, "simple": 5, "average": 10, "trained": 15, "significant": 20, "expert": 25}
_RANKS = {"untrained": -20, "knows": 0, "trained": 10, "veteran": 20, "expert": 30}
_TYPES = ("character", "daemon", "demonPrince", "minion")
_CHANGE = re.compile(r"system\.characteristics\.(\w+)\.(bonusFx|totalFx)")
_MOST_ITEMS = 1_000


class Reading:
    """Adds up what the actor and its items give."""

    def __init__(self, system: System) -> None:
        self.values, self.unnatural, self.traits = Counter[str](), Counter[str](), Counter[str](size=system.size)
        for key, score in system.characteristics.items():
            require(score.improvement in _IMPROVEMENTS, f"{key}.improvement", score.improvement)
            self.values[key] = score.base + score.advance + _IMPROVEMENTS[score.improvement] + score.total_fx
            self.unnatural[key] = score.supernatural + score.bonus_fx
        self.skills: list[Skill] = []
        for key in ("dodge", "parry", "medicae"):
            skill = system.skills.get(key)
            ranks = [_RANKS[rank] for rank in (skill.rank, skill.granted_rank) if rank in _RANKS] if skill else []
            self.skills += [Skill(key, max(ranks))] if ranks else []
        self.traits["astartes"] = int(system.race == "astartes")
        self.field: ForceField | None = None
        self.pieces = [("", Armour(system.armor.points))] if any(system.armor.points) else []
        self.on_top = [system.armor_bonus.points]
        self.notes: dict[str, list[str]] = {
            why: [] for why in ("rating-from-name", "armour-strength", "stacked", "not-worn", "left-out")
        }
        if any(system.armor_bonus.points):
            self.notes["stacked"].append("armorBonus")
        self.other_traits: list[str] = []

    def _changes(self, item: Item) -> tuple[list[Bonus], list[Bonus]]:
        """What the item's active effects add to bonuses, and to values."""
        found: dict[str, list[Bonus]] = {"bonusFx": [], "totalFx": []}
        for effect in item.effects:
            for change in () if effect.disabled else effect.system.changes or effect.changes:
                if target := _CHANGE.fullmatch(change.key):
                    found[target[2]].append(Bonus(target[1], whole(str(change.value))))
                elif re.search("armou?r|size|wounds", change.key):
                    self.notes["left-out"].append(f"{change.key.removeprefix('system.')} ({item.name})")
        return found["bonusFx"], found["totalFx"]

    def _raise(self, bonuses: list[Bonus], values: list[Bonus], daemonic: bool = False) -> None:
        for bonus in values:
            self.values[bonus.stat] += bonus.value
        for bonus in bonuses:
            held, key = (self.traits, "daemonic") if daemonic and bonus.stat == "t" else (self.unnatural, bonus.stat)
            held[key] += bonus.value

    def trait(self, item: Item) -> None:
        """A trait, a talent, an implant or the like. Names are `English (4) / Russian (4)`, or one half of that."""
        trait, (bonuses, values) = converted(item.system, Trait, item.name), self._changes(item)
        grants, stem = trait.effects, re.split("[(/0-9]", item.name)[0].strip()
        if not item.migrated:
            bonuses += [*grants.char_bonuses, Bonus(grants.char_bonus_stat, grants.char_bonus_value)]
        values += () if item.migrated and values else grants.char_value_bonuses
        rated, plain = words.RATED_TRAITS.get(stem), words.PLAIN_TRAITS.get(stem)
        first, _, rest = stem.partition(" ")
        raised = (
            "T" if rated == "daemonic" else words.STATS.get(first) == "unnatural" and words.CHARACTERISTICS.get(rest)
        )
        natural = grants.armour_all
        rating = re.search(r"\(\+?([0-9]{1,4})\)", f"{item.name} ({trait.rating})")
        if rating and int(rating[1]) and not item.effects:
            if raised and not any(bonus.value for bonus in bonuses):
                bonuses += [Bonus(key, int(rating[1])) for key, name in _KEYS.items() if name == raised]
                self.notes["rating-from-name"].append(item.name)
            elif rated in ("natural_armour", "machine") and not natural:
                natural = int(rating[1])
                self.notes["rating-from-name"].append(item.name)
        self._raise(bonuses, values, rated == "daemonic")
        self.traits["machine" if rated == "machine" else "natural_armour"] += natural
        self.traits["size"] += grants.size_mod
        implant = (grants.ap_head, grants.ap_body, grants.ap_arms, grants.ap_arms, grants.ap_legs, grants.ap_legs)
        self.on_top.append(tuple(points + grants.ap_all for points in implant))
        if any(self.on_top[-1]):
            self.notes["stacked"].append(item.name)
        if plain:
            self.traits[plain] = 1
        elif item.type == "trait" and not (raised or natural or grants.size_mod):
            self.other_traits.append(item_name(item.name))

    def armour(self, item: Item) -> None:
        worn = converted(item.system, ArmourItem, item.name)
        if not worn.equipped:
            self.notes["not-worn"].append(item.name)
            return
        piece = foundry_gear.piece(worn, self.notes["left-out"])
        self._raise(*self._changes(item))
        self.values["s"] += worn.strength_bonus
        if worn.strength_bonus:
            self.notes["armour-strength"].append(f"{item.name} {worn.strength_bonus:+}")
        if worn.stacks:
            self.on_top.append(piece.points)
            self.notes["stacked"].append(item.name)
        else:
            self.pieces.append((item_name(item.name), piece))

    def force_field(self, item: Item) -> None:
        field = converted(item.system, FieldItem, item.name)
        if field.equipped and self.field is None:
            self.field = ForceField(field.rating_max, field.overload_threshold)
        else:
            self.notes["left-out" if field.equipped else "not-worn"].append(item.name)

    def stats(self, system: System) -> Stats:
        wounds = system.wounds
        if wounds.max is None:
            raise Refusal("file-field-missing", field="system.wounds.max")
        within("system.wounds.max", wounds.max, 1)
        within("system.wounds.value", wounds.value, -limits.NUMBER, wounds.max)
        current = wounds.max if wounds.value is None else wounds.value
        values = {name: self.values[key] for key, name in _KEYS.items() if key in system.characteristics}
        return Stats(
            values=values | {"Cor": system.corruption.value} if system.corruption.value else values,
            unnatural={name: self.unnatural[key] for key, name in _KEYS.items()},
            traits=dict(self.traits),
            wounds=current if current < 0 else current - abs(wounds.critical),
            max_wounds=wounds.max,
            force_field=self.field,
            other_traits=self.other_traits,
            skills=self.skills,
        )


def from_actor(document: Json, scene: Scene) -> Work[Sheet]:
    if document.get("type") not in _TYPES:
        raise Refusal("file-actor-type", type=str(document.get("type")), types=list(_TYPES))
    actor = converted(without_blanks(document), Actor)
    limits.at_most("items", len(actor.items), _MOST_ITEMS)
    system, reading = actor.system, Reading(actor.system)
    for item in actor.items:
        if item.type != "weapon":
            {"armor": reading.armour, "forcefield": reading.force_field}.get(item.type, reading.trait)(item)
    work = editing.new_sheet(reading.stats(system), scene)
    notes: list[Step] = []
    # The bestiary's daemons have the book's printed damage. A character's sheet has the weapon's own.
    printed_from = None if actor.type == "character" else work.sheet.bonus("S")
    weapons = foundry_gear.weapons([item for item in actor.items if item.type == "weapon"], printed_from, notes)
    work.change(weapons=tuple(weapons), armour=tuple(foundry_gear.layered(reading.pieces, reading.on_top)))
    for key, name in _KEYS.items():
        if lost := abs(system.char_damage.get(key, 0)):
            characteristics.damage(work, Drain(name, lost))
    if system.fatigue.value:
        within("system.fatigue.value", system.fatigue.value, 0)
        work.gain(Effect(kind="fatigue", level=system.fatigue.value))
    kept = ("weapon", "armor", "forcefield", "trait")
    others = [
        item.name
        for item in actor.items
        if item.type not in kept and not words.PLAIN_TRAITS.get(item.name.split("/")[0])
    ]
    work.steps += [*notes, *(note for why, names in reading.notes.items() for note in noted(why, names))]
    work.steps += noted("items", others)
    return work
