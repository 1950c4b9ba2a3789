"""These features bear on Fear, Shock, Pinning and the panic of Burning, which are the Morale tests."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import auras, overwatch
from rules.doombc.feature import Example, Rule, effect_rules, talent, trait
from rules.doombc.features.clauses import flag, modifier, roll_rule
from rules.doombc.features.steps import Prompted
from rules.doombc.hooks import ATTACKED, MOMENT
from rules.effects import Consequence
from rules.nearby import Nearby
from rules.work import Work


def _frightened(target: str) -> Example:
    return Example("1", target=target, then="fear")


def _pinned(target: str) -> Example:
    return Example("1", target=target, target_effects=("pinned",), then="turn")


def _leads(effect: str) -> Rule:
    """The GM picks those who are under this leader's command."""
    following = Nearby((Consequence(effect, cause=auras.FROM_A_LEADER),))
    return MOMENT["fight_start"].do(lambda work, rating: work.note(following))


def _announce_presence(work: Work[Sheet], rating: str) -> None:
    work.note(Prompted("trait", "daemonic_presence", -auras.presence(work.sheet)))


talent(
    "jaded",
    roll_rule("pass", when=("fear", "mundane")),
    words="zblazowany, пресыщенный",
    example=_frightened("Jaded"),
)
talent(
    "idolater",
    roll_rule("pass", when=("morale", "has:idol_present")),
    words="bałwochwalca, идолопоклонник",
    example=Example("1", target="Idolater", target_effects=("idol_present",), then="fear"),
)
talent(
    "unshakeable_will",
    roll_rule("reroll", of="morale"),
    words="unshakable will, niezłomna wola, несокрушимая воля",
    example=_frightened("Unshakeable Will"),
)
talent(
    "nerves_of_steel",
    roll_rule("reroll", of="pinning"),
    words="stalowe nerwy, nerwy ze stali, стальные нервы",
    example=_pinned("Nerves of Steel"),
)
talent(
    "mind_killer",
    modifier("shock_roll", lambda sheet: -(sheet.effective("I") // 2)),
    flag("thinks_under_fire"),
    reads={"I"},
    words="zabójca umysłu, убийца разума",
    example=_frightened("Mind Killer"),
)
talent(
    "resistance_fear",
    modifier("tests", 10, of="fear"),
    spelling="Resistance (Fear)",
    words="resistance strach, resistance страх",
    example=_frightened("Resistance (Fear)"),
)
talent(
    "fireman",
    roll_rule("pass", when=("morale", "lost_turn", "has:burning")),
    modifier("tests", 30, of="smother"),
    words="strażak, пожарный",
    example=Example("1", target="Fireman", target_effects=("burning",), then="turn"),
)
talent(
    "frenzy",
    flag("enters_frenzy"),
    words="szał, furia, ярость, бешенство",
    example=Example("1", target="Frenzy", then="frenzy"),
)
talent(
    "war_cry",
    flag("gives_war_cries"),
    words="warcry, okrzyk bojowy, боевой клич",
    example=Example("1", target="War Cry", then="war cry"),
)
talent(
    "into_the_jaws_of_hell",
    _leads("led_into_hell"),
    words="w paszczę piekła, в самое пекло",
    example=Example("1", target="Into the Jaws of Hell", then="initiative"),
)
talent(
    "iron_discipline",
    _leads("disciplined"),
    words="żelazna dyscyplina, железная дисциплина",
    example=Example("1", target="Iron Discipline", then="initiative"),
)
trait(
    "mind_lock",
    roll_rule("pass", of="fear"),
    spelling="Mind-Lock",
    words="mind-lock, mindlock, blokada umysłu, мозговой замок",
    example=_frightened("Mind-Lock"),
)
trait(
    "programmed",
    flag("fears_by_intellect"),
    words="zaprogramowany, запрограммированный",
    example=_frightened("Programmed"),
)
trait(
    "daemonic_presence",
    MOMENT["fight_start"].do(_announce_presence),
    words="demoniczna obecność, демоническое присутствие",
    example=Example("1", target="Daemonic Presence(10/10)", then="initiative"),
)
effect_rules(
    "overwatch",
    ATTACKED.do(overwatch.count_shot),
    reads={"BS", "overwatch"},
    example=Example("10m S/-/- 5", attacker_effects=("overwatch",)),
)
