"""These features help against conditions, and against dying."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.contexts import Dying, Gaining
from rules.doombc.effects import engine
from rules.doombc.feature import Example, talent, trait
from rules.doombc.features.clauses import immune, modifier, roll_rule, shrugs_off
from rules.doombc.features.steps import TraitActs
from rules.doombc.hooks import (
    ESCAPES_DEATH,
    MOMENT,
)
from rules.effects import Effect
from rules.orders import Situation
from rules.work import Work

_UNDYING_MENDS_AT = -7


def _resist_stunning(gaining: Gaining, rating: str) -> bool:
    gaining.work.note(TraitActs("iron_jaw"))
    return d100.roll_test(gaining.work, "T", draw=f"{gaining.draw} iron jaw", about=("stunned",)).passed


def _linger(dying: Dying, rating: str) -> bool:
    work = dying.work
    work.note(TraitActs("undying"))
    if not any(effect.fatal for effect in work.sheet.tagged("knocked_out")):
        engine.EFFECTS.impose(work, Effect(kind="unconscious", rounds=work.amount("1d5", "undying"), fatal=True))
    return True


def _mend(work: Work[Sheet], rating: str) -> None:
    work.end(lambda effect: effect.fatal)


talent(
    "iron_jaw",
    shrugs_off("stunned", by=_resist_stunning),
    reads={"T"},
    words="żelazna szczęka, стальная челюсть",
    example=Example("7 X", target="Wounds 0/9 Iron Jaw"),
)
trait(
    "sturdy",
    modifier("tests", 30, of="prone"),
    modifier("tests", 20, of=("stunned", "grappled"), but="prone"),
    words="krzepki, надёжный, кряжистый",
    example=Example("5 Concussive(0)", target="Sturdy"),
)
talent(
    "resistance_poison",
    modifier("tests", 10, of="poisoned"),
    spelling="Resistance (Poison)",
    words="resistance trucizna, resistance яд, resistance poisons, resistance toxins, resistance toxic, "
    "resistance trucizny, resistance яды, resistance токсины",
    example=Example("5 Toxic", target="Resistance (Poison)"),
)
talent(
    "resistance_heat",
    modifier("tests", 10, of="heat"),
    spelling="Resistance (Heat)",
    words="resistance gorąco, resistance жара, resistance żar, resistance жар",
    example=Example("1", target="T 99 Resistance (Heat)", target_effects=("burning",), then="turn"),
)
talent(
    "resistance_stun",
    modifier("tests", 10, of="stunned"),
    spelling="Resistance (Stun)",
    words="resistance ogłuszenie, resistance оглушение, resistance stunning",
    example=Example("5 Shocking", target="Resistance (Stun)"),
)
talent(
    "resistance_blindness",
    modifier("tests", 10, of="blinded"),
    spelling="Resistance (Blindness)",
    words="resistance oślepienie, resistance ослепление, resistance blinding, resistance ślepota, resistance слепота",
    example=Example("5 Blinding", target="Resistance (Blindness)"),
)
talent(
    "die_hard",
    roll_rule("reroll", of=("death", "bleeding_die")),
    words="twardziel, крепкий орешек",
    example=Example("17 R", target="T 90 Wounds 0/9 Die Hard", situation=Situation(location="left_leg")),
)
talent(
    "fearless",
    roll_rule("pass", of=("morale", "horde_morale")),
    words="nieustraszony, бесстрашный",
    example=Example("1", target="Fearless", target_effects=("burning",), then="turn"),
)
trait(
    "from_beyond",
    roll_rule("pass", of="morale", but="shock"),
    words="z zaświatów, не от мира сего, извне",
    example=Example("1", target="From Beyond", target_effects=("burning",), then="turn"),
)
trait(
    "undying",
    immune("disease"),
    immune("poisoned", "suffocating", "vacuum"),
    ESCAPES_DEATH.do(_linger, when=lambda dying: dying.cause == "row"),
    MOMENT["healed"].do(_mend, when=lambda work: work.sheet.wounds >= _UNDYING_MENDS_AT),
    reads={"unconscious"},
    words="nieumierający, неумирающий",
    example=Example("1d2+13 X", target="Wounds 1 Undying"),
)
