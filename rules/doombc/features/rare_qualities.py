"""These rarer qualities act after a hit, and after those of `after_hit.py`."""

from collections.abc import Iterator

from rules.doombc.attack.steps import Burst
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import split_rating
from rules.doombc.character.sheet import LOCATIONS
from rules.doombc.checks import d100
from rules.doombc.contexts import Parrying
from rules.doombc.damage import soak
from rules.doombc.damage.hit import PER_RATING, Hit
from rules.doombc.damage.stages import Afflict, Harm, RolledHarm, SoakedHarm, Stage
from rules.doombc.effects import engine, haywire, qualities
from rules.doombc.effects.steps import Spared, Triggered
from rules.doombc.feature import ANY_AMOUNT, SIGNED, Example, Rating, quality
from rules.doombc.features.after_hit import breached, fails_to_break_free
from rules.doombc.hooks import AFTER_HIT, LINE, PARRIED
from rules.effects import Consequence, Effect
from rules.figures import Figure
from rules.nearby import Nearby

_TOO_LARGE_FOR_GRAV = 4
_GRAV_PER_SIZE = -20
_GRAV_PER_AP = -3
_LEGS = ("right_leg", "left_leg")
_DEFLAGRATES_FROM = 7
_LEAST_AP_THAT_BURSTS = 2
_NET_ROWS_HIGHER = 2
_HALLUCINATIONS = tuple(
    f"hallucination_{each}"
    for each in ("insects", "hands", "phantoms", "ghost", "flight", "enemies", "dying", "rage", "tiny", "worm")
)
_CHALLENGED = Effect(kind="challenged", turns=1)


def _grav_hit(hit: Hit, rating: str) -> Iterator[Stage]:
    sheet = hit.sheet
    size = sheet.trait("size")
    if size >= _TOO_LARGE_FOR_GRAV:
        hit.work.note(Spared("prone", "immune"))
        return
    weight = Figure("grav", _GRAV_PER_SIZE * size + _GRAV_PER_AP * soak.armour_points(sheet, "torso"))
    result = d100.roll_test(hit.work, "S", [weight], draw="grav", about=("prone",))
    if result.passed:
        return
    location = "torso" if sheet.under.has("on_ground") else _LEGS[hit.work.dice.roll(len(_LEGS), "grav leg") - 1]
    yield Afflict(Effect(kind="prone"))
    yield Afflict(Effect(kind="helpless", rounds=1))
    yield SoakedHarm(f"1d10+{result.degrees} I(Cr)", location, draw="grav")


quality(
    "grav",
    AFTER_HIT.do(_grav_hit),
    rating=ANY_AMOUNT,
    reads={"S", "prone", "on_ground"},
    words="grawitacyjna, grawitacyjny, грав",
    example=Example("1 Grav", target="S 90 AP 2"),
)


def _haywire_hit(hit: Hit, rating: str) -> Iterator[Stage]:
    radius, dice = split_rating(rating)
    strength = hit.work.amount(dice or haywire.USUAL_STRENGTH, "haywire")
    if strength < haywire.WEAK:
        return
    if metres := hit.work.amount(radius or "0", "haywire radius"):
        hit.work.note(Nearby((Consequence("haywire_field", amount=str(strength)),), metres))
    yield Afflict(Effect(kind="haywire", level=strength))
    if strength >= haywire.STORM:
        haywire.jam_guns(hit.work)
        if hit.sheet.trait("machine"):
            yield RolledHarm(haywire.STORM_DAMAGE, "E", "torso", draw="haywire damage")


quality(
    "haywire",
    AFTER_HIT.do(_haywire_hit),
    rating=Rating(dice=True, then_dice=True),
    reads={"haywire"},
    words="emp, zakłócająca, zakłócający, эми",
    example=Example("1 Haywire(0, 1d2*7)", target="Machine(1)"),
)


def _deflagrate(hit: Hit, rating: str) -> Iterator[Stage]:
    size = hit.work.amount(rating or "0", "deflagrate")
    if not size:
        return
    if soak.armour_points(hit.sheet, hit.location) < _LEAST_AP_THAT_BURSTS:
        yield Harm(size, "E", hit.location)
    else:
        fragments = Strike(line=f"1d10+{size} X(Fr)", locations=("torso",), evadable=True, meets_cover=True, minor=True)
        hit.work.note(Burst((), size, fragments))


quality(
    "deflagrate",
    LINE["high_from"].set(_DEFLAGRATES_FROM),
    AFTER_HIT.do(_deflagrate, when=lambda impact: impact.high_die),
    rating=ANY_AMOUNT,
    words="wypalająca, wypalający, выгорание",
    example=Example("1d10 Deflagrate(3)"),
)


def _cause_hallucination(hit: Hit, rating: str) -> Iterator[Stage]:
    if degrees := hit.fails("T", rating, against="hallucinating", draw="hallucinogenic"):
        kind = _HALLUCINATIONS[hit.work.amount(f"1d{len(_HALLUCINATIONS)}", "hallucination") - 1]
        yield Afflict(Effect(kind=kind, rounds=degrees))
        if kind == _HALLUCINATIONS[0]:
            yield Afflict(Effect(kind="prone"))


quality(
    "hallucinogenic",
    AFTER_HIT.do(_cause_hallucination),
    rating=SIGNED,
    reads={"T"},
    leaves={*_HALLUCINATIONS, "prone"},
    words="halucynogenna, halucynogenny, галлюциногенное",
    example=Example("1 Hallucinogenic(3)"),
)


def _net(hit: Hit, rating: str) -> Iterator[Stage]:
    """A net that cuts again calls for no test, and only frays the armour."""
    if hit.strike.source != qualities.NETTED:
        degrees = fails_to_break_free(hit, rating)
        if not degrees:
            return
        level = max(0, int(rating or 0))
        yield Afflict(Effect(kind=qualities.NETTED, level=level, until="freed"))
        at_a_joint = qualities.finds_a_joint(hit.work, level, "net joint")
        yield SoakedHarm(qualities.cut_of_a_net(level, degrees), hit.location, draw="net", at_a_joint=at_a_joint)
    if any(soak.armour_points(hit.sheet, location) for location in LOCATIONS):
        yield Afflict(Effect(kind="frayed", level=1))


quality(
    "monofilament",
    AFTER_HIT.do(_net),
    LINE["rows_higher"].add(_NET_ROWS_HIGHER),
    rating=SIGNED,
    reads={"A", "S", "frayed"},
    words="monowłókno, моносеть",
    example=Example("1 Monofilament(1)", target="A 90 AP 3"),
)


def _bane_damage(hit: Hit, rating: str) -> Iterator[Stage]:
    if degrees := hit.fails("T", rating, against="bane", draw="bane"):
        yield Harm(degrees, "C", "torso")


quality(
    "bane",
    AFTER_HIT.do(_bane_damage, when=breached),
    rating=SIGNED,
    reads={"T"},
    words="zguba, погибель",
    example=Example("1d2+3 Bane(1)", target="AP 2"),
)


def _challenge(hit: Hit, rating: str) -> Iterator[Stage]:
    if hit.fails("W", _as_number(hit, rating), against="challenged", draw="challenge"):
        yield Afflict(_CHALLENGED)


def _as_number(event: Hit | Parrying, rating: str) -> str:
    return str(event.work.amount(rating or "0", "challenge rating"))


def _challenge_the_parrier(parrying: Parrying, _: str) -> None:
    work = parrying.work
    rating = parrying.parried.qualities["challenge"]
    work.note(Triggered(quality="challenge", rating=rating))
    penalty = PER_RATING * int(_as_number(parrying, rating))
    if not d100.roll_test(work, "W", penalty, draw="parried challenge", about=("challenged",)).passed:
        engine.afflict(work, _CHALLENGED)


quality(
    "challenge",
    AFTER_HIT.do(_challenge),
    PARRIED.do(_challenge_the_parrier, when=lambda parrying: parrying.parried.has("challenge")),
    rating=ANY_AMOUNT,
    reads={"W"},
    leaves={"challenged"},
    words="wyzwanie, вызов",
    example=Example("1d4+2 Challenge(1)"),
)


def _cause_dreaming(hit: Hit, rating: str) -> Iterator[Stage]:
    if hit.fails("W", rating, against="dreaming", draw="dreaming"):
        yield Afflict(Effect(kind="dreaming", level=max(0, int(rating or 0))))


quality(
    "dreaming",
    AFTER_HIT.do(_cause_dreaming, when=breached),
    rating=SIGNED,
    reads={"W"},
    leaves={"dreaming"},
    words="senna, senny, сновидение",
    example=Example("1d4+2 Dreaming(1)", target="AP 2"),
)
