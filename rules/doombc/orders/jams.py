"""This is the order of `/weapon clear`."""

from msgspec.structs import replace

from rules.doombc.attack.steps import JamTried
from rules.doombc.character import skills
from rules.doombc.character.sheet import Sheet, Skill
from rules.doombc.checks import d100
from rules.errors import Refusal
from rules.figures import total
from rules.orders import WeaponOrder
from rules.parsing.scanner import Vocabulary
from rules.work import Work

_WEAPONSMITH = Vocabulary(
    {"weaponsmith": ["gunsmith", "rusznikarz", "rusznikarstwo", "zbrojmistrz", "оружейник", "оружейное дело"]}
)


def _is_a_weaponsmith(skill: Skill) -> bool:
    names = (name.strip() for part in skill.speciality.split(",") for name in part.split("/"))
    return skill.name == "trade" and not skill.own_words and any(map(_WEAPONSMITH.get, names))


def _best_skill(sheet: Sheet) -> Skill:
    """Both skills are tested on Intelligence, so the higher rank is the better one."""
    usable = [Skill("tech_use"), *filter(_is_a_weaponsmith, sheet.skills)]
    return max(usable, key=lambda skill: total(skills.figures(sheet, skill)))


class ClearJam(WeaponOrder, frozen=True, tag="weapon clear"):
    """Without a weapon, it is the last one used if that is jammed, and otherwise the first that is."""

    needs_to_act = True
    telling = ("roll",)
    roll: int | None = None

    @property
    def is_for_one(self) -> bool:
        return self.roll is not None

    def carry_out_with(self, work: Work[Sheet], place: int | None) -> None:
        weapons = list(work.sheet.weapons)
        jammed = [index for index, gear in enumerate(weapons) if gear.jammed]
        if not jammed:
            raise Refusal("nothing-jammed")
        if place is None:
            place = work.sheet.last_weapon if work.sheet.last_weapon in jammed else jammed[0]
        if place not in jammed:
            raise Refusal("not-jammed")
        skill = _best_skill(work.sheet)
        figures = skills.figures(work.sheet, skill)
        characteristic = skills.CHARACTERISTIC_OF[skill.name]
        result = d100.roll_test(work, characteristic, figures, draw="clear jam", typed=self.roll, skill=skill)
        weapons[place] = replace(weapons[place], jammed=not result.passed)
        work.change(weapons=tuple(weapons))
        work.note(JamTried(weapons[place]))
