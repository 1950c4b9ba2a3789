"""These traits make a daemon hard to hurt, and these qualities get past them."""

from msgspec.structs import replace

from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import Sheet, set_count
from rules.doombc.checks import d100
from rules.doombc.contexts import Loss, Struck, Wielding
from rules.doombc.damage import hit, soak
from rules.doombc.feature import COUNT, Example, quality, trait
from rules.doombc.features.clauses import flag, immune
from rules.doombc.features.steps import TraitActs
from rules.doombc.hooks import BELOW_ZERO, BLOW, MOMENT, SCORE, STRUCK, WIELDED, WIELDING
from rules.doombc.notation.craftsmanship import with_grade_applied
from rules.orders import Situation
from rules.work import Work

_MOST_FORCE = 10


def _in_hand(wielding: Wielding, rating: str) -> DamageLine:
    gained = "reinforced" if wielding.sheet.present_psy_rating else "primitive"
    return replace(wielding.line, qualities=with_grade_applied(wielding.line.qualities | {gained: ""}))


def _force(wielding: Wielding) -> int:
    return min(_MOST_FORCE, wielding.sheet.present_psy_rating)


trait(
    "daemonic",
    SCORE["bonus"].add(when=lambda score: score.characteristic == "T"),
    BLOW["toughness"].change(
        lambda _, bonus, rating: bonus - rating, when=lambda blow: soak.bypasses(blow.line, blow.strike)
    ),
    flag("natural_weapons"),
    immune("disease"),
    immune("poisoned", "rad", but="bypass"),
    rating=COUNT,
    words="demonic, demoniczny, demoniczna, демонический, демоническое, демоническая",
    example=Example("1d4+5 Toxic", target="Daemonic(3)"),
)
trait(
    "stuff_of_nightmares",
    immune("suffocating", "vacuum", "heat", "cold"),  # no weapon gets past these
    immune("stunned", "bleeding", "blood_loss", "fatigue", "poisoned", "rad", but="bypass"),
    immune("disease"),
    immune(when="from_row", but=("bypass", "death")),
    words="istota z koszmaru, istota z koszmarów, "
    "существо из кошмаров, плоть кошмаров, порождение кошмаров, порождение кошмара",
    example=Example("1d3+4 Concussive(0)", target="Stuff of Nightmares"),
)
quality(
    "warp_weapon",
    flag("soaked_by_will"),
    flag("bypasses_daemons"),
    reads={"W"},
    words="broń osnowy, варп-оружие",
    example=Example("1d4+3 Warp Weapon", target="W 45 AP 4"),
)
quality(
    "force",
    flag("bypasses_with_a_psyker"),
    WIELDING["damage"].add(_force),
    WIELDING["Pen"].add(_force),
    WIELDED.do(_in_hand),
    words="psioniczna, психосиловое",
    example=Example("1d4+4 Force", attacker="PR 2", target="Daemonic(3)"),
)
quality(
    "sanctified",
    flag("bypasses_daemons"),
    flag("ignores_barriers"),
    words="uświęcona, освящённое",
    example=Example("1d4+4 Sanctified", target="Daemonic(3)"),
)


def _waver(work: Work[Sheet], rating: str) -> None:
    if work.sheet.counts.get("hurt") and not work.sheet.counts.get("dealt"):
        start = len(work.steps)
        result = d100.roll_test(work, "W", draw="warp instability")
        work.steps.insert(start, TraitActs("warp_instability", plain_to_see=not result.passed))
        if not result.passed:
            line = f"1d5+{result.degrees} E unsoakable"
            strike = Strike(line=line, locations=("torso",), minor=True, source="warp_instability", own_figures=True)
            hit.land(work, strike, shielded=False)
    set_count(work, "hurt", 0)
    set_count(work, "dealt", 0)


def _dealt_damage(after: Struck) -> bool:
    """A strike that waited was counted when it was sent."""
    return after.hurt and not after.late and after.work.scene.now is not None


trait(
    "warp_instability",
    flag("falls_below_zero"),
    MOMENT["hurt"].do(lambda work, _: set_count(work, "hurt", 1)),
    STRUCK.do(lambda after, _: set_count(after.work, "dealt", 1), when=_dealt_damage),
    MOMENT["turn_end"].do(_waver),
    words="niestabilność osnowy, варп-нестабильность",
    example=Example("1d4+4", target="Wounds 3 Warp Instability", then="turn"),
)


def _can_mock(loss: Loss) -> bool:
    holy = loss.line is not None and loss.line.has("sanctified")
    from_within = loss.strike is not None and loss.strike.source == "warp_instability"
    return not (holy or from_within or loss.already_below or loss.work.sheet.counts.get("mocked"))


def _mock(loss: Loss, below: int, rating: int) -> int:
    set_count(loss.work, "mocked", 1)
    loss.work.note(TraitActs("mockery_of_life"))
    return 0 if d100.roll_test(loss.work, "T", 10, draw="mockery of life").passed else below


trait(
    "mockery_of_life",
    BELOW_ZERO.change(_mock, when=_can_mock),
    MOMENT["turn_start"].do(lambda work, _: set_count(work, "mocked", 0)),
    immune("poisoned"),
    reads={"T"},
    words="kpina z życia, насмешка над жизнью",
    example=Example(
        "30m S/2/- 6 Storm(2)",
        target="Wounds 2 Mockery of Life, Warp Instability",
        situation=Situation(mode="semi", modifier=-20),
    ),
)
