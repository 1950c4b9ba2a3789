"""Every declared effect is played with every sequence of dice against the odds, so a new one needs no such test."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.damage.stages import Afflict, Harm
from rules.doombc.effects import DECLARED
from rules.doombc.feature import FEATURES, Example, quality, withdraw
from rules.doombc.odds import reads as odds_reads
from rules.doombc.odds.attack import odds
from rules.doombc.odds.reads import in_a_hit
from rules.doombc.orders.ablative import AddPool
from rules.effects import Effect, checking
from rules.odds.question import Question
from rules.orders import Situation
from tests.support.doombc_odds import assert_exact
from tests.support.fighter import DOOMBC, Fighter, KloFighter

PLAIN = {"extreme_damage": "off"}


def question(blow, target, attacker=None, reacts=False, **situation):
    return Question(
        target=target.sheet,
        attacker=(attacker or Fighter()).sheet,
        blow=DOOMBC.read_gear("weapon", blow) if attacker else blow,
        situation=Situation(**situation),
        reacts=reacts,
        house=PLAIN,
    )


def sample(kind):
    level = -20 if DECLARED.by_kind[kind].level_is_penalty else 2
    return Effect(kind=kind, level=level, part="torso", scope=("all",))


def under(effect, stats=""):
    fighter = Fighter(stats)
    fighter.sheet = replace(fighter.sheet, effects=(effect,))
    return fighter


@pytest.fixture
def testing():
    """Declares a quality: Leaving leaves an effect, and Probing costs 1 Wound unless a test is passed."""
    features = []

    def declare_quality(characteristic, leaves=None):
        def act(hit, rating):
            if leaves:
                yield Afflict(leaves)
            elif hit.fails(characteristic, against="poisoned", draw="probe"):
                yield Harm(1, "C", "torso")

        name = "leaving" if leaves else "probing"
        reads = {leaves.kind} if leaves else {characteristic}
        features.append(quality(name, hooks.AFTER_HIT.do(act), reads=reads, example=Example()))

    yield declare_quality
    for feature in features:
        withdraw(feature)


@pytest.mark.parametrize("fighter", [Fighter, KloFighter])
def test_every_declaration_is_sound(fighter):
    engine = fighter.rules.effects
    for kind, declaration in engine.declared.by_kind.items():
        assert list(checking.faults(engine, declaration, fighter().sheet)) == [], kind
        if declaration.counterpart:
            assert engine.declared.by_kind[declaration.counterpart].counterpart == kind
    assert set(FEATURES["effect"]) <= set(DECLARED.by_kind)


def acts_in_a_hit(kind):
    declaration = DECLARED.by_kind[kind]
    clauses = (declaration.modifiers, declaration.rolls, declaration.bars, declaration.immune, declaration.ignores)
    return any(clauses) or declaration.includes or kind in FEATURES["effect"]


@pytest.mark.parametrize("kind", DECLARED.by_kind)
def test_the_odds_against_an_effects_bearer_equal_brute_force(kind, testing):
    target = under(sample(kind), "AP 2")
    if not acts_in_a_hit(kind):
        assert_exact(question("1d3+4", target))
        return
    declaration = DECLARED.by_kind[kind]
    named = [word for each in (*declaration.modifiers, *declaration.rolls) for word in each.of]
    testing(next((word for word in named if word in target.sheet.maxima), "T"))
    assert_exact(question("6 Probing", target))
    assert_exact(question("melee 4", target, under(sample(kind)), called="torso"))


def rolls_as_it_is_gained(kind):
    return any(each.do in ("test", "chance", "roll") or "d" in each.amount for each in in_a_hit(DECLARED.by_kind[kind]))


@pytest.mark.parametrize("kind", [each for each in DECLARED.by_kind if acts_in_a_hit(each)])
def test_the_odds_equal_brute_force_when_one_hit_leaves_an_effect_for_the_next(kind, testing):
    """Dice that are rolled on gaining it would make two hits too many to play, so such an effect gets one."""
    testing("T", leaves=replace(sample(kind), rounds=1))
    if not any(odds_reads.matters(each, frozenset({"wounds"})) for each in in_a_hit(DECLARED.by_kind[kind])):
        assert_exact(question("1d2+6 Leaving", Fighter("AP 2"), hits=1 if rolls_as_it_is_gained(kind) else 2))


def test_no_effect_that_a_hit_can_leave_changes_wounds_as_it_is_gained():
    """Odds count Wounds outside the body, so such harm must be a stage of the hit."""
    left = {kind for feature in FEATURES["quality"].values() for kind in feature.leaves or ()}
    left |= {each.do for each in odds_reads._rows(("I", "R", "X", "E", "C"))}
    for kind in odds_reads._possible(left, DECLARED.by_kind):
        assert not any(odds_reads.matters(each, frozenset({"wounds"})) for each in in_a_hit(DECLARED.by_kind[kind]))


def test_a_trial_condition_needs_only_its_declaration(declare):
    declare("""trial.modifiers = [{ to = ["tests"], amount = -20, of = ["T"] }]""")
    asked = question("4 Toxic", Fighter("T 35").gain("trial"))
    assert odds(asked).mean_damage * 1000 == 1000 + 85 * 55  # 1 Wound, and 1d10 more unless 15 or less is rolled
    assert_exact(asked)


def test_a_trial_drug_needs_only_its_declaration(declare, testing):
    declare("""[trial]
        lasts = "1d3 rounds"
        modifiers = [{ to = ["T"], amount = 30 }]
        afterwards = [{ do = "fatigue", amount = "1d5" }]""")
    target = Fighter().do(DOOMBC.add_effect, Effect(kind="trial"), dice=[2])
    assert odds(question("8", target)).mean_damage == 2
    assert_exact(question("8 Toxic", target))
    assert target.rest(1 / 60, 4).sheet.under.level("fatigue") == 4
    testing("T", leaves=Effect(kind="trial"))
    burst = question("50m S/2/- 8 Leaving, Storm(2)", Fighter(), Fighter(), mode="semi", called="torso", modifier=-20)
    assert_exact(burst)


def test_an_effect_that_a_hit_ends_is_told_apart(declare, testing):
    declare("""trial = { modifiers = [{ to = ["soak"], amount = 3 }], ended_by = ["stunned"] }""")
    testing("T", leaves=Effect(kind="stunned"))
    weapon = "50m S/2/- 7 Leaving, Storm(2)"
    assert_exact(question(weapon, Fighter().gain("trial"), Fighter(), mode="semi", called="torso", modifier=-20))


@pytest.mark.parametrize("rule", ["reroll", "pass", "fail"])
def test_roll_rules_are_exact_on_both_sides(declare, testing, rule):
    declare(f"""trial.rolls = [{{ rule = "{rule}", lowest = 20, of = ["WS", "poisoned"] }}]""")
    testing("T")
    assert_exact(question("2 Probing", Fighter("T 95").gain("trial")))
    assert_exact(question("melee 4", Fighter(), Fighter("WS 95").gain("trial"), called="torso"))


def test_the_better_of_two_and_a_reroll_together(declare, testing):
    declare("""trial.rolls = [{ rule = "better" }, { rule = "reroll", of = ["WS"] }]""")
    testing("T")
    fails = Fraction(7, 10)
    assert odds(question("2 Probing", Fighter().gain("trial"))).chances["wound"] == fails**2
    assert odds(question("melee 4", Fighter(), Fighter().gain("trial"), called="torso")).chances["hit"] == 1 - fails**3


def test_evasion_under_an_effect_is_exact(declare):
    declare(
        """trial.modifiers = [{ to = ["tests"], amount = 25, of = ["dodge"] }, { to = ["to_evade"], amount = -10 }]"""
    )
    bearer = Fighter().gain("trial")
    assert_exact(question("melee 4", bearer, bearer, reacts=True, called="torso", modifier=-20))


class TestPoisonOnAnAstartes:
    def test_it_never_kills(self):
        answer = odds(question("20 C(Tx)", Fighter("Wounds -9/20 Astartes")))
        assert (answer.chances["kill"], answer.hits_to_fell) == (0, None)
        assert "nothing_bought" not in answer.notes
        assert odds(question("20 C", Fighter("Wounds -9/20 Astartes"))).chances["kill"] == 1

    def test_he_takes_the_rest_of_a_burst(self):
        marine = Fighter("Wounds -9/20 Astartes")
        weapon = "50m S/2/- 20 C(Tx) Storm(2)"
        asked = question(weapon, marine, Fighter(), mode="semi", called="torso", modifier=-20)
        assert max(odds(asked).spread) == 2 * 17
        assert_exact(asked)

    def test_toxic_spares_him_unless_the_hit_itself_has_killed_him(self):
        marine = Fighter("T 99 Wounds -9/20 Astartes")
        assert odds(question("1 Toxic unsoakable", marine)).chances["kill"] == 1
        asked = question("1 Toxic unsoakable", marine.carry_out_order(AddPool("1")))
        assert (odds(asked).chances["kill"], max(odds(asked).spread)) == (0, 11)
        assert_exact(asked)
