"""These qualities act once a hit's Wounds are lost, in the order in which they are declared."""

from collections.abc import Iterator

from rules.doombc.character.gear import split_rating
from rules.doombc.character.sheet import half_up
from rules.doombc.contexts import Impact
from rules.doombc.damage import poison, soak
from rules.doombc.damage.hit import Hit
from rules.doombc.damage.stages import Afflict, Harm, RolledHarm, Stage, Weaken
from rules.doombc.feature import AMOUNT, SIGNED, Example, Rating, quality
from rules.doombc.features.clauses import flag
from rules.doombc.hooks import (
    AFTER_HIT,
    HORDE_TOLL,
)
from rules.effects import Effect
from rules.orders import Characteristic


def breached(impact: Impact) -> bool:
    return impact.breached


def _wounded(impact: Impact) -> bool:
    return impact.wounded


def _concuss(hit: Hit, rating: str) -> Iterator[Stage]:
    if degrees := hit.fails("T", rating, against="stunned", draw="concussive"):
        yield Afflict(Effect(kind="stunned", rounds=degrees))
        if degrees >= hit.sheet.bonus("S"):
            yield Afflict(Effect(kind="prone"))


quality(
    "concussive",
    AFTER_HIT.do(_concuss),
    rating=SIGNED,
    reads={"T", "S"},
    leaves={"stunned", "prone"},
    words="ogłuszająca, ogłuszający, оглушающее, оглушающий, оглушающая",
    example=Example("1d4+2 Concussive(1)"),
)


def _ignite(hit: Hit, rating: str) -> Iterator[Stage]:
    if hit.fails("A", against="burning", draw="flame"):
        yield Afflict(Effect(kind="burning", dice=rating))


quality(
    "flame",
    AFTER_HIT.do(_ignite),
    HORDE_TOLL["first_hit"].do(lambda *_: "1"),
    flag("panics_hordes"),
    rating=Rating(lowest=1, dice=True),
    reads={"A"},
    leaves={"burning"},
    words="płomień, zapalająca, zapalający, огонь",
    example=Example("1d4+2 Flame"),
)


def _blind(hit: Hit, rating: str) -> Iterator[Stage]:
    if degrees := hit.fails("P", rating, against="blinded", draw="blinding"):
        yield Afflict(Effect(kind="blinded", rounds=half_up(degrees)))


quality(
    "blinding",
    AFTER_HIT.do(_blind),
    rating=SIGNED,
    reads={"P"},
    leaves={"blinded"},
    words="oślepiająca, ослепляющее",
    example=Example("1d4+2 Blinding(1)"),
)


def fails_to_break_free(hit: Hit, rating: str) -> int:
    better: Characteristic = "A" if hit.sheet.effective("A") >= hit.sheet.effective("S") else "S"
    return hit.fails(better, rating, against="helpless", draw="snare")


def ensnare(hit: Hit, rating: str) -> Iterator[Stage]:
    if fails_to_break_free(hit, rating):
        yield Afflict(Effect(kind="helpless", until="freed"))


quality(
    "snare",
    AFTER_HIT.do(ensnare),
    rating=SIGNED,
    reads={"A", "S"},
    leaves={"helpless"},
    words="pętająca, опутывающее, связывающее, силок",
    example=Example("1d4+2 Snare(1)"),
)


def _corrode(hit: Hit, rating: str) -> Iterator[Stage]:
    amount = hit.work.amount(rating, "corrosive")
    if eaten := min(amount, soak.armour_points(hit.sheet, hit.location)):
        yield Afflict(Effect(kind="corroded", part=hit.location, level=eaten))
    if amount > eaten:
        yield Harm(amount - eaten, "C", hit.location)


quality(
    "corrosive",
    AFTER_HIT.do(_corrode),
    rating=AMOUNT,
    words="żrąca, едкое, разъедающее",
    example=Example("1d2+4 Corrosive(1d4)", target="AP 2"),
)


def _shock(hit: Hit, rating: str) -> Iterator[Stage]:
    if degrees := hit.fails("T", against="stunned", draw="shocking"):
        yield Afflict(Effect(kind="stunned", rounds=degrees))


quality(
    "shocking",
    AFTER_HIT.do(_shock, when=breached),
    reads={"T"},
    leaves={"stunned"},
    words="porażająca, porażający, шоковое, шоковый, шоковая",
    example=Example("1d4+2 Shocking", target="AP 2"),
)


def _poison(hit: Hit, rating: str) -> Iterator[Stage]:
    strength, dice = split_rating(rating)
    if degrees := hit.fails("T", strength, against="poisoned", draw="toxic"):
        yield RolledHarm(poison.lessened(hit.sheet, dice or "1d10"), "C", "torso", draw="toxic damage")
        yield Afflict(Effect(kind="poisoned", rounds=half_up(degrees)))


quality(
    "toxic",
    AFTER_HIT.do(_poison, when=breached),
    rating=Rating(lowest=None, then_dice=True),
    reads={"T", "poison_die"},
    words="toksyczna, toksyczny, токсичное, токсичный, токсичная",
    example=Example("1d2+3 Toxic(1)", target="AP 2"),
)


def _irradiate(hit: Hit, rating: str) -> Iterator[Stage]:
    if not hit.spares("rad"):
        yield Weaken("T", rating, draw="rad", source="radiation")


quality(
    "rad",
    AFTER_HIT.do(_irradiate, when=breached),
    rating=AMOUNT,
    words="radiacyjna, рад",
    example=Example("1d2+3 Rad(1d5)", target="T 4 AP 2"),
)


def _cripple(hit: Hit, rating: str) -> Iterator[Stage]:
    yield Afflict(Effect(kind="crippled", level=hit.work.amount(rating, "crippling"), until="treated"))


quality(
    "crippling",
    AFTER_HIT.do(_cripple, when=_wounded),
    rating=AMOUNT,
    leaves={"crippled"},
    words="okaleczająca, okaleczający, калечащее, калечащий, калечащая",
    example=Example("1d4+1 Crippling(2)"),
)


def _stick(hit: Hit, rating: str) -> Iterator[Stage]:
    yield Afflict(Effect(kind="pierced", part=hit.location, until="freed"))


quality(
    "piercing",
    AFTER_HIT.do(_stick, when=_wounded),
    leaves={"pierced"},
    words="przeszywająca, проникающее, przeszywający",
    example=Example("1d4+1 Piercing"),
)
