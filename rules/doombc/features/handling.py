"""Qualities that change how a weapon is aimed and how often it hits."""

from rules.doombc.attack import Attack, Success
from rules.doombc.contexts import Blow
from rules.doombc.feature import ANY_AMOUNT, POSITIVE, Example, quality
from rules.doombc.hooks import (
    AREA,
    COVER,
    EXTRA_DICE,
    HITS,
    NO_EXTREME_ON_EXTRA_DICE,
    NO_WEAK_SPOTS,
    RELIABILITY,
    TO_EVADE,
    TO_HIT,
    UNAIMED,
)
from rules.orders import Situation


def _sniping(attack: Attack) -> bool:
    return bool(attack.situation.aim) and attack.mode == "standard" and not attack.melee


def _sniper_dice(success: Success) -> int:
    return 2 if success.degrees >= 5 else 1


def _close(attack: Attack) -> bool:
    return attack.close


def _cover_against_blast(blow: Blow, cover: int, rating: int) -> int:
    if blow.line.type != "X":
        return 2 * cover
    return 4 * cover if blow.line.subtype == "Fr" else 3 * cover


quality(
    "accurate",
    TO_HIT.add(lambda attack: attack.aim_bonus, when=_sniping),
    EXTRA_DICE.add(_sniper_dice, when=lambda success: _sniping(success.attack) and success.degrees >= 3),
    NO_EXTREME_ON_EXTRA_DICE.yes(),
    words="celna, celny, меткое, меткий, меткая",
    example=Example("90m S/-/- 2 Accurate", situation=Situation(aim="half", called="torso")),
)
quality(
    "scatter",
    TO_HIT.add(10, when=_close),
    TO_EVADE.add(-20, when=_close),
    EXTRA_DICE.add(1, when=lambda success: success.attack.situation.range == "point_blank"),
    words="rozrzut, разброс",
    example=Example("30m S/-/- 2 Scatter", situation=Situation(range="point_blank", called="torso")),
)
quality(
    "storm",
    HITS.change(lambda _, hits, rating: hits * rating, when=lambda success: success.attack.burst),
    rating=POSITIVE,
    words="szturmowa, штурмовое",
    example=Example("50m S/2/- 5 Storm(2)", situation=Situation(mode="semi")),
)
quality(
    "spray",
    AREA.yes(),
    UNAIMED.yes(),
    COVER.set(0),
    words="strumień, распыление",
    example=Example("20m S/-/- 1d3+4 Spray", situation=Situation(cover=2)),
)
quality(
    "blast",
    AREA.yes(),
    COVER.change(_cover_against_blast),
    rating=ANY_AMOUNT,
    words="wybuch, взрыв",
    example=Example("grenade 1d4+8 X Blast(3)", situation=Situation(cover=2)),
)
quality(
    "precise",
    TO_HIT.add(20, when=lambda attack: attack.situation.weak_spot),
    words="precyzyjna, precyzyjny, точное, точный, точная",
    example=Example("melee 5 Precise", situation=Situation(weak_spot="eye")),
)
quality(
    "imprecise",
    NO_WEAK_SPOTS.yes(),
    words="nieprecyzyjna, неточное",
    example=Example("melee 5 Imprecise", situation=Situation(weak_spot="eye")),
)
quality(
    "reliable",
    RELIABILITY.add(1),
    words="niezawodna, niezawodny, надёжное, надёжный, надёжная",
    example=Example("30m S/-/- 5 Reliable"),
)
quality(
    "unreliable",
    RELIABILITY.add(-1),
    words="zawodna, zawodny, ненадёжное, ненадёжный, ненадёжная",
    example=Example("30m S/-/- 5 Unreliable", attacker="BS 90"),
)
