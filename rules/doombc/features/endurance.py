"""What helps against conditions, and against dying."""

from rules.doombc import conditions, steps
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.contexts import Dying, Gaining, Test
from rules.doombc.feature import Example, Rule, talent, trait
from rules.doombc.hooks import (
    ESCAPES_DEATH,
    HEALED,
    IMMUNE,
    PASSES_UNROLLED,
    REROLLS_FAILURE,
    SHRUGS_OFF,
    TEST,
    about,
)
from rules.effects import Effect
from rules.orders import Situation
from rules.work import Work

_UNDYING_MENDS_AT = -7


def _take_it_on_the_chin(gaining: Gaining, rating: str) -> bool:
    gaining.work.note(steps.TraitActs("iron_jaw"))
    return d100.roll_test(gaining.work, "T", draw=f"{gaining.draw} iron jaw", about=("stunned",)).passed


def _steadiness(test: Test) -> int:
    return 30 if "prone" in test.about else 20 if "stunned" in test.about else 0


def _against(threat: str) -> Rule:
    return TEST.add(10, when=lambda test: threat in test.about)


def _linger(dying: Dying, rating: str) -> bool:
    work = dying.work
    work.note(steps.TraitActs("undying"))
    if not any(effect.fatal for effect in work.sheet.of_kind("unconscious")):
        conditions.EFFECTS.impose(work, Effect(kind="unconscious", rounds=work.amount("1d5", "undying"), fatal=True))
    return True


def _mend(work: Work[Sheet], rating: str) -> None:
    work.end(lambda effect: effect.fatal)


talent(
    "iron_jaw",
    SHRUGS_OFF.do(_take_it_on_the_chin, when=lambda gaining: gaining.kind == "stunned"),
    reads={"T"},
    words="żelazna szczęka, стальная челюсть",
    example=Example("7 X", target="Wounds 0/9 Iron Jaw"),
)
trait(
    "sturdy",
    TEST.add(_steadiness),
    words="krzepki, надёжный, кряжистый",
    example=Example("5 Concussive(0)", target="Sturdy"),
)
talent(
    "resistance_poison",
    _against("poisoned"),
    spelling="Resistance (Poison)",
    words="resistance trucizna, resistance яд, resistance poisons, resistance toxins, resistance toxic, "
    "resistance trucizny, resistance яды, resistance токсины",
    example=Example("5 Toxic", target="Resistance (Poison)"),
)
talent(
    "resistance_heat",
    _against("heat"),
    spelling="Resistance (Heat)",
    words="resistance gorąco, resistance жара, resistance żar, resistance жар",
    example=Example("1", target="T 99 Resistance (Heat)", target_effects=("burning",), then="turn"),
)
talent(
    "resistance_stun",
    _against("stunned"),
    spelling="Resistance (Stun)",
    words="resistance ogłuszenie, resistance оглушение, resistance stunning",
    example=Example("5 Shocking", target="Resistance (Stun)"),
)
talent(
    "resistance_blindness",
    _against("blinded"),
    spelling="Resistance (Blindness)",
    words="resistance oślepienie, resistance ослепление, resistance blinding, resistance ślepota, resistance слепота",
    example=Example("5 Blinding", target="Resistance (Blindness)"),
)
talent(
    "die_hard",
    REROLLS_FAILURE.yes(lambda test: "death" in test.about or test.purpose == "bleeding_die"),
    words="twardziel, крепкий орешек",
    example=Example("17 R", target="T 90 Wounds 0/9 Die Hard", situation=Situation(location="left_leg")),
)
talent(
    "fearless",
    PASSES_UNROLLED.yes(about("morale", "horde_morale")),
    words="nieustraszony, бесстрашный",
    example=Example("1", target="Fearless", target_effects=("burning",), then="turn"),
)
trait(
    "from_beyond",
    PASSES_UNROLLED.yes(about("morale")),
    words="z zaświatów, не от мира сего, извне",
    example=Example("1", target="From Beyond", target_effects=("burning",), then="turn"),
)
trait(
    "undying",
    IMMUNE.yes(lambda threat: threat.kind in ("poisoned", "suffocating")),
    ESCAPES_DEATH.do(_linger, when=lambda dying: dying.cause == "row"),
    HEALED.do(_mend, when=lambda work: work.sheet.wounds >= _UNDYING_MENDS_AT),
    reads={"unconscious"},
    words="nieumierający, неумирающий",
    example=Example("1d2+13 X", target="Wounds 1 Undying"),
)
