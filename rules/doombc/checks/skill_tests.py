"""`/test`: a characteristic, a skill, or a skill on another characteristic."""

import re
from typing import TYPE_CHECKING

from rules.doombc.attack import reactions, to_hit
from rules.doombc.character import skills
from rules.doombc.character.sheet import Sheet, Skill
from rules.doombc.checks import circumstances, d100
from rules.doombc.infamy import pool
from rules.doombc.notation import words
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.parsing.scanner import nearest
from rules.parsing.text import clean, fold
from rules.work import Work

if TYPE_CHECKING:
    from rules.doombc.orders.checks import RollTest

_NEEDS_TRAINING = "forbidden_lore"


def _skill_named(sheet: Sheet, text: str) -> Skill:
    """The text may end in a rank, as autocomplete shows it."""
    written = re.sub(r" ?[+-] ?[0-9]+$", "", clean(text))
    own = {fold(each.name): each for each in sheet.skills if each.own_words}
    if fold(written) in own:
        return own[fold(written)]
    name, _, speciality = written.partition("(")
    if key := words.SKILLS.get(name.strip()):
        return Skill(key, speciality=speciality.strip(" )"))
    near = nearest(name.strip(), words.SKILLS.spellings | {folded: each.name for folded, each in own.items()})
    raise Refusal("name-near", name=text, suggestion=near) if near else Refusal("skill-unknown", name=text)


def roll(work: Work[Sheet], order: "RollTest") -> None:
    sheet = work.sheet
    situation = circumstances.read(order.situation)
    circumstances.require_among(situation, circumstances.OF_A_TEST)
    figures = [Figure("boost", to_hit.BOOST * situation.get("boost", 0)), Figure("", order.modifier)]
    characteristic = order.characteristic
    skill = None
    purpose = ""
    if order.skill is not None:
        wanted = _skill_named(sheet, order.skill)
        skill = skills.held(sheet, wanted)
        if skill is None and wanted.name == _NEEDS_TRAINING:
            raise Refusal("skill-needs-training", skill=Term("skill", wanted.name))
        skill = skill or wanted
        characteristic = characteristic or (None if skill.own_words else skills.CHARACTERISTIC_OF[skill.name])
        purpose = skill.name if skill.name in skills.KEPT_WITHOUT_A_LIST else ""
        figures[:0] = (
            reactions.figures(sheet, purpose) if purpose in ("dodge", "parry") else skills.figures(sheet, skill)
        )
    if characteristic is None:
        raise Refusal("skill-needs-characteristic", name=skill.name) if skill else Refusal("test-of-what")
    about = tuple(threat for word, threat in circumstances.THREATS.items() if word in situation)
    granted = "khorne" in situation
    if granted and characteristic not in ("WS", "BS"):
        raise Refusal("situation-unusable", word=Term("situation", "khorne"))
    pool.pay_before_rolling(work, situation)
    d100.roll_test(
        work,
        characteristic,
        figures,
        draw="test",
        purpose=purpose,
        typed=order.roll,
        about=about,
        skill=skill,
        granted=granted,
    )


def names(sheet: Sheet | None) -> list[Term | str | tuple[Term, str]]:
    held: list[Term | str | tuple[Term, str]] = []
    for each in sheet.skills if sheet else ():
        term = Term("skill", each.name)
        held.append(each.name if each.own_words else (term, each.speciality) if each.speciality else term)
    return list(dict.fromkeys([*held, *(Term("skill", key) for key in words.SKILLS.keys)]))
