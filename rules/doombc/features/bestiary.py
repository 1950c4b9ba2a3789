"""These talents and traits are common among daemons, Drukhari and their creatures."""

from msgspec.structs import replace

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.to_hit import BY_SITUATION
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import Sheet, half_up
from rules.doombc.checks import d100
from rules.doombc.contexts import Gaining, Test
from rules.doombc.feature import Example, detailed_trait, talent, trait
from rules.doombc.features.clauses import flag, modifier, roll_rule, shrugs_off
from rules.doombc.features.steps import TraitActs
from rules.doombc.hooks import ATTACK, BLOW, LINE_USED, SHEET
from rules.orders import Situation

_CRUELTY_PROVEN = 3
_BASTION_PER_PR = 5
_BARRIER = 35
_GROUND = ("difficult_ground", "very_difficult_ground")


def _left_by_blindness(test: Test) -> int:
    penalty = -d100.penalty_from("blinded", test)
    return penalty - penalty // 2 if test.sheet.trait("blind_fighting") else penalty


def _sonar_adds(test: Test) -> int:
    return 0 if test.sheet.trait("unnatural_senses") else _left_by_blindness(test)


detailed_trait(
    "unnatural_senses",
    modifier("tests", _left_by_blindness, of="WS"),
    flag("needs_no_eyes"),
    words="nadnaturalne zmysły, сверхъестественные чувства",
    example=Example("10m S/-/- 5", attacker="Unnatural Senses (20)", attacker_effects=("blinded",)),
)
trait(
    "sonar_sense",
    modifier("tests", _sonar_adds, of="WS"),
    flag("needs_no_eyes"),
    words="echolokacja, сонарное чувство",
    example=Example(attacker="Sonar Sense", attacker_effects=("blinded",)),
)
trait(
    "warp_sight",
    flag("sees_powers"),
    words="wzrok osnowy, варп-зрение",
    example=Example(
        "power W+0 bolt 5",
        attacker="PR 1",
        target="Warp Sight",
        situation=Situation(situation="unseen, safe"),
        reacts=True,
    ),
)
trait(
    "sorcerous_barrier",
    modifier("barrier", _BARRIER),
    reads={"field_down"},
    words="czarnoksięska bariera, чародейский барьер",
    example=Example("1d2+4", target="Sorcerous Barrier"),
)
trait(
    "alluring_presence",
    modifier("to_evade", -10),
    words="urzekająca obecność, чарующее присутствие",
    example=Example(attacker="Alluring Presence", reacts=True),
)
trait(
    "mindless_machine",
    roll_rule("pass", of=("morale", "horde_morale")),
    words="bezmyślna maszyna, машинный разум",
    example=Example("1", target="Mindless Machine", then="fear"),
)


def _terrain_bonus(attack: AttackPlan) -> int:
    penalty = sum(BY_SITUATION[ground] for ground in _GROUND if ground in attack.words)
    return 0 if attack.attacker.trait("steady_footwork") else -penalty


trait(
    "crawler",
    ATTACK["hit"].add(_terrain_bonus),
    words="pełzacz, ползун",
    example=Example(attacker="Crawler", situation=Situation(situation="difficult ground")),
)


def _can_be_cruel(attack: AttackPlan) -> bool:
    at_a_loss = attack.target.under.has("on_ground", "defenceless", "in_flight")
    return at_a_loss and bool(attack.line.has("primitive") or attack.line.flag("natural"))


def _cruel(attack: AttackPlan, rating: str) -> DamageLine:
    proven = max(_CRUELTY_PROVEN, attack.line.rating("proven"))
    return replace(attack.line, qualities=attack.line.qualities | {"proven": str(proven)})


talent(
    "cruelty",
    LINE_USED.do(_cruel, when=_can_be_cruel),
    words="okrucieństwo, жестокость",
    example=Example("melee 1d4 Primitive", attacker="Cruelty", target_effects=("prone",)),
)


def _planned(sheet: Sheet) -> int:
    usual = max(sheet.bonus("A"), sheet.bonus("P") if sheet.trait("combat_sense") else 0)
    return 1 + max(0, sheet.bonus("I") - usual)


talent(
    "combat_formation",
    modifier("initiative", _planned),
    words="szyk bojowy, боевое построение",
    example=Example("1", target="Combat Formation", then="initiative"),
)
talent(
    "hardened_soul",
    BLOW["soak_by_will"].add(lambda blow: half_up(blow.sheet.bonus("I"))),
    reads={"I"},
    words="zahartowana dusza, укреплённая душа",
    example=Example("1d4+4 Warp Weapon", target="Hardened Soul"),
)
talent(
    "favoured_by_the_warp",
    SHEET["phenomena_rolls"].set(2),
    words="favored by the warp, ulubieniec osnowy, любимец варпа",
    example=Example("1", target="PR 3 Favoured by the Warp", then="phenomena"),
)
talent(
    "bastion_of_iron_will",
    modifier("tests", lambda test: _BASTION_PER_PR * test.sheet.psy_rating, of="psychic"),
    words="bastion żelaznej woli, бастион железной воли",
    example=Example("1", target="PR 3 Bastion of Iron Will", then="power"),
)
talent(
    "blade_reader",
    roll_rule("reroll", when=("feint", "resisting")),
    words="czytanie ostrza, чтец клинков",
    example=Example(target="Blade Reader", situation=Situation(manoeuvre="feint")),
)
talent(
    "catfall",
    flag("lands_on_feet"),
    words="koci upadek, кошачье приземление",
    example=Example("1", target="Catfall", then="fall"),
)
talent(
    "drop_and_roll",
    flag("smothers_unrolled"),
    words="padnij i turlaj się, падай и перекатывайся",
    example=Example("1", target="Drop and Roll", target_effects=("burning",), then="smother"),
)


def _stand_firm(gaining: Gaining, rating: str) -> bool:
    work = gaining.work
    if work.sheet.under.bar("move") or work.sheet.tagged("on_ground"):
        return False
    work.note(TraitActs("stonewall"))
    return d100.roll_test(work, "S", draw=f"{gaining.draw} stonewall", about=("prone",)).passed


talent(
    "stonewall",
    shrugs_off("prone", by=_stand_firm),
    reads={"S", "prone", "on_ground", "move"},
    words="kamienny mur, стена",
    example=Example("1", target="Stonewall", then="fall"),
)
talent(
    "resistance_cold",
    modifier("tests", 10, of="cold"),
    spelling="Resistance (Cold)",
    words="resistance zimno, resistance холод, resistance холоду",
    example=Example("1", target="Resistance (Cold)", then="threats"),
)
talent(
    "resistance_deafness",
    modifier("tests", 10, of="deaf"),
    spelling="Resistance (Deafness)",
    words="resistance głuchota, resistance глухота, resistance глухоте",
    example=Example("1", target="Resistance (Deafness)", then="threats"),
)
talent(
    "resistance_disease",
    modifier("tests", 10, of="disease"),
    spelling="Resistance (Disease)",
    words="resistance diseases, resistance choroba, resistance choroby, resistance болезни, resistance болезнь",
    example=Example("1", target="Resistance (Disease)", then="threats"),
)
