"""A power that is no attack stands among a sheet's traits with its test: `Dominate (power W-10 vs W+0, sustained)`."""

from functools import lru_cache
from typing import NamedTuple, cast

from rules import limits
from rules.doombc.character import skills
from rules.doombc.character.gear import english
from rules.doombc.character.sheet import Sheet
from rules.doombc.notation import words
from rules.errors import Refusal
from rules.orders import Characteristic
from rules.parsing.scanner import Scanner, Vocabulary

_CLAUSES = Vocabulary(
    {
        "vs": ["versus", "against", "przeciw", "kontra", "против"],
        "sustained": ["sustain", "podtrzymywana", "поддерживаемая"],
    }
)


class PowerTest(NamedTuple):
    characteristic: Characteristic
    modifier: int = 0
    skill: str = ""
    """This is the key of the skill that is tested, if it is not the bare characteristic."""

    def __str__(self) -> str:
        return f"{english(self.skill) if self.skill else self.characteristic}{self.modifier:+}"


class KnownPower(NamedTuple):
    name: str
    test: PowerTest
    resisted_by: PowerTest | None = None
    sustained: bool = False

    def __str__(self) -> str:
        """The name is cut, if the whole would be too long for a trait."""
        versus = f" vs {self.resisted_by}" if self.resisted_by else ""
        brackets = f" (power {self.test}{versus}{' sustained' if self.sustained else ''})"
        return self.name[: limits.NAME - len(brackets)].strip() + brackets


def _scan_test(line: Scanner) -> PowerTest | None:
    line.more()
    skill = line.word(words.SKILLS)
    characteristic = skills.CHARACTERISTIC_OF[skill] if skill else line.word(words.CHARACTERISTICS)
    if characteristic is None:
        return None
    modifier = line.take(r"[+-] ?[0-9]+")
    return PowerTest(cast(Characteristic, characteristic), limits.number(modifier[0]) if modifier else 0, skill or "")


def read_test(text: str) -> PowerTest:
    line = Scanner(text)
    test = _scan_test(line)
    if test is None or line.more():
        raise Refusal("power-test-unread", text=text)
    return test


@lru_cache(maxsize=1024)
def known_power(trait: str) -> KnownPower | None:
    """Return the power that a kept name stands for, if it stands for one."""
    name, _, brackets = trait.rpartition("(")
    if not (name.strip() and brackets.endswith(")")):
        return None
    try:
        return _power_in(name.strip(), Scanner(brackets.removesuffix(")")))
    except Refusal:  # such as a number that is too large
        return None


def _power_in(name: str, line: Scanner) -> KnownPower | None:
    test = _scan_test(line) if line.more() and line.word(words.POWER) else None
    if test is None:
        return None
    power = KnownPower(name, test)
    while line.more():
        clause = line.word(_CLAUSES)
        if clause == "sustained":
            power = power._replace(sustained=True)
        elif clause == "vs" and (resisted_by := _scan_test(line)):
            power = power._replace(resisted_by=resisted_by)
        else:
            return None
    return power


def known_powers(sheet: Sheet) -> list[KnownPower]:
    return list(filter(None, map(known_power, (*sheet.other_traits, *sheet.other_talents))))
