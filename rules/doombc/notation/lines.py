"""Damage lines and weapon rows."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from msgspec.structs import replace

from rules import limits
from rules.dice import Expression, parse
from rules.dice.notation import BONUS, POOL
from rules.dice.tree import Negated
from rules.doombc.character import skills
from rules.doombc.character.gear import DamageLine, Power, Reach, Weapon
from rules.doombc.character.shield import Shield
from rules.doombc.notation import words
from rules.doombc.notation.armour import GEAR_WORDS
from rules.doombc.notation.craftsmanship import with_grade_applied
from rules.doombc.notation.gun_names import with_listed_class
from rules.doombc.notation.line_parts import WITH_PR, number_or_dash, scan_rated_word, scan_type
from rules.doombc.notation.shields import scan_shield
from rules.effects import inflicting
from rules.errors import Refusal, Term
from rules.orders import Characteristic, DamageType
from rules.parsing.scanner import Scanner, nearest
from rules.parsing.text import label, spelling

_TERM = rf"[-+( ]*(?:{POOL}|(?:{BONUS}|pr)(?![^\W\d])|[0-9]+)(?: ?\))*"
_DICE = re.compile(rf"{_TERM}(?: ?(?:[-+*/]|x(?= ?pr(?![^\W\d]))){_TERM})*")
_PR_DICE = re.compile(r"pr ?(?=[dkд][0-9])")
"""This matches the count in `PRd10`."""
_UNKNOWN_WORD = r"[^\W\d](?:[^\W\d]|['-](?=[^\W\d]))*"
_UNKNOWN_RATING = r"(?:\((?:[^()]|\([^()]*\))*\)|:? ?[0-9]+(?:/[0-9]+)?(?![^ ,;|.]))"
_QUOTED = r'"[^"]+"'
_TIME = GEAR_WORDS["reloading"].pattern_of("time")
_RELOAD = rf"(?:{words.UPKEEP.pattern_of('reload')}|{GEAR_WORDS['reloading'].pattern_of('reload')})"
RELOAD = re.compile(rf"{_RELOAD}\.?:? ?(?:(?:[0-9]+(?:/2)?|½)(?: ?{_TIME})*|{_TIME}(?: {_TIME})*)(?![^ ,;|.])")
"""This matches `Rld Full`, `Rld 2 Full` or `Reload: Half`."""
_METRES = re.compile(r"([0-9]+) ?m(?![^\W\d])\.?|([0-9]+)(?=[ ,;|]+[s1-] ?/)")
# `S.b*3` and `1/2/3` are also sums, so they are a range and a rate only with damage still to come.
_NEXT_CELL = r"[ ,;|]+(?:[0-9]|[dkд] ?[0-9]|[sco-] ?/|-[ ,;|]+[0-9]*[dkд][0-9])"
_BY_STRENGTH = r"s ?\.? ?b ?[*x] ?[0-9]+"
_THROW = re.compile(rf"{_BY_STRENGTH}(?: ?m(?![^\W\d])|(?={_NEXT_CELL}))|\( ?{_BY_STRENGTH} ?m? ?\)(?={_NEXT_CELL})")
_RATE = re.compile(rf"([sco-]|1(?=(?: ?/ ?(?:[0-9]+|-)){{2}}{_NEXT_CELL})) ?/ ?([0-9]+|-) ?/ ?([0-9]+|-)")
_EMPTY_CELLS = re.compile(r"(?:-[ ,;|]+)*")


def _dice(line: Scanner, in_row: bool) -> Expression:
    found = line.take(_DICE)
    if found is None:
        raise line.refusal("damage-missing")
    if line.take(r"[.,][0-9]"):
        raise line.refusal_at(found.end(), "dice-unreadable")
    # `1d10+6 X 4` is how the book prints explosive damage with Pen 4. `1d10x2` is how people multiply.
    if times := re.match(r" ?x ?[0-9]", line.shape[line.at :]):
        as_printed = times[0].startswith(" x ") and (in_row or line.text[line.at + 1].isupper())
        if not as_printed:
            raise line.refusal("times-or-type")
    dice = parse(line.text[found.start() : found.end()], limits.SPELT_OUT)
    if isinstance(dice.root, Negated):
        raise Refusal("amount-negative", amount=str(dice))
    return dice


@dataclass
class _Beside:
    """What a weapon's row has among its qualities, and a damage line does not keep."""

    reach: list[str]
    keeps_unknown: bool = False
    gives_up: bool = False
    """The first unknown word ends the reading, without the costly search for what it may have meant."""
    melee_type: str = ""
    takes_melee_type: bool = True
    """On a gun, a word such as `Bayonet` is only a remark."""
    shield: Shield | None = None
    balances: set[int] = field(default_factory=set)
    others: list[str] = field(default_factory=list)


_IN_A_LINE = (words.QUALITIES, words.KEPT_QUALITIES, words.LINE, words.REACH, words.TYPES)


def _unknown_quality(line: Scanner) -> str:
    """Words up to a separator or the next known one. One typo from a known one is refused."""
    if found := line.take(_QUOTED):
        return line.text[found.start() : found.end()]
    start = line.at
    line.take(_UNKNOWN_WORD)
    known = (RELOAD, inflicting.TYPED, *(each.pattern for each in _IN_A_LINE[:3]))
    while not any(each.match(line.shape, line.at + 1) for each in known) and line.take(_UNKNOWN_WORD):
        pass
    name = line.text[start : line.at].strip()
    if len(name) < 3:
        line.at = start
        raise line.unknown(*_IN_A_LINE)
    spellings = {folded: word for each in (*_IN_A_LINE, words.SUBTYPES) for folded, word in each.spellings.items()}
    near = nearest(name, spellings, typos=1) or nearest(name.split()[0], spellings, typos=1 if len(name) < 12 else 0)
    if near and name.lower() != "balanced":  # other editions' quality, which is no slip for Balance
        raise line.refusal_at(start, "word-misspelt", word=name, suggestion=near, hint=Term("hint", "quotes"))
    line.take(_UNKNOWN_RATING)
    return line.text[start : line.at].strip()


def _melee_type(line: Scanner, beside: _Beside) -> bool:
    """Read a type among the qualities. One that begins a longer name, as in `Shield Breaker`, is none."""
    start = line.at
    key = line.word(words.MELEE_TYPES) if beside.takes_melee_type and not beside.melee_type else None
    rest = line.shape[line.at :].lstrip()
    if key and (rest[:1] in ",;|." or any(each.pattern.match(rest) for each in _IN_A_LINE)):
        beside.melee_type = key
        return True
    line.at = start
    return False


def _line_word(line: Scanner, word: str, pens: set[int | str], beside: _Beside) -> None:
    line.take(r"\.(?=:? ?[0-9])")  # The word may be cut short, as in `Pen. 2`.
    if word == "pen":
        by_pr = line.take(rf"[:=]? ?({WITH_PR})")
        pens.add(str(parse(by_pr[1])) if by_pr else line.count("Pen"))
    elif word == "balance":
        start = line.at
        beside.balances.add(line.number("Bl"))
        if len(beside.balances) > 1 or not beside.balances <= {-2, -1, 0, 1, 2}:
            raise line.refusal_at(start, "balance-impossible")


def _damage(line: Scanner, beside: _Beside, in_row: bool) -> DamageLine:
    """Read the dice, and then everything else in any order."""
    by_pr = bool(line.take(_PR_DICE))
    dice = _dice(line, in_row)
    kinds: set[tuple[DamageType, str]] = set()
    pens: set[int | str] = set()
    qualities: dict[str, str] = {}
    inflicts: dict[str, str] = {}
    after_type = False
    while line.more():
        if after_type and re.match("-? ?[0-9]", line.shape[line.at :]):
            _line_word(line, "pen", pens, beside)
        elif after_type and line.take("-"):
            pens.add(0)
        elif pens and line.take("-$"):  # a row's empty cell of qualities
            pass
        elif beside.keeps_unknown and beside.takes_melee_type and (shield := scan_shield(line)):
            beside.shield = shield
        elif inflicted := inflicting.scan(line):
            inflicts.setdefault(spelling(inflicted), inflicted)
        elif word := line.word(words.LINE):
            _line_word(line, word, pens, beside)
        elif beside.keeps_unknown and (reload := line.take(RELOAD)):
            beside.others.append(line.text[reload.start() : reload.end()])
        elif scan_rated_word(line, qualities, "quality", words.QUALITIES, words.KEPT_QUALITIES):
            pass
        elif word := line.word(words.REACH):
            beside.reach.append(word)
        elif kind := scan_type(line):
            kinds.add(kind)
            kinds -= {(parent, "") for parent, subtype in kinds if subtype}  # `E fire` is E(Fl)
        elif _melee_type(line, beside):
            pass
        elif beside.gives_up:
            raise line.refusal("word-unknown", word=line.text[line.at :])
        elif beside.keeps_unknown:
            beside.others.append(_unknown_quality(line))
            limits.at_most("name", len(beside.others[-1]), limits.NAME)
        else:
            raise line.unknown(*_IN_A_LINE)
        after_type = bool(kinds) and not (pens or qualities or inflicts or beside.others or beside.balances)
        if len(kinds) > 1 or len(pens) > 1:
            raise line.refusal(
                "said-twice", word="Pen" if len(pens) > 1 else "/".join(sorted(b or a for a, b in kinds))
            )
    if beside.melee_type:
        qualities = {beside.melee_type: "", **qualities}
    qualities = with_grade_applied(qualities)
    pen = next(iter(pens), 0)
    (damage_type, subtype) = next(iter(kinds), ("I", ""))
    names = tuple(inflicts.values())
    if isinstance(pen, str):
        return DamageLine(dice, damage_type, subtype, 0, qualities, pen, by_pr, names)
    return DamageLine(dice, damage_type, subtype, pen, qualities, dice_by_pr=by_pr, inflicts=names)


class _Profile(NamedTuple):
    """This is what stands before the dice in a weapon row."""

    reach: list[str]
    metres: int | None = None
    rate: re.Match[str] | None = None
    power: Power | None = None
    melee_type: str = ""

    def beside(self, keeps_unknown: bool) -> _Beside:
        in_the_hand = self.metres is None and set(self.reach) <= {"melee"}
        return _Beside(self.reach, keeps_unknown, melee_type=self.melee_type, takes_melee_type=in_the_hand)


def _power(line: Scanner) -> Power | None:
    start = line.at
    if (
        line.word(words.POWER)
        and line.more()
        and (tested := line.word(words.SKILLS) or line.word(words.CHARACTERISTICS))
    ):
        skill = tested if tested in skills.CHARACTERISTIC_OF else ""
        characteristic = skills.CHARACTERISTIC_OF[skill] if skill else tested
        modifier = line.take(r"[+-] ?[0-9]+(?![0-9]|[dkд][0-9])")
        line.more()
        form = cast(Literal["bolt", "barrage", "storm"], line.word(words.POWER_FORMS) or "bolt")
        line.more()
        return Power(cast(Characteristic, characteristic), limits.number(modifier[0]) if modifier else 0, form, skill)
    line.at = start
    return None


def _profile(line: Scanner) -> _Profile:
    if power := _power(line):
        return _Profile(["power"], power=power)
    reach = [word] if (word := line.word(words.REACH)) else []
    line.more()
    melee_type = line.word(words.MELEE_TYPES) if reach == ["melee"] else None
    line.more()
    metres = line.take(_METRES)
    if not metres and line.take(_THROW) and not reach:
        reach.append("throw")
    line.more()
    rate = line.take(_RATE)
    line.more()
    if reach or rate:
        line.take(_EMPTY_CELLS)
    return _Profile(reach, limits.number(metres[1] or metres[2]) if metres else None, rate, melee_type=melee_type or "")


def _leading_name(line: Scanner) -> str:
    """A pasted row begins with the weapon's name: all that stands before its range, reach or dice."""
    starts = [0, *(gap.end() for gap in re.finditer(" ", line.shape))]
    for start in starts:
        line.at = start
        reach, metres, rate, *_ = _profile(line)
        # A word for reach with no dice after it is part of the name: `Grenade Launcher`.
        if metres is not None or rate or line.take(_PR_DICE) or line.take(_DICE if reach or start == 0 else POOL):
            line.at = start
            name = line.text[:start].strip(" :|,;-")
            return label(name) if name else ""
    line.at = 0
    return ""


def _damage_after_profile(text: str, keeps_unknown: bool) -> DamageLine:
    line = Scanner(text, limits.SPELT_OUT)
    profile = _profile(line)
    return _damage(line, profile.beside(keeps_unknown), in_row=bool(profile.reach or profile.rate))


@lru_cache(maxsize=2048)
def read_damage(text: str) -> DamageLine:
    """Read a damage line, or the damage of a weapon row without a name. A word that is not known is refused."""
    return _damage_after_profile(text, keeps_unknown=False)


@lru_cache(maxsize=2048)
def damage_of(text: str) -> DamageLine:
    """As `read_damage`, but also of a stored weapon whose line has words that are not known."""
    return _damage_after_profile(text, keeps_unknown=True)


@lru_cache(maxsize=2048)
def range_of(text: str) -> int:
    """In metres, or 0 for a line that gives none."""
    try:
        return read_weapon(text)[1].metres
    except Refusal:
        return 0


@lru_cache(maxsize=2048)
def is_power(text: str) -> bool:
    return _power(Scanner(text, limits.SPELT_OUT)) is not None


@lru_cache(maxsize=256)
def has_only_known_words(text: str) -> bool:
    """Return whether the text could follow a melee weapon's dice with no word left over."""
    try:
        _damage(Scanner(f"0, {text}"), _Beside(["melee"], keeps_unknown=True, gives_up=True), in_row=True)
    except Refusal:
        return False
    return True


def _by_throw(damage: DamageLine) -> Reach:
    """A range of `S.b*3` is printed both for grenades and for weapons that add S.b."""
    if damage.has("blast"):
        return "grenade"
    if damage.type not in ("I", "R"):
        raise Refusal("thrown-or-grenade")
    return "thrown"


_EARLY_ELDAR = re.compile(r'"(Eldar (?:Accurate|Precise|Razor Sharp))"')
_EARLY_DICE = re.compile(r'"(Toxic|Haywire)[ (](-?[0-9]+)/([0-9d+ -]+)\)?"')


def _with_early_qualities(damage: DamageLine, others: tuple[str, ...]) -> tuple[DamageLine, tuple[str, ...]]:
    """An earlier release's import kept these in quotes, spelt just so, since it could not carry them out."""
    left = list(others)
    for text in others:
        if found := _EARLY_ELDAR.fullmatch(text):
            quality = found[1]
        elif found := _EARLY_DICE.fullmatch(text):
            quality = f"{found[1]}({found[2]}, {found[3]})"
        else:
            continue
        with suppress(Refusal):
            damage = replace(damage, qualities=damage.qualities | read_damage(f"0 I {quality}").qualities)
            left.remove(text)
    return damage, tuple(left)


@lru_cache(maxsize=2048)
def read_weapon(text: str) -> tuple[str, Weapon]:
    """Return the name at the head of the row, if any, and the weapon."""
    line = Scanner(text)
    name = _leading_name(line)
    profile = _profile(line)
    reach, metres, rate, power, _ = profile
    beside = profile.beside(keeps_unknown=True)
    damage = _damage(line, beside, in_row=True)
    named = sorted(set(reach) - {"throw"})
    damage, others = _with_early_qualities(damage, tuple(dict.fromkeys(beside.others)))
    if len(named) > 1:
        raise line.refusal("words-clash", word=named[0], other=named[1])
    if named == ["melee"] and metres is not None:
        raise line.refusal("words-clash", word="melee", other=f"{metres}m")
    if beside.balances and named != ["melee"]:
        raise line.refusal("balance-impossible")
    if reach:
        kind = cast(Reach, named[0]) if named else _by_throw(damage)
        balance = next(iter(beside.balances), None)
        return name, Weapon(damage, kind, balance=balance, power=power, others=others, shield=beside.shield)
    if metres is None or rate is None:
        raise Refusal("weapon-reach-missing")
    weapon = Weapon(
        damage, "ranged", metres, rate[1] != "-", number_or_dash(rate[2]), number_or_dash(rate[3]), others=others
    )
    if not (weapon.single or weapon.semi or weapon.full):
        raise Refusal("weapon-reach-missing")
    return name, with_listed_class(weapon)


@lru_cache(maxsize=2048)
def standard_spelling(text: str) -> str:
    return str(read_damage(text))
