"""Each skill has a characteristic, and a sheet's rank in it adds to its tests."""

from rules.doombc.character.sheet import Sheet, Skill
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.orders import Characteristic
from rules.parsing.text import fold

UNTRAINED = -20
RANKS = (UNTRAINED, 0, 10, 20, 30)
_ON: dict[Characteristic, str] = {
    "WS": "parry",
    "S": "athletics",
    "A": "acrobatics dodge operate sleight_of_hand stealth",
    "I": "commerce common_lore forbidden_lore linguistics logic medicae "
    "navigation scholastic_lore security tech_use trade",
    "P": "awareness psyniscience scrutiny survival",
    "W": "interrogate intimidate",
    "F": "charm command deceive inquiry",
}
CHARACTERISTIC_OF: dict[str, Characteristic] = {key: name for name, keys in _ON.items() for key in keys.split()}
WITH_SPECIALITIES = frozenset(
    {"operate", "common_lore", "forbidden_lore", "linguistics", "navigation", "scholastic_lore", "trade"}
)
KEPT_WITHOUT_A_LIST = ("dodge", "parry", "medicae")


def held(sheet: Sheet, wanted: Skill) -> Skill | None:
    """Return the sheet's own entry for a skill. A speciality may be left out where the sheet has only one."""
    alike = [each for each in sheet.skills if fold(each.name) == fold(wanted.name)]
    if wanted.name not in WITH_SPECIALITIES and not wanted.speciality:
        return next(iter(alike), None)
    if wanted.speciality:
        return next((each for each in alike if fold(each.speciality) in (fold(wanted.speciality), "")), None)
    if len(alike) > 1:
        raise Refusal("skill-which", skill=Term("skill", wanted.name), names=[each.speciality or "—" for each in alike])
    return next(iter(alike), None)


def rank(sheet: Sheet, key: str) -> int:
    return figures(sheet, Skill(key))[0].value


def figures(sheet: Sheet, wanted: Skill) -> list[Figure]:
    """Return what a skill adds to a test: the rank first, then the table's own bonuses."""
    skill = held(sheet, wanted)
    if skill:
        ranked = Figure("skill", skill.rank)
    elif wanted.name in KEPT_WITHOUT_A_LIST and "skills" not in sheet.lists:
        ranked = Figure("no_skills_list", 0)
    else:
        ranked = Figure("untrained", UNTRAINED)
    return [ranked, *sheet.given(wanted.name, fold((skill or wanted).speciality))]
