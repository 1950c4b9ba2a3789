"""Some manners of attack need a talent, and an attacker may lack it."""

from rules.doombc import hooks
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.steps import TalentLacking
from rules.doombc.character.sheet import Sheet
from rules.work import Work

_TRAINING: dict[str, hooks.SheetFlag] = {
    "swift": "swift_attacks",
    "lightning": "lightning_attacks",
    "reckless": "reckless_charges",
    "two_weapons": "two_weapons",
}
_ONLY_WITH: dict[str, hooks.SheetFlag] = {"flying": "flying_charges", "double_tap": "double_taps"}
"""These words do nothing without their talent."""
_NEEDS_A_TALENT = (*_TRAINING, *_ONLY_WITH, "hated")


def lacks_talent(sheet: Sheet, manner: str) -> bool:
    """A sheet without a list of talents may have any that only allows a manner of attack."""
    if manner in _ONLY_WITH:
        return not sheet.flag(_ONLY_WITH[manner])
    if manner == "hated":
        return not sheet.trait("hatred")
    return manner in _TRAINING and "talents" in sheet.lists and not sheet.flag(_TRAINING[manner])


def remark_on_talents(work: Work[Sheet], attack: AttackPlan) -> None:
    """The attack is allowed all the same: the list may be incomplete."""
    tried = {attack.mode, *attack.words, *(["two_weapons"] if attack.beside and not attack.off_hand else ())}
    for manner in _NEEDS_A_TALENT:
        if manner in tried and lacks_talent(attack.attacker, manner):
            work.note(TalentLacking(manner))
