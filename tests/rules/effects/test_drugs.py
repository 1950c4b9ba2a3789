"""Every medicine, drug and poison, with the figures of the rules."""

import pytest

from rules.doombc.attack import reactions
from rules.doombc.character import characteristics
from rules.doombc.character.sheet import Drain
from rules.doombc.checks import d100
from rules.doombc.checks.steps import Tested as Rolled
from rules.doombc.odds.attack import odds
from rules.doombc.psykers import rating
from rules.effects import Effect
from rules.effects.steps import EffectReminds
from rules.steps import EffectGained
from tests.rules.effects.test_against_odds import question
from tests.support.doombc_odds import assert_exact
from tests.support.effects import pass_rounds
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter
from tests.support.refusals import refused

MINUTE = 1 / 60


class Patient(Fighter):
    def dose(self, kind, *dice, **fields):
        return self.do(DOOMBC.add_effect, Effect(kind=kind, **fields), dice=dice)

    def drained(self, name, amount, source=""):
        return self.do(characteristics.damage, Drain(name, amount, source=source))

    def target(self, name, *about):
        return d100.judge(self.sheet, name, (), 50, about=about).target


class TestMedicines:
    def test_a_bloodbag_is_safe_unless_it_is_given_in_one_turn(self):
        slow = Patient().gain("blood_loss", level=4).dose("bloodbag", 3)
        assert (slow.kinds, slow.sheet.level("blood_loss")) == ({"blood_loss"}, 1)
        quick = Patient().dose("bloodbag", 3, 4, 5, form="quick")
        assert (quick.sheet.under.level("fatigue"), quick.sheet.value("T"), quick.effect("stunned").rounds) == (
            1,
            21,
            1,
        )
        assert Patient("Astartes").dose("bloodbag", 3, form="quick").kinds == set()

    def test_smelling_salt(self):
        patient = Patient().gain("fatigue", level=6).gain("stunned", "stupor", "tranq_sleep").dose("smelling_salt")
        assert (patient.kinds, patient.sheet.under.level("fatigue"), patient.target("T")) == (
            {"fatigue", "salt_fumes"},
            3,
            0,
        )
        assert "unconscious" in Patient().drained("S", 30).dose("smelling_salt").kinds

    def test_detox_ends_it_all_and_no_after_effect_comes(self):
        patient = Patient().dose("barrage").dose("slaught", 4, 6).gain("poisoned", "spur_comedown", "deadly_poison")
        patient.dose("detox", 5)
        assert (patient.kinds, patient.effect("stunned").rounds, patient.sheet.pools) == ({"stunned"}, 2, ())
        assert patient.rest(0.5).sheet.drains == ()
        assert Patient().dose("detox", 3).kinds == set()

    def test_syntskin_and_defrag_need_something_to_treat(self):
        assert Patient().gain("bleeding").dose("syntskin").kinds == set()
        patient = Patient("", "AP 9").gain("crippled", level=2, part="left_leg").dose("defrag", 4)
        assert (patient.kinds, patient.lost, patient.steps[0].effect.part) == (set(), 4, "left_leg")
        for kind in ("syntskin", "defrag"):
            with refused("effect-needs"):
                Patient().dose(kind)

    def test_plumbata_restores_only_what_radiation_took(self):
        patient = Patient("T 45").drained("T", 12, "radiation").drained("T", 3).gain("radiation_sickness")
        patient.dose("plumbata", 2)
        assert (patient.sheet.value("T"), patient.sheet.under.level("fatigue")) == (42, 4)
        assert patient.kinds == {"fatigue", "plumbata_nausea"}
        assert [patient.rest(2).sheet.under.level("fatigue"), patient.rest(1).sheet.under.level("fatigue")] == [4, 3]

    def test_countertox(self):
        patient = Patient().dose("countertox", 2)
        assert (patient.effect("countertox").minutes, patient.target("S"), patient.sheet.bonus("A")) == (5, 25, 2)
        sides = []
        patient.do(DOOMBC.add_effect, Effect(kind="deadly_venom"), dice=lambda die: sides.append(die) or die - 1)
        assert (sides, patient.step(Rolled).target, patient.lost) == ([100, 5], 40, 4)
        assert patient.effect("poisoned").rounds == 2  # 6 DoF are 3 rounds, halved

    def test_haemogenesis_in_a_fight_and_in_the_rest_after_it(self):
        patient = Patient().gain("blood_loss", level=5).dose("haemogenesis", 1)
        assert pass_rounds(patient, 2).sheet.level("blood_loss") == 3
        patient.rest(MINUTE, 2)
        assert (patient.kinds, patient.sheet.value("T"), patient.target("A")) == ({"fatigue", "bone_pain"}, 28, 10)
        assert "bone_pain" in patient.rest(1).kinds
        assert patient.rest(1).kinds == set()

    def test_gasp(self):
        patient = pass_rounds(Patient().gain("suffocating").dose("gasp"), 20)
        assert patient.lose("suffocating").rest(9 * MINUTE, 3).sheet.under.level("fatigue") == 2

    def test_juvenant_treatment_wears_off_only_in_bed(self):
        patient = Patient().dose("juvenant", level=3)
        assert [patient.target("W"), patient.rest(48).target("W"), patient.rest(48, kind="bed").target("W")] == [
            6,
            6,
            8,
        ]


class TestDrugs:
    def test_slaught_and_ripper_as_worked(self):
        patient = Patient("A 35 P 32").dose("slaught", 4, 6)
        sheet = patient.sheet
        assert (sheet.effective("A"), sheet.effective("P"), sheet.bonus("A"), reactions.left(sheet)) == (65, 62, 6, 2)
        sheet = patient.rest(9 * MINUTE).rest(MINUTE, 5, 5, 2).sheet
        assert (sheet.effective("A"), sheet.effective("P")) == (35, 20)
        patient = Patient("A 35").dose("ripper")
        assert (patient.target("A"), patient.sheet.bonus("A")) == (65, 3)
        patient.rest(1, 35, 7)
        assert (patient.lost, patient.effect("poisoned").minutes) == (7, 120)

    def test_stimm(self):
        patient = Patient().drained("S", 30).gain("fatigue", level=5).dose("stimm", 1, 2, 3)
        assert (patient.kinds, patient.target("S"), patient.effect("stimm").rounds) == ({"stimm", "fatigue"}, 30, 6)
        assert patient.dose("fatigue", 2, 3, level=3).lost == 5
        patient.rest(MINUTE)
        assert (patient.target("T"), patient.effect("stimm_comedown").minutes) == (10, 60)
        assert {each.cause for each in patient.sheet.of_kind("unconscious")} == {"zero S", "fatigue"}
        assert Patient().dose("stimm", 1, 1, 1).drained("T", 30).sheet.dead

    @pytest.mark.parametrize(("level", "hours", "left"), [(3, 1, 2), (10, 8, 0)])
    def test_fatigue_that_stimm_hides_still_clears_by_the_hour_and_with_sleep(self, level, hours, left):
        patient = Patient("T 60 W 60").gain("fatigue", level=level).dose("stimm", 10, 10, 10)
        assert patient.rest(hours).sheet.level("fatigue") == left

    def test_a_second_dose_restarts_the_first_and_drugs_add(self):
        patient = Patient().dose("slaught", 1, 1).dose("slaught", 4, 6).dose("satrophine")
        assert (patient.effect("slaught").minutes, patient.sheet.effective("A")) == (10, 90)
        assert patient.rest(10 * MINUTE, 1, 1, 1).sheet.value("P") == 27

    def test_spur(self):
        patient = Patient().dose("spur", 1, 1).hit("5 Concussive(0)").rest(2 * MINUTE)
        assert (patient.sheet.under.level("fatigue"), patient.target("T")) == (6, 10)
        assert patient.kinds == {"fatigue", "unconscious", "spur_comedown"}

    def test_frenzon(self):
        patient = Patient().dose("frenzon", 4)
        assert (patient.kinds, patient.rest(MINUTE).sheet.under.level("fatigue")) == ({"frenzon", "frenzy"}, 1)

    def test_barrage_goes_by_the_bonus_before_any_dose(self):
        patient = Patient("T 42").dose("barrage").dose("barrage")
        assert (patient.effect("barrage").rounds, patient.sheet.ablative, patient.sheet.bonus("S")) == (4, 8, 8)
        assert patient.hit("12").sheet.ablative == 5
        patient.rest(MINUTE, 3, 2)
        assert (patient.sheet.pools, patient.sheet.value("S"), patient.sheet.value("T")) == ((), 27, 39)

    def test_satrophine(self):
        patient = Patient().dose("satrophine").rest(1, 31, 4)
        assert (patient.sheet.under.level("fatigue"), patient.sheet.value("Cor")) == (1, 4)

    def test_greyve(self):
        patient = Patient().dose("greyve", 1, 1).gain("fatigue", level=5)
        assert [patient.target("W"), patient.gain("fatigue", level=5).target("W")] == [30, 20]
        assert "unconscious" not in patient.kinds
        assert Patient().dose("greyve", 1, 1).rest(2, 55).sheet.under.level("fatigue") == 2

    def test_hyperexia(self):
        patient = Patient().dose("hyperexia")
        assert (patient.target("T", "cold"), patient.dose("midnighter", FAIL, PASS).sheet.under.level("fatigue")) == (
            40,
            0,
        )
        assert patient.rest(24).sheet.under.level("fatigue") == 1

    def test_spook(self):
        patient = Patient().dose("spook", 1)
        assert rating.current(patient.sheet) == 2
        assert patient.step(EffectReminds).veiled() is None
        assert ("spook", 25) in [(each.reason, each.value) for each in rating.phenomena_modifiers(patient.sheet, {})]
        assert patient.rest(1, 3).sheet.value("Cor") == 8
        psyker = Patient("PR 3").dose("spook", 1)
        assert not psyker.all(EffectReminds)
        assert (rating.current(psyker.sheet), psyker.rest(1).sheet.value("Cor")) == (5, 0)


class TestPoisons:
    @pytest.mark.parametrize(
        ("form", "target"), [("poor_quality", 30), ("", 20), ("good_quality", 10), ("best_quality", 0)]
    )
    def test_quality(self, form, target):
        assert Patient().dose("deadly_venom", PASS, form=form).step(Rolled).target == target

    def test_a_marine_as_worked_and_against_gas(self):
        marine = Patient("T 45 Astartes").dose("deadly_poison").rest(1, 66, 65)
        assert ([each.target for each in marine.all(Rolled)], marine.kinds) == ([65, 65], set())
        assert marine.dose("choking_gas", PASS).step(Rolled).target == 75

    def test_deadly_poison_goes_on_until_a_test_is_passed(self):
        patient = pass_rounds(Patient().dose("deadly_poison"), 12, FAIL, 4)
        assert (patient.rest(1, FAIL, 3, PASS).lost, patient.kinds) == (7, set())

    def test_degrees(self):
        assert Patient().dose("deadlock", 41, 1, 2, 3).sheet.value("A") == 24
        assert Patient().dose("midnighter", 61).sheet.under.level("fatigue") == 2
        assert Patient().dose("choking_gas", 41, 6).effect("poisoned").rounds == 2

    def test_tranq(self):
        patient = Patient().dose("tranq", 51)
        assert not pass_rounds(patient, 1).sheet.under.has("unconscious")
        assert pass_rounds(patient, 1).effect("tranq_sleep").minutes == 60
        assert [patient.hit("3").kinds, patient.hit("4").kinds] == [{"tranq_sleep"}, set()]
        assert Patient().dose("tranq", 71).kinds == {"tranq_sleep"}


class TestWhoIsSpared:
    @pytest.mark.parametrize("kind", ["stimm", "detox", "tranq", "deadly_poison"])
    def test_nothing_works_on_a_machine(self, kind):
        assert Patient("Machine(2)").dose(kind).all(EffectGained) == []

    def test_immunity_to_poison_cancels_poisons_and_after_effects(self):
        patient = Patient("Undying").dose("deadly_poison").dose("slaught", 1, 1)
        assert (patient.kinds, patient.rest(2 * MINUTE).sheet.drains) == ({"slaught"}, ())

    def test_snake_eater(self):
        def eater():
            return Patient("Snake Eater")

        patient = eater().dose("deadly_venom", 61, 7)
        assert (patient.lost, patient.effect("poisoned").rounds) == (4, 2)
        assert eater().dose("deadlock", 31, 3, 4).sheet.value("A") == 26
        assert eater().dose("tranq", FAIL).effect("tranq_sleep").minutes == 30
        assert eater().hit("4 Toxic", FAIL, 7).lost == 1 + 4
        patient = eater().dose("spur", 1, 2)
        assert (patient.effect("spur").minutes, patient.rest(3 * MINUTE).effect("spur_comedown").minutes) == (3, 30)


class TestOdds:
    def test_toxic_under_countertox_and_snake_eater(self):
        assert_exact(question("4 Toxic", Patient("Snake Eater").dose("countertox", 1)))

    def test_barrage_soaks(self):
        assert odds(question("8", Patient().dose("barrage"))).mean_damage == 0

    def test_the_harm_of_fatigue_under_stimm_is_said_to_be_left_out(self):
        patient = Patient("Wounds 0/20").dose("stimm", 1, 1, 1)
        assert_exact(question("1d3+3 I", patient))
        assert "overtired" in odds(question("1d3+3 I", patient.gain("fatigue", level=6))).notes
