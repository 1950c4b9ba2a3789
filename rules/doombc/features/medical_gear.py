"""Medical gear helps its bearer's Medicae tests."""

from rules.doombc import hooks
from rules.doombc.character import skills
from rules.doombc.character.sheet import Sheet
from rules.doombc.contexts import Test
from rules.doombc.feature import Example, gear, talent, trait
from rules.doombc.features.clauses import modifier, roll_rule

_KIT = 20
_POOR_KIT = 10
_STOPS_AND_SETS = ("treat:bleeding", "treat:limb")


def _grade(sheet: Sheet, name: str) -> str:
    return sheet.pieces(name)[0].grade


def _is_trained(sheet: Sheet) -> bool:
    return skills.rank(sheet, "medicae") >= 0


def _medkit_is(sheet: Sheet, variant: str) -> bool:
    """A good medkit that names neither variant is the one that its bearer has a use for."""
    kit = sheet.pieces("medkit")[0]
    if kit.grade != "good_quality":
        return kit.grade == "best_quality"
    return variant == (kit.variant or ("synthflesh" if _is_trained(sheet) else "guided"))


def _medkit(test: Test) -> int:
    sheet = test.sheet
    if not (_is_trained(sheet) or _medkit_is(sheet, "guided")):
        return 0
    guidance = max(0, -skills.rank(sheet, "medicae"))
    if sheet.pieces("narthecium"):
        return guidance
    return guidance + (_POOR_KIT if _grade(sheet, "medkit") == "poor_quality" else _KIT)


def _sprays(test: Test) -> bool:
    return any(fact in test.about for fact in _STOPS_AND_SETS) and _medkit_is(test.sheet, "synthflesh")


gear(
    "medkit",
    modifier("tests", _medkit, of="medicae"),
    hooks.ROLL["pass"].yes(_sprays),
    example=Example("5", target="Gear: Medkit", then="first aid"),
)
gear(
    "narthecium",
    modifier("tests", _KIT, of="medicae"),
    roll_rule("pass", of="treat:bleeding"),
    hooks.SHEET_FLAG["doubles_first_aid"].yes(lambda sheet: _grade(sheet, "narthecium") != "poor_quality"),
    hooks.ROLL["better"].yes(
        lambda test: test.purpose == "medicae" and _grade(test.sheet, "narthecium") == "best_quality"
    ),
    example=Example("5", target="Gear: Narthecium", then="first aid"),
)
gear(
    "medicae_mechadendrite",
    modifier("tests", 10, of="medicae"),
    roll_rule("pass", of=(*_STOPS_AND_SETS, "treat:amputate")),
    example=Example("5", target="Gear: Medicae Mechadendrite", then="first aid"),
)
# Surgery asks for these two by name.
talent("field_surgeon", words="chirurg polowy, полевой хирург", example=Example("5", target="Field Surgeon"))
trait(
    "mechanicum_implants",
    words="mechanicus implants, implanty mechanicum, импланты механикум, импланты механикус",
    example=Example("5", target="Mechanicum Implants"),
)
