"""`/test` rolls a characteristic, a skill, or a skill on another characteristic."""

import re
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from rules.doombc.attack import reactions, to_hit
from rules.doombc.character import skills
from rules.doombc.character.sheet import Sheet, Skill
from rules.doombc.checks import circumstances, d100, opposed
from rules.doombc.checks.steps import Tested
from rules.doombc.infamy import pool
from rules.doombc.notation import words
from rules.effects.steps import Opposed
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.parsing.scanner import nearest
from rules.parsing.text import clean, fold
from rules.work import Work

if TYPE_CHECKING:
    from rules.doombc.orders.checks import RollTest
    from rules.orders import Characteristic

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


def roll(work: Work[Sheet], order: "RollTest", draw: str = "test", facts: tuple[str, ...] = ()) -> Tested:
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
    about += tuple(task for task in circumstances.TASKS if task in situation)
    about += tuple(word for word in circumstances.KINDS_OF_WORK if word in situation)
    if skill and skill.name == "stealth":
        about += (skill.name,)
    granted = "khorne" in situation
    if granted and characteristic not in ("WS", "BS"):
        raise Refusal("situation-unusable", word=Term("situation", "khorne"))
    pool.pay_before_rolling(work, situation)
    return d100.roll_test(
        work,
        characteristic,
        figures,
        draw=draw,
        purpose=purpose,
        typed=order.roll,
        about=(*about, *facts),
        skill=skill,
        granted=granted,
    )


def _other_sides(order: "RollTest") -> "RollTest":
    """Return the opponent's test: the same one, unless `against` names another, perhaps with a modifier."""
    theirs = replace(order, modifier=0, roll=None, situation=None)
    found = re.fullmatch(r"(.*?) ?([+-] ?[0-9]{1,4})?", clean(order.against or ""), re.DOTALL)
    assert found is not None
    name, modifier = found.groups()
    theirs = replace(theirs, modifier=int(modifier.replace(" ", "")) if modifier else 0)
    if not name:
        return theirs
    if characteristic := words.CHARACTERISTICS.get(name):
        return replace(theirs, characteristic=cast("Characteristic", characteristic), skill=None)
    return replace(theirs, characteristic=None, skill=name)


def roll_against(work: Work[Sheet], other: Work[Sheet], order: "RollTest") -> None:
    """Roll both sides of an opposed test, and note the verdict among the winner's steps."""
    own = opposed.result_of(work.sheet, roll(work, order, facts=("opposed",)))
    theirs = opposed.result_of(
        other.sheet, roll(other, _other_sides(order), "resisting test", ("opposed", "resisting"))
    )
    verdict = opposed.verdict(own, theirs)
    (work if verdict.won else other).note(Opposed(True, verdict.margin))


def names(sheet: Sheet | None) -> list[Term | str | tuple[Term, str]]:
    held: list[Term | str | tuple[Term, str]] = []
    for each in sheet.skills if sheet else ():
        term = Term("skill", each.name)
        held.append(each.name if each.own_words else (term, each.speciality) if each.speciality else term)
    return list(dict.fromkeys([*held, *(Term("skill", key) for key in words.SKILLS.keys)]))
