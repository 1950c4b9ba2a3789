"""This module reads the items of a stat line: a figure, or a trait, talent or skill that the bot carries out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, cast

from rules import limits
from rules.bonuses import Bonus, read_bonuses
from rules.doombc.character.craftsmanship import graded_field
from rules.doombc.character.equipment import Equipment
from rules.doombc.character.gear import Armour
from rules.doombc.character.sheet import ForceField, Nature, Skill, tens_of
from rules.doombc.feature import FEATURES
from rules.doombc.notation import words
from rules.doombc.notation.armour import scan_armour, scan_force_field
from rules.doombc.notation.bonuses import bonus_subject
from rules.doombc.notation.craftsmanship import scan_grade
from rules.doombc.notation.skill_figures import BRACKETS, names_in_brackets, ranked, scan_skill
from rules.effects import EFFECT_WORDS
from rules.errors import Refusal
from rules.orders import Characteristic
from rules.parsing.scanner import SIGNED, Scanner
from rules.parsing.splitting import split
from rules.parsing.text import fold
from rules.sheet import Gear
from rules.steps import Step

_CHANGE = r"[:=]? ?(\+ ?[0-9]+|-[0-9]+)(?![0-9]| ?/)"
_SIZE_NAME = rf"(?P<name>{words.SIZES.pattern.pattern})"
_NAMED_SIZE = re.compile(
    rf"[:=]? ?(?:\(? ?[0-9]+ ?\)?[,/ -]*)?\(? ?{_SIZE_NAME}(?: ?\)?[,/ -]*\(?[0-9]+(?= ?\)))?(?: ?\))*"
)
"""This matches `(Hulking)`, perhaps with another edition's figure before or after it."""
_DAEMONIC = "daemonic"


@dataclass
class Stats:
    """This is what a line or a block says. Whatever it leaves out is absent or None."""

    values: dict[Characteristic, int] = field(default_factory=dict)
    unnatural: dict[Characteristic, int] = field(default_factory=dict)
    traits: dict[str, int] = field(default_factory=dict)
    wounds: int | None = None
    max_wounds: int | None = None
    horde: bool = False
    """Those two are Magnitude."""
    armour: Armour | None = None
    armour_name: str = ""
    force_field: ForceField | None = None
    immune: list[str] | None = None
    other_traits: list[str] = field(default_factory=list)
    weapons: list[Gear] = field(default_factory=list)
    worn: list[Gear] = field(default_factory=list)
    """Pieces of armour beside `armour`."""
    multiples: dict[Characteristic, int] = field(default_factory=dict)
    """Another edition's `Unnatural Toughness (x2)`."""
    totals: dict[str, int] = field(default_factory=dict)
    """Another edition's `Daemonic (TB 8)` gives the whole bonus. The key is `daemonic` or a characteristic."""
    unrated: set[str] = field(default_factory=set)
    """These traits were written without a rating, and have their usual one."""
    remarks: list[Step] = field(default_factory=list)
    changes: dict[str, int] = field(default_factory=dict)
    """Signed figures, by characteristic, `wounds` or `PR`."""
    signed: set[str] = field(default_factory=set)
    """The ratings of these keys in `unnatural` and `traits` have a sign and no brackets, and so add to the sheet's."""
    psy_rating: int | None = None
    nature: Nature | Literal[""] | None = None
    patron: str | None = None
    brackets: dict[str, list[str]] = field(default_factory=dict)
    """This is what stands after traits that have no rating."""
    other_talents: list[str] = field(default_factory=list)
    equipment: list[Equipment] = field(default_factory=list)
    common_equipment: set[str] = field(default_factory=set)
    """The `equipment` with these keys was said to be of the common grade, and did not just name none."""
    skills: list[Skill] = field(default_factory=list)
    unsigned_skills: list[Skill] = field(default_factory=list)
    """The figures of these `skills` have no sign, and so may be totals."""
    bare_skills: list[Skill] = field(default_factory=list)
    """These `skills` were written without a figure, and have +0."""
    lists: set[Literal["talents", "skills"]] = field(default_factory=set)
    gives: dict[str, tuple[Bonus, ...]] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)
    """Skills, and names that are not automated, after `no`."""
    size_named: bool = False
    """Size was given as a word, which means the same in every edition."""
    lenient: bool = False
    """This is for what a program wrote: a name that is nearly a known one is kept, not refused."""
    typed_skills: bool = False
    """Even where `lenient` holds, a skill that is nearly a known one is refused."""
    held_ratings: Mapping[str, int] = field(default_factory=dict, compare=False)
    """The sheet that the text adds to has these ratings, by trait or Unnatural characteristic. A bare name has them."""

    def ranked_skills(self, held: Mapping[Characteristic, int]) -> list[Skill]:
        return [ranked(each, self.values, held) if each in self.unsigned_skills else each for each in self.skills]

    def settle_multiples(self, values: Mapping[Characteristic, int], held: Mapping[Characteristic, int] = {}) -> None:
        """Turn multiples and totals into ratings. `held` has the Unnatural ratings of the sheet that is changed."""
        self.unnatural |= {name: tens_of(values.get(name, 0)) * (times - 1) for name, times in self.multiples.items()}
        for name in values:
            if name in self.totals:
                self.unnatural[name] = _rating_within(self.totals[name], tens_of(values[name]))
        if _DAEMONIC in self.totals:
            unnatural = self.unnatural.get("T", held.get("T", 0))
            self.traits[_DAEMONIC] = _rating_within(self.totals[_DAEMONIC], tens_of(values.get("T", 0)) + unnatural)


def _rating_within(total: int, without: int) -> int:
    if total <= without:
        raise Refusal("total-too-low", total=total, bonus=without)
    return total - without


def _scan_total(line: Scanner, name: Characteristic) -> int | None:
    """Read `(TB 8)` or `(T.b 8)`, which is the characteristic's whole bonus."""
    found = line.take(rf"\( ?(?:total )?{name.lower()} ?\.? ?b\.? ?[:=]? ?([0-9]+) ?\)")
    return limits.number(found[1]) if found else None


def _scan_change(line: Scanner, stats: Stats, what: str) -> bool:
    said = line.said
    if found := line.take(_CHANGE):
        line.once(stats.changes, what, limits.number(found[1]), said)
    return bool(found)


def _signed_rating(line: Scanner, stats: Stats, key: str) -> int | None:
    found = line.take(_CHANGE)
    if found is None:
        return None
    stats.signed.add(key)
    return limits.number(found[1])


def _is_bare(line: Scanner) -> bool:
    return not re.match(rf" ?[:=]? ?\(? ?{SIGNED}", line.shape[line.at :])


def scan_gives(line: Scanner, stats: Stats, name: str) -> None:
    if found := line.take(r"\[[^\[\]]*\]"):
        line.once(stats.gives, name, read_bonuses(line.text[found.start() : found.end()], bonus_subject), name)


def scan_wounds(line: Scanner, stats: Stats) -> None:
    start = line.at
    first = line.number(line.said)
    current, maximum = (first, line.count(line.said)) if line.take("/") else (None, first)
    if stats.max_wounds is not None and (stats.wounds, stats.max_wounds) != (current, maximum):
        raise line.refusal("said-twice", word=line.said)
    if maximum < 1 or first > maximum:
        raise line.refusal_at(start, "wounds-impossible")
    stats.wounds = current
    stats.max_wounds = maximum


def _immunities(line: Scanner) -> list[str]:
    line.take("[:=]")
    kinds: list[str] = []
    while line.more() and (kind := line.word(EFFECT_WORDS) or line.word(words.CONSEQUENCES)):
        kinds.append(kind)
    if not kinds and not line.word(words.NEGATION):
        raise line.unknown(EFFECT_WORDS, words.CONSEQUENCES)
    return kinds


def _force_field(line: Scanner, stats: Stats) -> None:
    given = scan_force_field(line)
    given = graded_field(given, [scan_grade(line)])
    if stats.force_field not in (None, given):
        raise line.refusal("said-twice", word=line.said)
    stats.force_field = given


def _patron(line: Scanner, stats: Stats) -> None:
    line.take("[:=]")
    patron = "" if line.word(words.NEGATION) else line.word(words.PATRONS)
    if patron is None:
        raise line.unknown(words.PATRONS)
    if stats.patron not in (None, patron):
        raise line.refusal("said-twice", word=line.said)
    stats.patron = patron


def _scan_nature(line: Scanner) -> Nature | None:
    """Read `Psyker bound`, `Psyker (bound)` or `bound psyker`."""
    start = line.at
    if line.word(words.PSYKER):
        bracketed = line.take(r"\(")
        line.take(":")
        nature = line.word(words.NATURES)
        is_whole = not bracketed or bool(line.take(r"\)"))
    else:
        nature = line.word(words.NATURES)
        is_whole = bool(line.word(words.PSYKER))
        if is_whole and line.word(words.NATURES):  # The first word is a trait, as in `Daemonic Psyker bound`.
            is_whole = False
    if nature and is_whole:
        return cast(Nature, nature)
    line.at = start
    return None


def _keyword(line: Scanner, stats: Stats, word: str) -> None:
    if word in ("wounds", "magnitude"):
        if stats.horde != (word == "magnitude") and (stats.max_wounds or "wounds" in stats.changes):
            raise line.refusal("horde-has-no-wounds")
        stats.horde = word == "magnitude"
        word = "wounds"
    if word in ("wounds", "PR") and _scan_change(line, stats, word):
        return
    if word == "wounds":
        scan_wounds(line, stats)
    elif word == "PR":
        rating = line.count(line.said)
        if stats.psy_rating not in (None, rating):
            raise line.refusal("said-twice", word=line.said)
        stats.psy_rating = rating
    elif word == "patron":
        _patron(line, stats)
    elif word == "AP":
        if stats.armour is not None:
            raise line.refusal("said-twice", word="AP")
        stats.armour = scan_armour(line)
    elif word == "unnatural":
        key = cast(Characteristic | None, line.word(words.CHARACTERISTICS))
        if key is None:
            raise line.unknown(words.CHARACTERISTICS)
        if times := line.take(r"\( ?[x*] ?([1-9]) ?\)|[x*] ?([1-9])(?![0-9])"):
            line.once(stats.multiples, key, int(times[1] or times[2]), f"Unnatural {key}")
        elif (total := _scan_total(line, key)) is not None:
            line.once(stats.totals, key, total, f"Unnatural {key}")
        elif (change := _signed_rating(line, stats, key)) is not None:
            line.once(stats.unnatural, key, change, f"Unnatural {key}")
        elif key in stats.held_ratings and _is_bare(line):
            line.once(stats.unnatural, key, stats.held_ratings[key], f"Unnatural {key}")
        else:
            line.once(stats.unnatural, key, line.count(f"Unnatural {key}"), f"Unnatural {key}")
    elif word == "field":
        _force_field(line, stats)
    elif word == "immune":
        stats.immune = list(dict.fromkeys([*(stats.immune or ()), *_immunities(line)]))
    else:
        line.once(stats.traits, "not_living", 0, line.said)


def _remark(line: Scanner, stats: Stats, key: str) -> None:
    if names := names_in_brackets(line):
        stats.brackets.setdefault(key, []).extend(names)
    elif found := line.take(BRACKETS):  # A number, on a trait that has no rating.
        stats.brackets.setdefault(key, []).append(found[1].strip())
    elif FEATURES["trait"][key].detailed and (found := line.take(r"[:=]? ?([0-9]+(?:/[0-9]+)?)(?![^ ,;|.])")):
        stats.brackets.setdefault(key, []).append(found[1])


def _trait(line: Scanner, stats: Stats, key: str) -> None:
    name = line.said
    form = FEATURES["trait"][key].rating
    if key == _DAEMONIC and (total := _scan_total(line, "T")) is not None:
        line.once(stats.totals, key, total, name)
        scan_gives(line, stats, key)
        return
    if form is None:
        rating = 1
        _remark(line, stats, key)
    elif key == "size" and (named := line.take(_NAMED_SIZE)):
        rating = words.SIZES.keys.index(words.SIZES.get(named["name"])) - words.SIZES.keys.index("average")
        stats.size_named = True
    elif (change := _signed_rating(line, stats, key)) is not None:
        rating = change
    elif not form.needed and _is_bare(line):
        rating = form.usual
        stats.unrated.add(key)
    elif key in stats.held_ratings and _is_bare(line):
        rating = stats.held_ratings[key]
    else:
        rating = line.number(name) if form.lowest is None else line.count(name)
        rating = rating or (0 if form.needed else form.usual)
    line.once(stats.traits, key, rating, name)
    scan_gives(line, stats, key)


def _resistances(line: Scanner, stats: Stats, heading: str) -> bool:
    """`Resistance (Poison, Fear)` is one talent for each, known or not."""
    start = line.at
    if not (line.word(words.RESISTANCE) and (found := line.take(BRACKETS))):
        line.at = start
        return False
    for subject in split(line.text[found.start(1) : found.end(1)], ",/"):
        if key := words.PLAIN_TRAITS.get(f"resistance {subject}"):
            line.once(stats.traits, key, 1, line.said)
            _remark(line, stats, key)
        else:
            key = f"{line.said} ({subject})"
            limits.at_most("name", len(key), limits.NAME)
            (stats.other_talents if heading == "talents" else stats.other_traits).append(key)
        scan_gives(line, stats, key)
    return True


def _skill(line: Scanner, stats: Stats, key: str) -> None:
    name = line.said
    for skill, signed, bare in scan_skill(line, key):
        alike = (each for each in stats.skills if each.name == key and fold(each.speciality) == fold(skill.speciality))
        if any(each.rank != skill.rank for each in alike):
            raise line.refusal("said-twice", word=name)
        stats.skills.append(skill)
        if not signed:
            stats.unsigned_skills.append(skill)
        if bare:
            stats.bare_skills.append(skill)
    scan_gives(line, stats, key)


def _negation(line: Scanner, stats: Stats) -> None:
    start = line.at
    if _resistances(line, trial := Stats(), "traits"):
        stats.traits |= dict.fromkeys(trial.traits, 0)
        stats.dropped += trial.other_traits
    elif _scan_nature(line):
        stats.nature = ""
    elif trait := line.word(words.PLAIN_TRAITS) or line.word(words.RATED_TRAITS):
        line.once(stats.traits, trait, 0, line.said)
    elif skill := line.word(words.SKILLS):
        found = line.take(BRACKETS)
        stats.dropped.append(f"{skill} ({line.text[found.start(1) : found.end(1)]})" if found else skill)
    elif (word := line.word(words.STATS)) == "patron":
        stats.patron = ""
    elif word == "PR":
        stats.psy_rating = 0
    else:
        line.at = start
        raise line.unknown(words.PLAIN_TRAITS, words.RATED_TRAITS, words.SKILLS)


def scan_stat(line: Scanner, stats: Stats, heading: str = "traits") -> bool:
    """Read one item, if one comes next. `heading` is the list for any part of it that is not automated."""
    if _resistances(line, stats, heading):
        return True
    if nature := _scan_nature(line):
        if stats.nature not in (None, "", nature):
            raise line.refusal("said-twice", word=line.said)
        stats.nature = nature
        return True
    if trait := line.word(words.PLAIN_TRAITS) or line.word(words.RATED_TRAITS):
        _trait(line, stats, trait)
    elif skill := line.word(words.SKILLS):
        _skill(line, stats, skill)
    elif word := line.word(words.STATS):
        _keyword(line, stats, word)
    elif line.word(words.NEGATION):
        _negation(line, stats)
    elif key := cast(Characteristic | None, line.word(words.CHARACTERISTICS)):
        if not _scan_change(line, stats, key):
            line.once(stats.values, key, line.count(key), key)
    else:
        return False
    return True
