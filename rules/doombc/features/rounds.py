"""These special rounds change a gun's damage line."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.gear import DamageLine
from rules.doombc.feature import Example, Rule, special_round
from rules.doombc.features.clauses import modifier
from rules.doombc.hooks import (
    LINE_USED,
)
from rules.doombc.notation import read_damage
from rules.orders import Situation


def _gaining(line: DamageLine, qualities: Mapping[str, str]) -> DamageLine:
    """Of two ratings the higher counts. Dice that the weapon has stay."""
    gained = dict(line.qualities)
    for key, rating in qualities.items():
        own = gained.get(key, "")
        if not own or (own.lstrip("-").isdecimal() and rating and _is_better(key, int(rating), int(own))):
            gained[key] = rating
    return replace(line, qualities=gained)


def _is_better(quality: str, rating: int, own: int) -> bool:
    return rating < own if quality == "extreme" else rating > own


def _becomes(kind: str = "", gains: str = "", loses: str = "") -> Rule:
    def changed(attack: AttackPlan, rating: str) -> DamageLine:
        given = read_damage(f"0 {kind} {gains}")
        line = replace(
            attack.line, qualities={key: each for key, each in attack.line.qualities.items() if key != loses}
        )
        return _gaining(replace(line, type=given.type, subtype=given.subtype) if kind else line, given.qualities)

    return LINE_USED.do(changed)


def _round(key: str, *rules: Rule, words: str) -> None:
    example = Example("30m S/-/- 7 I Scatter", target="AP 2", round=key, situation=Situation(modifier=-30))
    special_round(key, *rules, words=words, example=example)


_round("barb", _becomes(gains="Crippling(1)"), words="kolec, шип")
_round("tox", _becomes(gains="Toxic(2)"), words="toksyczne, токс")
_round("manstopper", modifier("Pen", 3), words="obalające, останавливатель")
_round("dumdum", modifier("damage", 2), _becomes(gains="Crippling(1), Primitive, Tearing"), words="dum-dum, думдум")
_round("inferno", _becomes("E(Fl)", gains="Flame", loses="scatter"), words="инферно")
_round("dragonfire", _becomes("E(Fl)", gains="Flame, Flush"), words="smoczy ogień, драконий огонь")
_round("slug", modifier("damage", 2), _becomes(loses="scatter"), words="breneka, пуля")
_round(
    "flechettes", modifier("Pen", 2), modifier("reliability", -1), _becomes("R"), words="strzałki, флешеты, flechette"
)
_round(
    "amputator",
    modifier("damage", 3),
    modifier("Pen", 2),
    _becomes("X", gains="Tearing", loses="scatter"),
    words="ампутатор",
)
_round("kraken", modifier("Pen", 4), words="кракен")
_round("vengeance", modifier("Pen", 8), _becomes("E", gains="Felling(2), Overheats"), words="zemsta, месть")
_round(
    "metal_storm",
    modifier("damage", -2),
    modifier("Pen", -2),
    _becomes("X(Fr)", gains="Blast(2)"),
    words="metalowa burza, метал шторм",
)
_round(
    "hellfire",
    _becomes("C"),
    _becomes(gains="Extreme(9), Toxic(3), ignores natural armour")._replace(
        when=lambda attack: not attack.target.trait("not_living")
    ),
    words="piekielny ogień, адский огонь",
)
