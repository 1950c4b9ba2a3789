"""Each clause of a declaration, tried with effects that are declared here and nowhere else."""

import msgspec
import pytest
from msgspec.structs import replace

from rules.doombc.attack import reactions
from rules.doombc.checks import d100
from rules.doombc.checks.steps import PassedUnrolled
from rules.doombc.feature import Example, effect_rules, withdraw
from rules.doombc.healing import characteristic_recovery
from rules.doombc.hooks import BLOW
from rules.doombc.orders.characteristics import DamageCharacteristic
from rules.effects import Effect, checking
from rules.effects.steps import EffectActs, EffectCounted, EffectReminds
from rules.orders import Situation
from rules.steps import EffectGained
from rules.time import clock
from rules.time.turns import Key, Moment
from tests.support.effects import declarations, pass_rounds
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter, KloFighter
from tests.support.refusals import refused

GUN = "30m S/-/- 5"
SWORD = "melee 5"
FIRST_TURN = Moment(1, Key(9, 0, 1), "start")


def target(fighter, name, *about):
    return d100.judge(fighter.sheet, name, (), 50, about=about).target


def roll(fighter, name, *dice, about=()):
    return fighter.do(lambda work: d100.roll_test(work, name, draw="test", about=about), dice=dice).result


def to_hit(weapon, victim):
    gear = DOOMBC.read_gear("weapon", weapon)
    return sum(each.value for each in DOOMBC.tactics.target_number(Fighter().sheet, gear, victim.sheet, Situation()))


def obstacle(fighter, weapon, **situation):
    return DOOMBC.obstacle(fighter.sheet, weapon and DOOMBC.read_gear("weapon", weapon), Situation(**situation))


def own(name, text):
    return Effect(kind=name, own_words=True, declared=declarations(f"[own]\n{text}")["own"])


class TestModifiers:
    def test_a_value_moves_its_bonus_and_a_test_does_not(self, declare):
        declare("""trial.modifiers = [{ to = ["A"], amount = 30 }, { to = ["tests"], amount = 30, of = ["P"] }]""")
        fighter = Fighter().gain("trial")
        assert (target(fighter, "A"), fighter.sheet.bonus("A")) == (60, 6)
        assert (target(fighter, "P"), fighter.sheet.bonus("P")) == (60, 3)

    def test_scopes(self, declare):
        declare("""trial.modifiers = [
            { to = ["tests"], amount = -10, but = ["T"] },
            { to = ["tests"], amount = 20, of = ["T"], when = ["poisoned"] },
            { to = ["tests"], amount = -5, of = ["mental"], when = ["has:prone"] },
        ]""")
        fighter = Fighter().gain("trial")
        assert [target(fighter, "W"), target(fighter, "T"), target(fighter, "T", "poisoned")] == [20, 30, 50]
        assert [target(fighter.gain("prone"), "W"), target(fighter, "S")] == [15, 20]

    def test_copies_count_once_and_levels_add_up(self, declare):
        declare("""trial.modifiers = [{ to = ["S"], amount = 5 }, { to = ["W"], amount = 2, per_level = true }]""")
        fighter = Fighter().gain("trial", level=1, rounds=1).gain("trial", level=2, rounds=2)
        assert (target(fighter, "S"), target(fighter, "W")) == (35, 36)

    def test_being_hit_and_being_evaded(self, declare):
        declare("""trial.modifiers = [
            { to = ["to_be_hit"], amount = -20, of = ["melee"] },
            { to = ["to_be_hit"], amount = 30, of = ["shot"] },
            { to = ["to_evade"], amount = -10 },
        ]""")
        fighter = Fighter().gain("trial")
        assert (to_hit(SWORD, fighter), to_hit(GUN, fighter)) == (20, 70)
        assert fighter.attack(SWORD, 20)[0].evade_modifier == -10

    def test_soak_at_a_place(self, declare):
        declare("""trial.modifiers = [{ to = ["soak"], amount = 2, of = ["part", "leg"] }]""")
        places = ("left_arm", "right_arm", "right_leg")
        assert [Fighter().gain("trial", part="left_arm").hit("9", at=at).lost for at in places] == [4, 6, 4]

    def test_reactions_and_initiative(self, declare):
        declare("""trial.modifiers = [{ to = ["reactions"], amount = 1 }, { to = ["initiative"], amount = 10 }]""")
        fighter = Fighter().gain("trial")
        assert reactions.left(fighter.sheet) == 2
        assert fighter.do(DOOMBC.initiative, None, dice=[4]).result[0] == 4 + 3 + 10

    def test_a_reaction_only_against_melee_is_used_first_and_renewed(self, declare):
        declare("""trial.modifiers = [{ to = ["reactions"], amount = 1, of = ["melee"] }]""")
        blow, shot = (Fighter().attack(weapon, 20)[0] for weapon in (SWORD, GUN))

        def can_evade(fighter):
            return [bool(DOOMBC.reactions.available(fighter.sheet, strike)) for strike in (blow, shot)]

        assert can_evade(Fighter().gain("trial").take(blow, PASS, reaction="dodge")) == [True, True]
        fighter = Fighter().gain("trial").take(shot, PASS, reaction="dodge")
        assert can_evade(fighter) == [True, False]
        assert can_evade(fighter.take(blow, PASS, reaction="dodge")) == [False, False]
        assert reactions.extra(fighter.start_turn().sheet, blow) == 1


class TestRollRules:
    def test_a_failure_is_rerolled_once(self, declare):
        declare("""trial.rolls = [{ rule = "reroll", of = ["morale"] }]""")
        fighter = Fighter().gain("trial")
        assert roll(fighter, "W", FAIL, 30, about=("morale",)).passed
        assert not roll(fighter, "W", FAIL, FAIL, about=("morale",)).passed
        assert not roll(fighter, "W", FAIL).passed

    @pytest.mark.parametrize("dice", [(10, 90), (90, 10), (25, 10)])
    def test_the_better_of_two_counts_and_is_told_last(self, declare, dice):
        declare("""trial.rolls = [{ rule = "better", of = ["T"] }]""")
        fighter = Fighter().gain("trial")
        assert roll(fighter, "T", *dice).roll == fighter.steps[-1].roll == 10

    def test_passing_unrolled(self, declare):
        declare("""trial.rolls = [{ rule = "pass", of = ["morale"] }]""")
        assert Fighter().gain("trial", "burning").start_turn().step(PassedUnrolled).by == "trial"


class TestImmunitiesAndBars:
    def test_an_immunity_to_a_kind_or_a_tag(self, declare):
        declare("""trial.immune = ["stunned", "lost_limb"]""")
        assert Fighter().gain("trial").hit("5 Concussive(0)").kinds == {"trial"}
        fighter = Fighter("Wounds -7/9").gain("trial").hit("1 I unsoakable", PASS, 1, at="left_arm")
        assert fighter.kinds == {"trial", "fatigue", "bleeding"}

    def test_what_is_ignored_stays_and_does_nothing(self, declare):
        declare("""trial.ignores = ["fatigue", "characteristic_damage"]""")
        fighter = Fighter().gain("trial").gain("fatigue", level=6).carry_out_order(DamageCharacteristic("S", "10"))
        assert (target(fighter, "S"), fighter.kinds) == (30, {"trial", "fatigue"})
        assert target(fighter.lose("trial"), "S") == 10

    def test_a_bar_names_its_effect(self, declare):
        declare("""timid.bars = ["charge", "evade"]
            meek.bars = ["attack"]""")
        timid = Fighter().gain("timid")
        assert [obstacle(timid, SWORD), obstacle(timid, SWORD, mode="charge")] == [None, "timid"]
        assert DOOMBC.reactions.available(timid.sheet, Fighter().attack(SWORD, 20)[0]) == []
        meek = Fighter().gain("meek")
        assert [obstacle(meek, None), obstacle(meek, GUN)] == [None, "meek"]

    def test_an_included_effect_acts_in_the_name_of_the_one_that_includes_it(self, declare):
        declare("""asleep = { includes = ["unconscious"], triggers = [{ on = "hurt", then = [{ do = "end" }] }] }""")
        fighter = Fighter().gain("frenzy", "asleep")
        assert (fighter.kinds, obstacle(fighter, None), to_hit(GUN, fighter)) == ({"asleep"}, "asleep", 70)
        assert (fighter.hit("3").kinds, fighter.hit("4").kinds) == ({"asleep"}, set())

    def test_a_group_holds_only_its_newest(self, declare):
        declare("""bold.group = "stance"
            wary.group = "stance" """)
        assert Fighter().gain("bold", "prone", "wary").kinds == {"prone", "wary"}


class TestTriggers:
    def test_a_test_as_the_turn_ends(self, declare):
        declare("""[[trial.triggers]]
            on = "turn_end"
            then = [{ do = "test", of = ["W"], modifier = 10, otherwise = [{ do = "end" }] }]""")
        fighter = Fighter().gain("trial")
        assert (fighter.start_turn().end_turn(41).kinds, fighter.end_turn(40).kinds) == ({"trial"}, set())

    def test_degrees_in_amounts_of_an_instant_effect(self, declare):
        declare("""trial.lasts = "instant"
            [[trial.triggers]]
            on = "gain"
            then = [{ do = "test", of = ["T"], then = [
                { do = "characteristic_damage", of = ["A"], amount = "(DoF)d10" },
                { do = "fatigue", amount = "(DoF+1)/2" },
            ] }]""")
        fighter = Fighter().do(DOOMBC.add_effect, Effect(kind="trial"), dice=[55, 1, 2, 3])
        assert (fighter.sheet.value("A"), fighter.sheet.under.level("fatigue"), fighter.kinds) == (24, 2, {"fatigue"})

    def test_branches_harm_and_healing(self, declare):
        declare("""[[trial.triggers]]
            on = "turn_start"
            then = [{ do = "roll", amount = "1d10", then = [
                { do = "case", faces = [1, 5], then = [{ do = "harm", amount = "1d5+T.b", text = "R unsoakable" }] },
                { do = "case", faces = [6, 10], then = [
                    { do = "if", of = ["trait:astartes"], otherwise = [{ do = "heal", amount = "2" }] },
                ] },
            ] }]""")
        fighter = Fighter().gain("trial")
        assert (fighter.start_turn(5, 4).lost, fighter.start_turn(6).lost) == (7, 5)

    def test_a_period_runs_on_from_a_fight_into_a_rest(self, declare):
        declare("""[[trial.triggers]]
            every = "2 minutes"
            then = [{ do = "harm", amount = "1", text = "unsoakable" }]""")
        fighter = pass_rounds(Fighter().gain("trial"), 23)
        assert (fighter.lost, pass_rounds(fighter, 13).lost, fighter.rest(3 / 60).lost) == (0, 1, 3)

    def test_a_counter_keeps_the_limit_that_it_began_with(self, declare):
        declare("""trial.counters = [{ name = "tries", limit = "T.b", then = [{ do = "end" }, { do = "prone" }] }]
            trial.triggers = [{ on = "turn_end", then = [{ do = "count", of = ["tries"] }] }]""")
        fighter = Fighter().gain("trial").edit("T 90").end_turn().end_turn()
        assert (fighter.step(EffectCounted).count, fighter.step(EffectCounted).limit) == (2, 3)
        assert fighter.do(DOOMBC.effects.count, fighter.effect("trial"), "tries", 1).kinds == {"prone"}

    def test_a_reminder_comes_at_its_moment(self, declare):
        declare("""trial.triggers = [{ on = "attack", of = ["melee"], then = [{ do = "remind", text = "flee" }] }]""")
        fighter = Fighter().gain("trial")
        fighter.attack(GUN, 90)
        assert not fighter.all(EffectReminds)
        fighter.attack(SWORD, 90)
        assert fighter.step(EffectReminds).text == "flee"

    def test_effects_that_set_each_other_off_for_ever_are_refused(self, declare):
        declare("""trial.triggers = [{ on = "gain", then = [{ do = "trial" }] }]""")
        with refused("limit"):
            Fighter().gain("trial")


DRUG = """[trial]
lasts = "2d10 rounds"
modifiers = [{ to = ["T"], amount = 30 }]
afterwards = [{ do = "characteristic_damage", of = ["S"], amount = "1d10" }]
"""


def dosed(fighter, *dice):
    return fighter.do(DOOMBC.add_effect, Effect(kind="trial"), dice=dice)


class TestTimers:
    def test_a_drug_runs_out_in_a_fight_with_its_after_effect(self, declare):
        declare(DRUG)
        fighter = dosed(Fighter(now=FIRST_TURN), 1, 2)
        assert fighter.hit("8").lost == 2
        fighter.do(lambda work: clock.expire(DOOMBC.effects, work, Moment(4, FIRST_TURN.key, "end")), dice=[7])
        assert (fighter.kinds, fighter.sheet.value("S")) == (set(), 23)

    def test_a_drug_outlasts_the_fight_and_its_damage_returns_only_from_its_end(self, declare):
        declare(DRUG)
        fighter = dosed(Fighter(now=FIRST_TURN), 10, 10).gain("stunned", rounds=20)
        fighter.now = None
        fighter.do(lambda work: clock.lapse(DOOMBC.effects, work, Moment(3, FIRST_TURN.key)))
        assert [(each.kind, each.rounds) for each in fighter.sheet.effects] == [("trial", 18)]
        assert fighter.rest(1 / 60).effect("trial").rounds == 6
        assert fighter.rest(2 - 1 / 60, 7).sheet.value("S") == 30 - 7 + 1

    def test_a_second_dose_restarts_it_and_removal_has_no_after_effect(self, declare):
        declare(DRUG)
        fighter = dosed(dosed(Fighter(), 9, 9), 1, 1)
        assert fighter.effect("trial").rounds == 2
        assert fighter.lose("trial").sheet.value("S") == 30

    def test_minutes_run_down_in_a_fight(self):
        fighter = pass_rounds(Fighter().gain("blinded", minutes=2), 23)
        assert (fighter.effect("blinded").minutes, pass_rounds(fighter, 1).kinds) == (1, set())

    def test_a_timer_that_a_test_sets(self, declare):
        declare("""[[trial.triggers]]
            on = "gain"
            then = [{ do = "test", of = ["T"], then = [{ do = "timer", lasts = "DoF days" }] }]""")
        assert dosed(Fighter(), 45).effect("trial").minutes == 2 * 24 * 60

    def test_a_rest_of_too_many_events_is_refused(self, declare):
        declare("""trial.triggers = [{ every = "1 round", then = [{ do = "prone" }] }]""")
        with refused("limit"):
            Fighter().gain("trial").rest(9999)


class TestRecovery:
    def test_a_rate_and_a_lock(self, declare):
        declare("""trial.lasts = "12 hours"
            trial.recovery = [{ to = ["S"], every = "3 hours" }, { to = ["A", "fatigue"], but = ["bed"] }]""")

        def rested(hours, kind):
            fighter = Fighter().gain("trial").gain("fatigue", level=5)
            fighter.carry_out_order(DamageCharacteristic("S", "20")).carry_out_order(
                DamageCharacteristic("A", "20")
            ).rest(hours, kind=kind)
            return fighter.sheet.value("S"), fighter.sheet.value("A"), fighter.sheet.under.level("fatigue")

        assert rested(3, "rest") == (11, 10, 5)
        assert rested(3, "bed") == (11, 13, 2)
        assert rested(14, "rest") == (10 + 4 + 2, 12, 3)

    def test_a_shared_recovery_is_not_counted_point_by_point(self, monkeypatch):
        names = ("WS", "BS", "S", "T", "A", "I", "P", "W", "F")
        fighter = Fighter(" ".join(f"{name} 9999" for name in names), recovery="total")
        for name in names:
            fighter.carry_out_order(DamageCharacteristic(name, "9990"))
        calls = []
        monkeypatch.setattr(
            characteristic_recovery,
            "cost",
            lambda *given, cost=characteristic_recovery.cost: calls.append(1) or cost(*given),
        )
        fighter.rest(8, rate=9999)
        assert [fighter.sheet.value(name) for name in names] == [9 + 8 * 9999 // 9] * 9
        assert len(calls) < 200


class TestExtending:
    def test_a_feature_registers_a_consequence_and_puts_a_rule_on_a_hook(self, declare, monkeypatch):
        monkeypatch.setattr(DOOMBC.effects, "kinds", dict(DOOMBC.effects.kinds))
        DOOMBC.effects.consequence("swell")(lambda run, each, path: run.work.change(max_wounds=25))
        declare("""trial.triggers = [{ on = "gain", then = [{ do = "swell" }] }]""")
        feature = effect_rules("trial", BLOW["soak"].add(), example=Example())
        try:
            assert Fighter().gain("trial", level=4).hit("9").lost == 5 + 2
        finally:
            withdraw(feature)

    def test_a_sheet_keeps_its_own_copy_of_a_tables_effect(self):
        curse = own("prone", """modifiers = [{ to = ["tests"], amount = -15 }]""")
        fighter = Fighter().do(DOOMBC.add_effect, curse)
        fighter.sheet = msgspec.json.decode(msgspec.json.encode(fighter.sheet), type=type(fighter.sheet))
        assert (target(fighter, "WS"), to_hit(GUN, fighter)) == (15, 40)
        assert EffectGained(curse).veiled().effect == replace(curse, declared=None)

    def test_klo_uses_the_same_engine(self):
        spell = own(
            "Czar",
            """lasts = "1d4 minutes"
            modifiers = [{ to = ["Atak"], amount = 2 }]
            triggers = [{ on = "turn_start", then = [{ do = "prone" }] }]
            afterwards = [{ do = "stunned" }]""",
        )
        fighter = KloFighter().do(KloFighter.rules.add_effect, spell, dice=[2]).start_turn()
        assert (fighter.sheet.effective("Atak"), fighter.step(EffectActs).effect.kind) == (7, "Czar")
        assert fighter.rest(1).kinds == {"prone", "stunned"}

    @pytest.mark.parametrize(
        ("text", "fault"),
        [
            ('lasts = "3 fortnights"', "3 fortnights"),
            ('afterwards = [{ do = "explode" }]', "explode"),
            ('afterwards = [{ do = "fatigue", amount = "Luck" }]', "Luck"),
            ('triggers = [{ every = "1d5 hours", then = [] }]', "1d5 hours"),
            ('includes = ["nothing"]', "nothing"),
        ],
    )
    def test_a_fault_in_a_declaration_is_named(self, text, fault):
        assert list(checking.faults(DOOMBC.effects, own("x", text).declared, Fighter().sheet)) == [fault]
