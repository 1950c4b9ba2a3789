"""This module reads a Foundry actor's talents, traits and skills."""

import re
from typing import Literal, cast

from rules import bonuses, limits
from rules.doombc.character.sheet import Nature, Skill
from rules.doombc.character.skills import UNTRAINED
from rules.doombc.feature import FEATURES, Rating
from rules.doombc.foundry.changes import changes_of
from rules.doombc.foundry.figures import SUMMED, stem_of
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.schema import Item, System, Trait
from rules.doombc.notation import Stats, words
from rules.doombc.notation.powers import KnownPower
from rules.files.importing import within
from rules.parsing.text import clean, fold, halves, split_list

Heading = Literal["talents", "traits"]
_RANKS = {"knows": 0, "trained": 10, "veteran": 20, "expert": 30}
_KEPT_LETTERS = 1_500
"""Of names that are not automated, so that the stat line still fits its form."""
_UNTOUCHED_NATURE = "bound"
_PSYKER = re.compile(r"(?:Psyker|Псайкер) ?\((?:PR )?([0-9]{1,2})\)")
_DAMAGE_REDUCTION = "damage reduction"


def _rating(inside: str, form: Rating) -> int:
    """Returns 0 where the trait cannot be carried out with this rating."""
    if found := re.fullmatch(r"\+?([0-9]{1,4})", inside):
        return int(found[1]) or (0 if form.needed else form.usual)
    return 0 if form.needed else form.usual


def _nature_of(system: System) -> Nature | None:
    """A daemon has its PR in a trait, and the file's own PR and nature are then left as Foundry made them."""
    nature = cast(Nature | None, words.NATURES.get(system.psyker.nature))
    return None if nature == _UNTOUCHED_NATURE and not system.psyker.rating else nature


class Names:
    """Gathers into `stats` what stands on a sheet by name."""

    def __init__(self, system: System, notes: Notes) -> None:
        self.notes = notes
        self.stats = Stats(traits={"astartes": int(system.race == "astartes")}, psy_rating=system.psyker.rating)
        self.stats.lists = {"talents", "skills"} if system.skills else {"talents"}
        # Every character has a patron in the file, and a loyalist's means nothing.
        patron = system.allegiance or (system.patron_god if system.alignment != "loyalist" else "")
        self.stats.patron = words.PATRONS.get(patron)
        self._nature = _nature_of(system)
        self._take_nature()
        self._room = _KEPT_LETTERS
        self._add_skills(system)

    def _take_nature(self) -> None:
        """Every actor has a nature in the file, which means something only for a psyker."""
        if self.stats.psy_rating:
            self.stats.nature = self._nature

    def _add_skills(self, system: System) -> None:
        grouped = [(name, each) for name, group in system.group_skills.items() for each in group]
        for name, each in (*system.skills.items(), *grouped):
            ranks = [_RANKS[rank] for rank in (each.rank, each.granted_rank) if rank in _RANKS]
            if not (ranks or each.mod):
                continue
            speciality = clean(re.sub(r'[,;|()\[\]"]', " ", each.specialty))[: limits.NAME].strip()
            key = words.SKILLS.get(name)
            if key is None:
                self.notes.add("left-out", f"{name} {speciality}")
                continue
            self.stats.skills.append(Skill(key, max(ranks, default=UNTRAINED), speciality))
            self._give(key, bonuses.Bonus(key, each.mod, fold(speciality)))

    def _give(self, name: str, bonus: bonuses.Bonus) -> None:
        within(name, bonus.amount, -limits.NUMBER)
        if name and bonus.amount:
            self.stats.gives[name] = (*self.stats.gives.get(name, ()), bonus)

    def _keep(self, name: str, heading: Heading) -> str:
        name = clean(name)[: limits.NAME].strip()
        self._room -= len(name)
        if self._room < 0 or not fold(name):
            self.notes.add("no-room", name)
            return ""
        (self.stats.other_talents if heading == "talents" else self.stats.other_traits).append(name)
        return name

    def _add_resistances(self, stem: str, inside: str, heading: Heading) -> bool:
        keys = {each: words.PLAIN_TRAITS.get(f"resistance {each}") for each in split_list(inside.replace("/", ","))}
        if not any(keys.values()):
            return False
        for subject, key in keys.items():
            if key:
                self.stats.traits[key] = 1
            else:
                self._keep(f"{stem} ({subject})", heading)
        return True

    def _add_remarks(self, key: str, name: str, inside: str) -> None:
        held = [*self.stats.brackets.get(key, ()), *split_list(re.sub(r'[()\[\]"]', " ", inside))]
        if len(", ".join(held)) <= limits.NAME:
            self.stats.brackets[key] = held
        else:
            self.notes.add("left-out", name)

    def _automate(self, name: str, bracketed: str, trait: Trait, heading: Heading) -> bool:
        """Returns whether the bot carries out a talent or a trait of this name."""
        stem = stem_of(name)
        if words.RESISTANCE.get(stem):
            return self._add_resistances(stem, bracketed or clean(str(trait.specialization)), heading)
        key = words.PLAIN_TRAITS.get(stem) or words.RATED_TRAITS.get(stem)
        if key is None or key in SUMMED:
            return False
        form = FEATURES["trait"][key].rating
        if form is None:
            self.stats.traits[key] = 1
            if FEATURES["trait"][key].detailed and trait.rating and not re.match("[0-9]", bracketed):
                self._add_remarks(key, name, str(trait.rating))
            self._add_remarks(key, name, bracketed or clean(str(trait.specialization)))
            return True
        rating = _rating(bracketed, form) if bracketed else 0
        rating = rating or _rating(str(trait.rating), form)
        if rating:
            self.stats.traits[key] = max(rating, self.stats.traits.get(key, 0))
        return bool(rating)

    def add(self, item: Item, trait: Trait) -> None:
        """Adds a talent or trait that the bot carries out, by either of its names, or else keeps it as it is."""
        heading: Heading = "talents" if item.type == "talent" else "traits"
        name, other_name = halves(clean(item.name))
        found = re.search(r"\(([^()]*)\)| ([0-9]+)$", clean(item.name))
        bracketed = (found[1] or found[2] or "").strip() if found else ""
        changes = changes_of(item)
        if psyker := _PSYKER.fullmatch(name):
            self.stats.psy_rating = self.stats.psy_rating or int(psyker[1])
            self._take_nature()
        elif not any(self._automate(each, bracketed, trait, heading) for each in (name, other_name) if each):
            inside = trait.specialization or trait.rating
            kept = self._keep(f"{name} ({inside})" if inside and "(" not in name else name, heading)
            if kept not in self.stats.gives:
                self._give(kept, bonuses.Bonus("initiative", trait.effects.init_mod or changes.single["initiative"]))
        self.add_fear(item, trait)

    def add_fear(self, item: Item, trait: Trait) -> None:
        fear = trait.effects.fear_rating or changes_of(item).single["fear"]
        if fear > self.stats.traits.get("fear", 0):
            self.stats.traits["fear"] = fear

    def add_power(self, power: KnownPower) -> None:
        self._keep(str(power), "traits")

    def add_damage_reduction(self, points: int) -> None:
        if points:
            self._give(self._keep(_DAMAGE_REDUCTION, "traits"), bonuses.Bonus("soak", points))
