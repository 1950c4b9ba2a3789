"""These features change how Wounds come back."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.damage import wounds
from rules.doombc.feature import COUNT, Example, talent, trait
from rules.doombc.features.clauses import flag, modifier
from rules.doombc.features.steps import TraitActs
from rules.doombc.hooks import (
    MOMENT,
)
from rules.work import Work


def _regenerate(work: Work[Sheet], rating: str) -> None:
    work.note(TraitActs("regeneration", rating))
    if d100.roll_test(work, "T", draw="regeneration").passed:
        wounds.heal(work, int(rating))


trait(
    "regeneration",
    MOMENT["turn_start"].do(_regenerate, when=lambda work: work.sheet.wounds < work.sheet.max_wounds),
    rating=COUNT,
    words="regeneracja, регенерация",
    example=Example("8", target="Regeneration(2)", then="turn"),
)
talent(
    "hardy", flag("heals_as_light"), words="żywotny, крепкий", example=Example("15", target="T 40 Hardy", then="rest")
)
talent(
    "master_chirurgeon",
    modifier("tests", 10, of="medicae"),
    modifier("first_aid", 2),
    words="mistrz chirurgii, мастер-хирургеон",
    example=Example("9", target="Master Chirurgeon", then="first aid"),
)
talent(
    "but_a_scratch",
    flag("treats_light_wounds_unrolled"),
    words="to tylko draśnięcie, просто царапина",
    example=Example("5", target="But a Scratch", then="first aid"),
)
# A sheet's maximum has it already.
talent(
    "sound_constitution",
    words="końskie zdrowie, крепкое телосложение",
    example=Example("5", target="Sound Constitution (2)"),
)
