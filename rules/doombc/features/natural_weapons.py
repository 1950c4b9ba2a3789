"""These traits and talents make weapons of the body."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from rules import limits
from rules.dice import parse
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.innate import UNARMED_BLOWS, unarmed_blow
from rules.doombc.character.melee_types import MELEE_TYPES
from rules.doombc.character.sheet import Sheet
from rules.doombc.contexts import Wielding
from rules.doombc.feature import Example, detailed_trait, quality, talent
from rules.doombc.features.clauses import flag
from rules.doombc.hooks import LINE_USED, NATURAL_WEAPONS, UNUSABLE
from rules.doombc.notation import read_weapon
from rules.orders import Situation
from rules.parsing.scanner import Vocabulary
from rules.parsing.text import fold, halves
from rules.sheet import Gear

_PROFILES = {
    "claws": "melee claws 1d10{plus} R {qualities}, Bl 0",
    "fist": "melee armoured fist 1d10{plus} I(Cr) {qualities}, Bl -1",
    "scythes": "melee sword 1d10{plus} R {qualities}, Bl 1",
    "tentacles": "melee whip 1d10{plus} R {qualities}, Flexible, Bl -2",
    "bite": "melee bite 1d10{plus} R {qualities}, Tearing, Bl -2",
    "horns": "melee 2d10{plus} R {qualities}, Charge Only, Bl -2",
    "hooves": "melee kick 1d10{plus} I(Cr) {qualities}, Imprecise, Bl -2",
}
"""The keys are those of the weapons' names."""
_BITE = "melee bite 1d5{plus} R Natural, Reinforced, Tearing{limit}, Bl -2"
_KINDS = Vocabulary(
    {
        "claws": ["claw", "talons", "pazury", "szpony", "когти"],
        "fist": ["fists", "pięści", "pięść", "кулаки", "кулак"],
        "scythes": ["scythe", "kosy", "косы"],
        "tentacles": ["tentacle", "macki", "щупальца"],
        "bite": ["fangs", "ugryzienie", "kły", "укус", "клыки"],
        "horns": ["horn", "rogi", "рога"],
        "hooves": ["kick", "kopyta", "копыта", "пинок"],
    }
)
_FIGURES = re.compile(r"\+?([0-9]{1,3})(?: ?/ ?\+?([0-9]{1,3}))?")
_WORD = re.compile(r"[^\W\d]+")
_PRIMITIVE_CHOICES = Vocabulary({"any": ["dowolna", "dowolne", "любое"]})
_SHEETS_KEPT = 512


def _ratings(sheet: Sheet, key: str) -> tuple[int, int]:
    """Return the one or two figures in the trait's brackets. One that is left out is 0."""
    found = _FIGURES.search(sheet.remarks.get(key, ""))
    return (int(found[1]), int(found[2] or 0)) if found else (0, 0)


def _plus(rating: int) -> str:
    return f"+{min(rating, limits.NUMBER)}" if rating else ""


def _kinds_in(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(_KINDS.get, _WORD.findall(text)))))


def _carried_kinds(sheet: Sheet) -> set[str]:
    """Return the kinds for which the sheet has a line of its own, to which the traits add nothing."""
    names = (gear.name or gear.key for gear in sheet.weapons if gear.key not in UNARMED_BLOWS)
    return {kind for name in names for half in halves(name) if (kind := _KINDS.get(half.partition("(")[0].strip()))}


@lru_cache(maxsize=_SHEETS_KEPT)
def _natural_weapon(kind: str, rating: int, deadly: bool) -> Gear:
    qualities = f"Pen {rating} Natural, Reinforced" if deadly else "Natural, Primitive"
    return Gear(str(read_weapon(_PROFILES[kind].format(plus=_plus(rating), qualities=qualities))[1]), kind)


def _kinds_of(sheet: Sheet, key: str) -> list[str]:
    """A trait that names no kind gives the choice of all, unless the sheet has its melee weapons written out."""
    if not sheet.trait(key):
        return []
    if named := _kinds_in(sheet.remarks.get(key, "")):
        return named
    return [] if any(read_weapon(gear.line)[1].reach == "melee" for gear in sheet.weapons) else list(_PROFILES)


def _deadly_weapons(sheet: Sheet, rating: str) -> Iterator[Gear]:
    figure, _ = _ratings(sheet, "deadly_natural_weapons")
    taken = _carried_kinds(sheet)
    kinds = _kinds_of(sheet, "deadly_natural_weapons")
    return (_natural_weapon(kind, figure, deadly=True) for kind in kinds if kind not in taken)


def _plain_weapons(sheet: Sheet, rating: str) -> Iterator[Gear]:
    figure, _ = _ratings(sheet, "natural_weapons")
    taken = _carried_kinds(sheet).union(_kinds_of(sheet, "deadly_natural_weapons"))
    kinds = _kinds_of(sheet, "natural_weapons")
    return (_natural_weapon(kind, figure, deadly=False) for kind in kinds if kind not in taken)


def _bite(sheet: Sheet, rating: str) -> Iterator[Gear]:
    """Beside another bite it has a name of its own, and needs no grapple."""
    figure, _ = _ratings(sheet, "bite")
    others = {*_carried_kinds(sheet), *_kinds_of(sheet, "natural_weapons"), *_kinds_of(sheet, "deadly_natural_weapons")}
    if "bite" in others:
        yield Gear(_BITE.format(plus=_plus(figure), limit=""), "second_bite")
    else:
        yield Gear(_BITE.format(plus=_plus(figure), limit=", Grapple Only"), "bite")


def _is_not_grappling(wielding: Wielding) -> bool:
    return not wielding.sheet.under.has("in_grapple")


detailed_trait(
    "deadly_natural_weapons",
    NATURAL_WEAPONS.do(_deadly_weapons),
    words="zabójcza broń naturalna, смертельное естественное оружие, смертельное природное оружие",
    example=Example(target="WS 60 Deadly Natural Weapons (2, Scythes)", reacts=True),
)
detailed_trait(
    "natural_weapons",
    NATURAL_WEAPONS.do(_plain_weapons),
    words="broń naturalna, естественное оружие",
    example=Example(target="WS 60 Natural Weapons (2, Scythes)", reacts=True),
)
detailed_trait(
    "bite",
    NATURAL_WEAPONS.do(_bite),
    words="ugryzienie, укус",
    example=Example(target="Bite (2)"),
)
quality(
    "natural",
    flag("natural"),
    words="naturalna, естественное",
    example=Example("melee 5 Natural", attacker="Daemonic(1)", target="Daemonic(3)"),
)
quality(
    "charge_only",
    flag("needs_a_charge"),
    words="tylko w szarży, только при натиске",
    example=Example("melee 5 Charge Only"),
)
quality(
    "grapple_only",
    UNUSABLE.do(lambda *_: "no_grapple", when=_is_not_grappling),
    words="tylko w chwycie, только в борьбе",
    example=Example("melee 5 Grapple Only"),
)


def _is_named(gear: Gear, line: DamageLine, choice: str) -> bool:
    """A choice is a weapon's name or its type, perhaps in the plural."""
    stems = (choice, choice[:-1])
    names = {fold(name) for name in (gear.key.replace("_", " "), *halves(gear.name)) if name}
    return any(fold(stem) in names or line.is_a(MELEE_TYPES.get(stem) or "") for stem in stems)


def _is_summonable(gear: Gear, choices: list[str]) -> bool:
    line = read_weapon(gear.line)[1].damage
    is_own_body = line.flag("natural") or gear.key in UNARMED_BLOWS
    if is_own_body or line.flag("printed") or not line.has("primitive"):
        return False
    return not choices or any(_is_named(gear, line, choice) for choice in choices)


def _is_summoned(attack: AttackPlan) -> bool:
    """The armament is the first primitive weapon on the sheet that the brackets name, or the first of all."""
    named = _FIGURES.sub("", attack.attacker.remarks.get("daemonic_armament", "")).split(",")
    choices = [name.strip() for name in named if name.strip() and not _PRIMITIVE_CHOICES.get(name)]
    summonable = (gear for gear in (*attack.attacker.weapons, attack.gear) if _is_summonable(gear, choices))
    return next(summonable, None) == attack.gear


def _summoned(attack: AttackPlan, rating: str) -> DamageLine:
    line = attack.line
    damage, pen = _ratings(attack.attacker, "daemonic_armament")
    qualities = {key: each for key, each in line.qualities.items() if key != "primitive"}
    qualities |= {"reinforced": "", "summoned": ""}
    return replace(line, dice=parse(f"{line.dice}{_plus(damage)}"), pen=line.pen + pen, qualities=qualities)


detailed_trait(
    "daemonic_armament",
    LINE_USED.do(_summoned, when=_is_summoned),
    words="demoniczne uzbrojenie, демоническое вооружение",
    example=Example("melee 5 Primitive", attacker="Daemonic Armament (3/4)", target="AP 3"),
)
quality(
    "summoned",
    flag("summoned"),
    words="przyzwana, призванное",
    example=Example("melee 5 Summoned", attacker="Daemonic(1)", target="Daemonic(3)"),
)


def _trained(attack: AttackPlan, rating: str) -> DamageLine:
    line = attack.line
    key = attack.gear.key
    if key in UNARMED_BLOWS and attack.gear.line == unarmed_blow(key, trained=False).line:
        return replace(line, dice=read_weapon(unarmed_blow(key, trained=True).line)[1].damage.dice)
    if line.is_a("fist") and not line.flag("printed"):
        return replace(line, dice=parse(re.sub(r"d5\b", "d10", str(line.dice))))
    return line


talent(
    "unarmed_warrior",
    flag("fights_unarmed"),
    LINE_USED.do(_trained, when=lambda attack: attack.melee),
    words="wojownik bez broni, безоружный воин",
    example=Example("melee fist 1d5", attacker="Unarmed Warrior", situation=Situation(modifier=-20)),
)
