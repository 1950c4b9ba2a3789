"""This module reads the figures beside the name of a weapon or armour, as people type and books print them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace

from rules import limits
from rules.dice.notation import POOL
from rules.doombc.character.gear import Armour, DamageLine, Weapon
from rules.doombc.feature import FEATURES
from rules.doombc.notation import words
from rules.doombc.notation.armour import EXCEPTIONS, GEAR_WORDS, MAX_AGILITY, read_armour, scan_exceptions
from rules.doombc.notation.craftsmanship import grade_named, regraded, without_grade
from rules.doombc.notation.gun_names import GUN_CLASSES, classed
from rules.doombc.notation.lines import RELOAD, has_only_known_words, read_weapon
from rules.effects import inflicting
from rules.errors import Refusal, Term
from rules.gear.notation import OTHER_FIGURES, Completed
from rules.parsing.scanner import Scanner, nearest
from rules.parsing.splitting import masked, split
from rules.parsing.text import clean, skeleton, spelt_words
from rules.sheet import Gear, GearKind

LONGEST_REACH = 10
"""Books print a melee weapon's reach, or how far it is thrown, where a gun has its range."""
_IN_A_WEAPON = (words.QUALITIES, words.KEPT_QUALITIES, words.LINE, words.REACH, words.TYPES, words.SUBTYPES)
_IN_ARMOUR = (words.TAGS, words.KEPT_TAGS, words.PLACES)
_PLACE = rf"(?<!\w){words.PLACES.pattern.pattern}"
_BY_PLACE = re.compile(rf"[0-9]+ \(?{_PLACE}|{_PLACE}(?: ?[:=(-]? ?[0-9]|$|[,/]| (?:and|i|и) )")
_LABEL = rf"(?:{GEAR_WORDS['labels'].pattern.pattern}:? ?)?"
_RANGE = re.compile(rf"(?<![^ ,]){_LABEL}([0-9]+) ?m\.?(?![^ ,])")
_RATE = re.compile(rf"(?<![^ ,]){_LABEL}([sco1-] ?/ ?(?:[0-9]+|-) ?/ ?(?:[0-9]+|-))(?![^ ,])")
_HAS_DAMAGE = re.compile(rf"(?<![^\W\d]){POOL}|^[0-9]+ [irxec]\b")
_AP = words.STATS.pattern_of("AP")
_UNIT = re.compile(rf"^{_AP}:? ?(?=[0-9(-])|(?<=[0-9]) ?{_AP}")
_JOINING = GEAR_WORDS["joining"].pattern.pattern
_LONE_FIGURE = re.compile(rf"\(?([0-9]+)\)?(?:$|(?= ?{EXCEPTIONS})|[ ,;]+(?!{_PLACE}|{_JOINING}|[/(]))")
_GUNS_QUALITIES = ("carbine", "combi", "maximal", "overheats", "recoil", "revolver", "scatter", "storm", "twin_linked")
_MOSTLY_OF_GUNS = (
    *("accurate", "eldar_accurate", "inaccurate", "reliable", "very_reliable", "unreliable", "very_unreliable"),
    *("anti_air", "deflagrate", "flush", "gyro_stabilized", "melta", "recharge", "surge"),
)
_OF_MELEE = ("contained", "defensive", "dueling", "flexible", "force", "mighty", "natural", "power_field", "shocking")
_BY_HAND = ("I", "R")
"""A weapon that is wielded by hand deals these types of damage, unless it is powered."""
_GUN_ENDINGS = tuple(GEAR_WORDS["gun_endings"].spellings)
_MELEE_ENDINGS = (*GEAR_WORDS["melee_endings"].spellings, *words.MELEE_TYPES.spellings)
_AMMUNITION = re.compile(rf'"?(?:{words.UPKEEP.pattern_of("clip", "reload")}|{RELOAD.pattern})')


def _holds_a_quality(text: str) -> bool:
    """Qualities may follow a clip or a reload without a comma, as in `Rld Full Tearing`."""
    with suppress(Refusal):
        damage = read_weapon(f"melee 0, {text}")[1].damage
        return bool(damage.with_melee_type("").qualities or damage.pen or damage.inflicts)
    return False


def _cell(text: str) -> str:
    """A class is read apart. A clip and a reload stay, as words that are not automated."""
    if words.CLASSES.get(text):
        return ""
    if [words.REACH.get(each) for each in re.split("/| or ", text)] == ["melee", "thrown"]:
        return "melee"
    if words.UPKEEP.pattern.match(skeleton(text)) and not re.fullmatch(r"[^\W\d]+ (?:[0-9]+|[^\W\d]+)", text):
        return text if _holds_a_quality(text) else '"' + text.replace('"', "") + '"'
    return text


def _taken_out(pattern: re.Pattern[str], row: str) -> tuple[str, str]:
    """Returns what the pattern finds outside any brackets, and the row without it."""
    found = pattern.search(masked(skeleton(row)))
    return (found[1], f"{row[: found.start()]} {row[found.end() :]}".strip(" ,")) if found else ("", row)


def _with_entry(entry: Weapon, given: Weapon, row: str) -> DamageLine:
    """The type, the Pen and the qualities of the entry stand wherever the row gives none."""
    old = entry.damage
    new = given.damage
    has_type = new.full_type != "I" or re.search(r"[0-9] ?[iI]\b", row)
    same_kind = not has_type or (new.type == old.type and not new.subtype)
    pen = new.pen if new.pen or re.search(r"\b0\b", row) else old.pen
    qualities = (old.with_melee_type("") if new.melee_type else old).qualities | new.qualities
    typed = replace(old if same_kind else new, inflicts=inflicting.joined(*old.inflicts, *new.inflicts))
    return replace(typed, dice=new.dice, dice_by_pr=new.dice_by_pr, pen=pen, qualities=qualities)


def _partial_weapon(row: str, entry: Weapon | None, is_whole: bool, fault: Refusal) -> tuple[Weapon, bool]:
    """Reads a row that lacks its range or its rate, or has them out of order. Also returns whether melee is a guess."""
    metres, row = _taken_out(_RANGE, row)
    rate, row = _taken_out(_RATE, row)
    if not _HAS_DAMAGE.search(skeleton(row)):
        raise fault
    if metres and rate:
        return read_weapon(f"{metres}m {rate}, {row}")[1], False
    name, given = read_weapon(f"{row}, melee")
    if name:
        raise fault
    if entry and entry.reach == "ranged":
        shape = read_weapon(f"{entry.metres}m {rate} 0")[1] if rate else entry
        shape = replace(shape, metres=int(metres or entry.metres))
    elif rate:
        raise Refusal("weapon-reach-missing")
    elif int(metres or 0) > LONGEST_REACH:
        raise fault
    elif words.REACH.get(split(row)[0]) == "melee":
        return given, False
    elif entry is None:
        if given.damage.covers_area or (metres and given.damage.type not in _BY_HAND):
            raise fault
        return given, True
    elif (is_whole or metres) and entry.reach in ("melee", "thrown"):
        return replace(given, reach=entry.reach), False
    else:
        shape = entry
    balance = entry.balance if given.balance is None else given.balance
    others = tuple(dict.fromkeys((*entry.others, *given.others)))
    return replace(
        shape,
        damage=_with_entry(entry, given, row),
        balance=balance,
        others=others,
        shield=given.shield or entry.shield,
    ), False


def _seems_a_gun(name: str, line: str, printed: bool) -> bool:
    """The surest sign decides: what only a gun has, then the name, and last what guns or melee weapons mostly have."""
    weapon = read_weapon(line)[1]
    damage = weapon.damage
    if damage.has(*_GUNS_QUALITIES) or any(_AMMUNITION.match(skeleton(each)) for each in weapon.others):
        return True
    named = spelt_words(name)
    if any(map(GEAR_WORDS["not_guns"].get, named)):
        return False
    if any(GEAR_WORDS["guns"].get(word) or word.endswith(_GUN_ENDINGS) for word in named) or damage.subtype == "Ls":
        return True
    is_named_melee = any(word.endswith(_MELEE_ENDINGS) for word in named)
    if is_named_melee or damage.melee_type or damage.has(*_OF_MELEE) or weapon.balance is not None:
        return False
    # A book prints a gun's range, and many creatures burn or poison by touch.
    return damage.has(*_MOSTLY_OF_GUNS) or not (printed or damage.type in _BY_HAND)


def _are_qualities(text: str) -> bool:
    """Returns whether the text is all words that a weapon's line knows after its dice."""
    if '"' in text or has_only_known_words(text):  # Most texts are names, which this tells far sooner.
        with suppress(Refusal):
            weapon = read_weapon(f"melee 0, {text}")[1]
            return not (weapon.others or weapon.damage.melee_type)  # In a list, `Knife` is the next weapon.
    return bool(words.REACH.get(text))


def _weapon(line: str, known: str, is_whole: bool) -> tuple[str, Weapon, bool]:
    row = ", ".join(filter(None, map(_cell, split(line)))) if re.search("[;,]", line) else line
    try:
        return *read_weapon(row), False
    except Refusal as refusal:
        fault = refusal
    if known and not _HAS_DAMAGE.search(skeleton(row)) and _are_qualities(row):
        return *read_weapon(f"{known}, {row}"), False
    shape = masked(skeleton(row))
    if fault.code != "weapon-reach-missing" and not (_RANGE.search(shape) or _RATE.search(shape)):
        raise fault
    return "", *_partial_weapon(row, read_weapon(known)[1] if known else None, is_whole, fault)


def _are_tags(text: str) -> bool:
    with suppress(Refusal):
        return bool(read_armour(f"0/0/0/0, {text}"))
    return False


def _is_mistyped(text: str) -> bool:
    spellings = {folded: word for each in _IN_ARMOUR for folded, word in each.spellings.items()}
    return nearest(_stem(text), spellings, typos=1) is not None


def _is_other_figure(text: str) -> bool:
    """Returns whether this is a weight, a price or the like."""
    return bool(OTHER_FIGURES.get(_stem(text).strip(".")))


def _is_a_remark(text: str) -> bool:
    """Returns whether a part of an armour line can be left out without changing its points or a mistyped tag."""
    if _is_other_figure(text):
        return True
    shape = skeleton(text)
    if _are_tags(text) or shape[0].isdecimal() or re.search(_PLACE, shape) or _is_line_word("armour", _stem(text)):
        return False
    return not _is_mistyped(text)


def _covered_by(name: str) -> str:
    """Returns the place that a name such as `Old Helmet` stands for, or `all`."""
    single = spelt_words(name)
    named = {GEAR_WORDS["garments"].get(word) for word in (*single, *map("".join, pairwise(single)))} - {None}
    is_a_set = "+" in name or any(GEAR_WORDS["joining"].get(word) == "with" for word in name.split())
    if not is_a_set and any(map(GEAR_WORDS["partial"].get, single)):
        raise Refusal("armour-without-places", name=name)
    return "all" if is_a_set or len(named) != 1 else str(named.pop())


def _amended(entry: Armour, extras: str) -> Armour:
    """Returns the entry with these tags and labelled figures, which replace its own of the same names."""
    given = read_armour(f"0/0/0/0, {extras}")
    return Armour(
        points=entry.points,
        tags=entry.tags | given.tags,
        against=entry.against | given.against,
        raises=entry.raises | given.raises,
        max_agility=entry.max_agility if given.max_agility is None else given.max_agility,
        field=given.field or entry.field,
    )


def _with_lone_figure(name: str, figure: str, rest: str, entry: Armour | None) -> Armour:
    """One figure is for the places that the entry of that name covers, or else that the name stands for."""
    points = limits.number(figure)
    if entry is None:
        named_tags = [word for word in name.split() if words.TAGS.get(word) == "flak"]
        own_tags = [name] if words.TAGS.get(name) and _are_tags(name) else named_tags  # `Flak 4`
        entry = read_armour(", ".join([f"{_covered_by(name) if points else 'all'} 1", *own_tags]))
    line = Scanner(rest)
    by_place = scan_exceptions(line, tuple(points if covered else 0 for covered in entry.points))
    return _amended(replace(entry, points=by_place), line.text[line.at :])


def _without_unit(line: str) -> str:
    """Takes the word out of `AP 3` and `3 AP`."""
    found = _UNIT.search(skeleton(line))
    return (line[: found.start()] + line[found.end() :]).strip() if found else line


def _armour(name: str, line: str, known: str) -> Completed:
    line = _without_unit(line)
    cells = split(line)
    adds_to_entry = bool(known and cells) and _continues_armour(cells[0]) and not _BY_PLACE.match(skeleton(line))
    if adds_to_entry:
        cells.insert(0, known)
    remarks = tuple(cell for cell in cells[1:] if _is_a_remark(cell))
    if remarks or adds_to_entry:
        line = ", ".join(cell for cell in cells if cell not in remarks)
    line = re.sub(r"\b([0-9]+) ?\(([^0-9()]+)\)", r"\1 \2", line)  # `3 (Body, Arms)`
    if adds_to_entry:
        armour = _amended(read_armour(known), line.removeprefix(known))
    elif lone := _LONE_FIGURE.match(skeleton(line)):
        armour = _with_lone_figure(name, lone[1], line[lone.end() :], read_armour(known) if known else None)
    else:
        armour = read_armour(line)
    return Completed(str(armour), left_out=remarks)


def _stem(text: str) -> str:
    return re.split(r"[(:0-9+]", text)[0].strip()


def _is_line_word(kind: GearKind, text: str) -> bool:
    return any(each.get(text) for each in (_IN_ARMOUR if kind == "armour" else _IN_A_WEAPON))


def _is_label(text: str) -> bool:
    """A tag without a rating is none, because `Heavy Flak 4` has AP 4."""
    tag = FEATURES["tag"].get(words.TAGS.get(text) or "")
    is_rated = bool(tag and tag.rating) or words.KEPT_TAGS.get(text) == "protective"
    is_stat = words.STATS.get(text) == "field" or (words.CHARACTERISTICS.get(text) == "A" and len(text) > 1)
    return is_rated or is_stat or bool(GEAR_WORDS["not_points"].get(text) or re.fullmatch(MAX_AGILITY, skeleton(text)))


def _continues_armour(text: str) -> bool:
    """A mistyped `Max.A` or rated tag also does, so that it is refused and does not become a piece with that AP."""
    shape = skeleton(text)
    if _BY_PLACE.match(shape) or re.match(r"[+-] ?[0-9]|(?:max|maks|makc)\b", shape) or _are_tags(text):
        return True
    return _is_other_figure(text) or bool(re.fullmatch(r"[^\W\d]{6,}\([0-9]+\)", shape) and _is_mistyped(text))


def loaded(gear: Gear, text: str) -> Gear:
    if clean(text) == "-" or words.NEGATION.get(text):
        return replace(gear, round="")
    if (key := words.ROUNDS.get(text)) is None:
        if near := nearest(text, words.ROUNDS.spellings):
            raise Refusal("name-near", name=text, suggestion=near)
        raise Refusal("round-unknown", name=text, names=[Term("round", each) for each in words.ROUNDS.keys])
    if read_weapon(gear.line)[1].reach != "ranged":
        raise Refusal("round-needs-gun")
    return replace(gear, round=key)


def graded(kind: GearKind, line: str, grade: str) -> str:
    if kind == "armour":
        piece = read_armour(line)
        return str(replace(piece, tags=regraded(piece.tags, grade)))
    weapon = read_weapon(line)[1]
    return str(replace(weapon, damage=replace(weapon.damage, qualities=regraded(weapon.damage.qualities, grade))))


@dataclass(frozen=True)
class Figures:
    """This is the rule set's `GearNotation`."""

    printed: bool = False
    """The figures are a printed block's, whose melee lines are whole and have S.b in them."""
    mighty_shot: bool = False
    """The block's creature has this talent, so its printed shots have that in them."""

    is_line_word = staticmethod(_is_line_word)
    is_label = staticmethod(_is_label)
    loaded = staticmethod(loaded)
    without_grade = staticmethod(without_grade)
    grade_named = staticmethod(grade_named)
    graded = staticmethod(graded)

    def seems_a_gun(self, name: str, line: str) -> bool:
        return _seems_a_gun(name, line, self.printed)

    def with_inflicted(self, line: str, names: tuple[str, ...]) -> str:
        weapon = read_weapon(line)[1]
        damage = replace(weapon.damage, inflicts=inflicting.joined(*weapon.damage.inflicts, *names))
        return str(replace(weapon, damage=damage))

    def unwielded(self, line: str) -> str:
        weapon = read_weapon(line)[1]
        return str(weapon.damage) if weapon.reach in ("melee", "thrown") else line

    def round_named(self, text: str) -> str | None:
        return words.ROUNDS.get(text)

    def continues(self, kind: GearKind, text: str) -> bool:
        if kind == "armour":
            return _continues_armour(text)
        shape = skeleton(text)
        is_upkeep = words.UPKEEP.pattern.match(shape) and len(text.split()) > 1
        return bool(is_upkeep or _RANGE.fullmatch(shape) or _RATE.fullmatch(shape) or _are_qualities(text))

    def _has_bonuses_in_it(self, weapon: Weapon) -> bool:
        if weapon.reach in ("melee", "thrown"):
            return self.printed and "S.b" not in weapon.damage.dice.names
        return self.printed and self.mighty_shot and weapon.reach == "ranged"

    def completed(self, kind: GearKind, name: str, line: str, known: str) -> Completed:
        line = clean(line)
        if kind == "armour":
            return _armour(name, line, known)
        leading_name, weapon, melee_assumed = _weapon(line, known, is_whole=self.printed)
        if melee_assumed and any(map(words.CLASSES.get, split(line))):
            raise Refusal("gun-without-range")
        if given := next(filter(None, map(GUN_CLASSES.get, split(line))), ""):
            is_last = GUN_CLASSES.get(split(line)[-1]) and weapon.reach == "ranged"  # as a line spells it
            weapon = replace(weapon, gun_class=given) if is_last else classed(weapon, name or leading_name, given)
        if self._has_bonuses_in_it(weapon) and not _are_qualities(line):
            qualities = weapon.damage.qualities | {"printed": ""}
            weapon = replace(weapon, damage=replace(weapon.damage, qualities=qualities))
        return Completed(str(weapon), melee_assumed, name=leading_name)
