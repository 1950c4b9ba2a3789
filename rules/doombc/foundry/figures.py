"""This module reads a Foundry actor's figures. Its stored totals leave out traits, so they are worked out again."""

import re
from collections import Counter
from typing import NamedTuple

from rules import limits
from rules.doombc.character.sheet import UNNATURAL
from rules.doombc.foundry.changes import changes_of
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.schema import KEYS, PLACES, Bonus, Item, System, Trait
from rules.doombc.notation import Stats, words
from rules.effects.declaration import Modifier
from rules.errors import Refusal
from rules.files.importing import require, within
from rules.parsing.text import clean, halves

SUMMED = ("daemonic", "natural_armour", "machine", "size")
"""The ratings of these traits are added up from the items' bonuses."""
_IMPROVEMENTS = {"none": 0, "simple": 5, "average": 10, "trained": 15, "significant": 20, "expert": 25}
_HIDES = ("natural_armour", "machine")
_NO_POINTS = (0,) * len(PLACES)


class Given(NamedTuple):
    is_a_figure: bool = False
    """The item is a trait such as Unnatural Toughness, and nothing of it is left to keep by name."""
    points: tuple[int, ...] = _NO_POINTS
    """This is the AP that the item's effects give, other than natural armour."""


class Changeable(NamedTuple):
    """These are the figures that an effect can change too."""

    values: Counter[str]
    unnatural: Counter[str]
    soak: int
    summed: Counter[str]


def stem_of(name: str) -> str:
    return re.split("[(0-9]", name)[0].strip()


def _written_rating(item: Item, trait: Trait) -> int:
    found = re.search(r"\(([+-]?[0-9]{1,4})\)", clean(f"{item.name} ({trait.rating})"))
    return int(found[1]) if found else 0


class Figures:
    """Adds up what the actor and its items give."""

    def __init__(self, system: System, notes: Notes) -> None:
        self.system = system
        self.notes = notes
        self.values = Counter[str]()
        self.unnatural = Counter[str]()
        self.summed = Counter[str](size=0)
        self.size_trait = 0
        self.damage_reduction = system.incoming_damage_reduction
        for key, score in system.characteristics.items():
            require(score.improvement in _IMPROVEMENTS, f"{key}.improvement", score.improvement)
            improvement = max(_IMPROVEMENTS[score.improvement], _IMPROVEMENTS.get(score.granted_imp, 0))
            self.values[key] = score.base + score.advance + improvement + score.total_fx
            self.unnatural[key] = score.supernatural + score.bonus_fx

    def add(self, item: Item, trait: Trait) -> Given:
        """Counts each of the item's figures once, whether it stands in a field, in an effect or only in its name."""
        grants = trait.effects
        changes = changes_of(item)
        stems = [stem_of(name) for name in halves(item.name)]
        summed = next((key for stem in stems if (key := words.RATED_TRAITS.get(stem)) in SUMMED), None)
        named = "T" if summed == "daemonic" else next(filter(None, map(words.raised_by, stems)), None)
        raised = changes.bonuses
        if not (item.migrated and item.effects):
            raised += [*grants.char_bonuses, Bonus(grants.char_bonus_stat, grants.char_bonus_value)]
        values = changes.values
        values += () if item.migrated and values else grants.char_value_bonuses
        natural = grants.armour_all or (min(changes.points) if summed in _HIDES else 0)
        size = grants.size_mod or changes.single["size"]
        rating = _written_rating(item, trait)
        stored = (len(raised), natural, size)
        if named and rating and not (item.effects or any(bonus.value for bonus in raised)):
            raised += [Bonus(key, rating) for key, name in KEYS.items() if name == named]
        elif summed in _HIDES:
            natural = natural or rating
        elif summed == "size" and not self.system.size:
            size = size or rating
        if stored != (len(raised), natural, size):
            self.notes.add("rating-from-name", item.short_name)
        self._add_to_characteristics(values, raised, daemonic=summed == "daemonic")
        self.summed["machine" if summed == "machine" else "natural_armour"] += natural
        if summed == "size":
            self.size_trait += size
        else:
            self.summed["size"] += size
        self.damage_reduction += changes.single["soak"]
        gave = natural or size or any(bonus.value for bonus in (*raised, *values))
        if gave and not (named or summed):
            self.notes.add("bonuses-taken", item.short_name)
        for key in changes.unread:
            self.notes.add("left-out", f"{key} ({item.short_name})")
        is_a_figure = bool((named or summed) and (gave or summed == "size"))
        return Given(is_a_figure, tuple(max(0, points - natural) for points in changes.points))

    def _add_to_characteristics(self, values: list[Bonus], raised: list[Bonus], daemonic: bool) -> None:
        for bonus in values:
            self.values[bonus.stat] += bonus.value
        for bonus in raised:
            if daemonic and bonus.stat == "t":
                self.summed["daemonic"] += bonus.value
            else:
                self.unnatural[bonus.stat] += bonus.value

    def changeable(self) -> Changeable:
        return Changeable(self.values.copy(), self.unnatural.copy(), self.damage_reduction, self.summed.copy())

    def take_back(self, before: Changeable) -> tuple[Modifier, ...]:
        """Put these figures back as they were, and return what was added to them since as an effect's modifiers."""
        added = {"soak": self.damage_reduction - before.soak}
        for key, name in KEYS.items():
            added[name] = self.values[key] - before.values[key]
            added[f"{UNNATURAL}{name}"] = self.unnatural[key] - before.unnatural[key]
        for key in ("size", "natural_armour"):
            added[key] = self.summed[key] - before.summed[key]
            self.summed[key] = before.summed[key]
        self.values = before.values
        self.unnatural = before.unnatural
        self.damage_reduction = before.soak
        for figure, amount in added.items():
            within(figure, amount, -limits.NUMBER)
        return tuple(Modifier(to=(figure,), amount=amount) for figure, amount in added.items() if amount)

    def write_into(self, stats: Stats) -> None:
        system = self.system
        wounds = system.wounds
        if wounds.max is None:
            raise Refusal("file-field-missing", field="system.wounds.max")
        within("system.wounds.max", wounds.max, 1)
        within("system.wounds.value", wounds.value, -limits.NUMBER, wounds.max)
        current = wounds.max if wounds.value is None else wounds.value
        stats.wounds = current if current < 0 else current - abs(wounds.critical)
        stats.max_wounds = wounds.max
        stats.values = {name: max(0, self.values[key]) for key, name in KEYS.items() if key in system.characteristics}
        stats.values |= {"Cor": system.corruption.value} if system.corruption.value else {}
        stats.unnatural = {name: self.unnatural[key] for key, name in KEYS.items()}
        own_size = max(system.size, self.size_trait, key=abs)  # the bestiary often states one Size in both places
        stats.traits = dict(self.summed) | {"size": own_size + self.summed["size"]} | stats.traits
