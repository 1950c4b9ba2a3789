"""A Foundry actor's figures and lists. Its stored totals leave out traits, so they are worked out again."""

import re
from collections import Counter
from contextlib import suppress

from rules import bonuses, limits
from rules.doombc.feature import FEATURES
from rules.doombc.filing.actor import KEYS, Bonus, Item, Notes, System, Trait
from rules.doombc.notation import Stats, lists, words
from rules.doombc.sheet import Skill
from rules.errors import Refusal
from rules.importing import require, whole, within
from rules.text import clean, fold, halves

_IMPROVEMENTS = {"none": 0, "simple": 5, "average": 10, "trained": 15, "significant": 20, "expert": 25}
_RANKS = {"knows": 0, "trained": 10, "veteran": 20, "expert": 30}
_CHANGE = re.compile(r"system\.characteristics\.(\w+)\.(bonusFx|totalFx)")
_SUMMED = ("daemonic", "natural_armour", "machine", "size")
_KEPT_LETTERS = 1_500
"""Of names that are not automated, so that the stat line still fits its form."""


def _stem(name: str) -> str:
    return re.split("[(0-9]", name)[0].strip()


def _raised_by(stem: str) -> str | None:
    first, _, rest = stem.partition(" ")
    return words.CHARACTERISTICS.get(rest) if words.STATS.get(first) == "unnatural" else None


def _skills(system: System, notes: Notes) -> list[Skill]:
    given = [*system.skills.items(), *((key, each) for key, group in system.group_skills.items() for each in group)]
    skills = []
    for name, each in given:
        ranks = [_RANKS[rank] for rank in (each.rank, each.granted_rank) if rank in _RANKS]
        speciality = clean(re.sub(r'[,;|()\[\]"]', " ", each.specialty))[: limits.NAME].strip()
        if ranks and (key := words.SKILLS.get(name)):
            skills.append(Skill(key, max(ranks), speciality))
        elif ranks:
            notes.add("left-out", f"{name} {speciality}")
    return skills


class Totals:
    """Adds up what the actor and its items give."""

    def __init__(self, system: System, notes: Notes) -> None:
        self.system, self.notes = system, notes
        self.values, self.unnatural, self.summed = Counter[str](), Counter[str](), Counter[str](size=system.size)
        for key, score in system.characteristics.items():
            require(score.improvement in _IMPROVEMENTS, f"{key}.improvement", score.improvement)
            self.values[key] = score.base + score.advance + _IMPROVEMENTS[score.improvement] + score.total_fx
            self.unnatural[key] = score.supernatural + score.bonus_fx
        self.named = Stats(traits={"astartes": int(system.race == "astartes")}, psy_rating=system.psyker.rating)
        self._room = _KEPT_LETTERS

    def _changes(self, item: Item) -> tuple[list[Bonus], list[Bonus]]:
        """What the item's active effects add to bonuses, and to values."""
        found: dict[str, list[Bonus]] = {"bonusFx": [], "totalFx": []}
        for change in item.changes:
            if target := _CHANGE.fullmatch(change.key):
                found[target[2]].append(Bonus(target[1], whole(str(change.value))))
            elif re.search("armou?r|size|wounds|absorption", change.key, re.IGNORECASE) and not self._in_fields(item):
                self.notes.add("left-out", f"{change.key.removeprefix('system.')} ({item.short_name})")
        return found["bonusFx"], found["totalFx"]

    @staticmethod
    def _in_fields(item: Item) -> bool:
        fields = item.system.get("effects")
        has_figures = isinstance(fields, dict) and any(
            re.match("ap|armour|size", key) and fields[key] for key in fields
        )
        return item.type == "armorMod" or (item.migrated and has_figures)

    def add_figures(self, item: Item, trait: Trait) -> bool:
        """Returns whether the item gave any, or is named for one."""
        grants, (raised, values) = trait.effects, self._changes(item)
        stems = [_stem(name) for name in halves(item.name)]
        summed = next((key for stem in stems if (key := words.RATED_TRAITS.get(stem)) in _SUMMED), None)
        named = "T" if summed == "daemonic" else next(filter(None, map(_raised_by, stems)), None)
        if not (item.migrated and item.effects):
            raised += [*grants.char_bonuses, Bonus(grants.char_bonus_stat, grants.char_bonus_value)]
        values += () if item.migrated and values else grants.char_value_bonuses
        natural, size = grants.armour_all, grants.size_mod
        found = re.search(r"\(([+-]?[0-9]{1,4})\)", clean(f"{item.name} ({trait.rating})"))
        rating, stored = int(found[1]) if found else 0, (len(raised), natural, size)
        if named and rating and not (item.effects or any(bonus.value for bonus in raised)):
            raised += [Bonus(key, rating) for key, name in KEYS.items() if name == named]
        elif summed in ("natural_armour", "machine"):
            natural = natural or rating
        elif summed == "size" and not self.system.size:
            size = size or rating
        if stored != (len(raised), natural, size):
            self.notes.add("rating-from-name", item.short_name)
        for bonus in values:
            self.values[bonus.stat] += bonus.value
        for bonus in raised:
            if summed == "daemonic" and bonus.stat == "t":
                self.summed["daemonic"] += bonus.value
            else:
                self.unnatural[bonus.stat] += bonus.value
        self.summed["machine" if summed == "machine" else "natural_armour"] += natural
        self.summed["size"] += size
        gave = natural or size or any(bonus.value for bonus in (*raised, *values))
        if gave and not (named or summed):
            self.notes.add("bonuses-taken", item.short_name)
        return bool((named or summed) and (gave or summed == "size"))

    def _automated(self, name: str, trait: Trait, heading: lists.Heading) -> bool:
        key, trial = words.PLAIN_TRAITS.get(_stem(name)) or words.RATED_TRAITS.get(_stem(name)), Stats(lenient=True)
        if key in _SUMMED or not (key or words.RESISTANCE.get(_stem(name))):
            return False
        inside = trait.rating if key and FEATURES["trait"][key].rating else trait.specialization
        spellings = [name] if "(" in name or not inside else [f"{name} ({inside})"]
        for spelt in (*spellings, _stem(name)):
            with suppress(Refusal):
                lists.read_item(clean(spelt), trial := Stats(lenient=True), heading)
            if trial.traits:
                break
        for each, rating in trial.traits.items():
            self.named.traits[each] = max(rating, self.named.traits.get(each, 0))
            held = [*self.named.brackets.get(each, ()), *trial.brackets.get(each, ())]
            if len(", ".join(held)) <= limits.NAME:
                self.named.brackets[each] = held
            else:
                self.notes.add("left-out", name)
        for other in (*trial.other_talents, *trial.other_traits) if trial.traits else ():
            self._keep(other, heading)
        return bool(trial.traits)

    def _keep(self, name: str, heading: lists.Heading) -> str:
        name = clean(name)[: limits.NAME].strip()
        self._room -= len(name)
        if self._room < 0 or not fold(name):
            self.notes.add("no-room", name)
            return ""
        (self.named.other_talents if heading == "talents" else self.named.other_traits).append(name)
        return name

    def add_name(self, item: Item, trait: Trait) -> None:
        """A talent or trait that the bot carries out, by either of its names, or else one to keep as it is."""
        heading: lists.Heading = "talents" if item.type == "talent" else "traits"
        name, other = halves(item.name)
        if psyker := re.fullmatch(r"(?:Psyker|Псайкер) ?\((?:PR )?([0-9]{1,2})\)", name):
            self.named.psy_rating = self.named.psy_rating or int(psyker[1])
        elif not any(self._automated(each, trait, heading) for each in (name, other) if each):
            inside = trait.specialization or trait.rating
            kept = self._keep(f"{name} ({inside})" if inside and "(" not in name else name, heading)
            if kept and trait.effects.init_mod:
                within("initMod", trait.effects.init_mod, -limits.NUMBER)
                self.named.gives[kept] = (bonuses.Bonus("initiative", trait.effects.init_mod),)
        if trait.effects.fear_rating > self.named.traits.get("fear", 0):
            self.named.traits["fear"] = trait.effects.fear_rating

    def stats(self, system: System) -> Stats:
        stats, wounds = self.named, system.wounds
        if wounds.max is None:
            raise Refusal("file-field-missing", field="system.wounds.max")
        within("system.wounds.max", wounds.max, 1)
        within("system.wounds.value", wounds.value, -limits.NUMBER, wounds.max)
        current = wounds.max if wounds.value is None else wounds.value
        stats.wounds, stats.max_wounds = current if current < 0 else current - abs(wounds.critical), wounds.max
        stats.values = {name: max(0, self.values[key]) for key, name in KEYS.items() if key in system.characteristics}
        stats.values |= {"Cor": system.corruption.value} if system.corruption.value else {}
        stats.unnatural = {name: self.unnatural[key] for key, name in KEYS.items()}
        stats.traits = dict(self.summed) | stats.traits
        stats.skills, stats.lists = _skills(system, self.notes), {"talents", "skills"} if system.skills else {"talents"}
        # Every character has a patron in the file, and a loyalist's means nothing.
        stats.patron = words.PATRONS.get(
            system.allegiance or (system.patron_god if system.alignment != "loyalist" else "")
        )
        if system.initiative_mod:
            self.notes.add("left-out", f"initiativeMod {system.initiative_mod:+}")
        return stats
