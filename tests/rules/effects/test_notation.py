"""The line of a table's own effect: how it is read, how it is refused, and what it then does."""

import pytest

from rules.doombc.checks import d100
from rules.effects import Effect
from rules.effects.notation import read_effect, standard_line
from rules.effects.own import named_in
from rules.errors import Refusal
from rules.orders import Situation
from tests.support.effects import declarations, pass_rounds
from tests.support.fighter import DOOMBC, FAIL, KLO, PASS, Fighter, KloFighter


def read(text, rules=DOOMBC, **house):
    return read_effect(rules.effect_notation(house), text, own=["Rot", "Gnicie i smród"])


def faults(text, rules=DOOMBC):
    with pytest.raises(Refusal) as caught:
        read(text, rules)
    return [(fault.code, fault.facts.get("spot")) for fault in (caught.value, *caught.value.further)]


def under(text, fighter=None, dice=()):
    fighter = fighter or Fighter()
    effect = Effect(kind="Curse", own_words=True, declared=read(text, fighter.rules))
    return fighter.do(fighter.rules.add_effect, effect, dice=dice)


def given(text):
    return Fighter().gain("Curse", own_words=True, gives=DOOMBC.read_bonuses(text))


def test_a_line_is_the_same_value_as_a_declared_effect():
    line = "tests but T-10; no attacks; immune: stunned; for 2d10 rounds; every 8 hours: T-10 or 1 Fatigue; then: 1d5 E"
    declared = declarations("""[own]
        modifiers = [{ to = ["tests"], amount = -10, but = ["T"] }]
        bars = ["attack"]
        immune = ["stunned"]
        lasts = "2d10 rounds"
        afterwards = [{ do = "harm", amount = "1d5", text = "E" }]
        [[own.triggers]]
        every = "8 hours"
        then = [{ do = "test", of = ["T"], modifier = -10, then = [{ do = "fatigue", amount = "1" }] }]
    """)
    assert read(line) == declared["own"]


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("S+10 for 3 rounds.", "S+10; for 3 rounds"),
        ("-10 to all tests, no attacks or evasion; 8h", "tests-10; no attacks; no evasion; for 8 hours"),
        ("+20 to be hit in melee\nlasts an hour", "melee to be hit+20; for 1 hour"),
        ("S, T tests -20; no attacks, no evasion", "S tests-20, T tests-20; no attacks; no evasion"),
        ("each turn: 1d10 E Tearing, Flame, Fatigue", "each turn: 1d10 E Tearing Flame, 1 fatigue"),
        ("then: T or rot; then: heal 2 wounds", 'then: T+0 or "Rot"; then: heal 2'),
        ("at once: 1d5 S and T damage, Prone 1d5 + 1 rounds", "at once: 1d5 damage to S/T, prone for 1d5+1 rounds"),
        ("-10 do testów oprócz T i W; na 2k10 rund", "tests but T/W-10; for 2d10 rounds"),
        ("aż do SW+0; odporność na ogłuszenie", "immune: stunned; until W+0"),
        ("co turę: test Wt-10 albo 2 poziomy zmęczenia", "each turn: T-10 or 2 fatigue"),
        ("co godzinę: 1k5 I i ogłuszenie na 1 rundę", "every hour: 1d5 I, stunned for 1 round"),
        ("potem: gnicie i smrod", 'then: "Gnicie i smród"'),
        ("−10 ко всем тестам; в течение 2к10 минут", "tests-10; for 2d10 minutes"),
        ("КАЖДЫЙ ХОД: Т-10, иначе 1 уровень усталости", "each turn: T-10 or 1 fatigue"),
        ("каждые 8 ч: урон 1к5 в Т; до теста W", "every 8 hours: 1d5 damage to T; until W+0"),
        ("иммунитет к оглушению; нельзя атаковать", "no attacks; immune: stunned"),
    ],
)
def test_it_is_read_as_people_type_it(typed, standard):
    assert standard_line(DOOMBC.effect_notation({}), read(typed)) == standard


@pytest.mark.parametrize(
    ("typed", "code", "spot"),
    [
        ("blah", "clause-unknown", "▸blah"),
        (" ; ", "clause-unknown", None),
        ("2 Fatigue", "clause-when", "▸2 Fatigue"),
        ("for 3", "clause-unit", "for ▸3"),
        ("for 3 ronuds", "word-misspelt", "for 3 ▸ronuds"),
        ("then: heal", "clause-happening", "then: ▸heal"),
        ("for 0 rounds", "clause-nothing", "for ▸0 rounds"),
        ("for 1 hour; for 2 hours", "said-twice", "for ▸2 hours"),
        ("until dawn", "clause-until", "until ▸dawn"),
        ("every 1d5 hours: Fatigue", "clause-period-dice", "every ▸1d5 hours: Fatigue"),
        ("each trun: Fatigue", "word-misspelt", "▸each trun: Fatigue"),
        ("then:", "line-incomplete", "then:▸"),
        ("then: 2 Fatgue", "word-misspelt", "then: 2 ▸Fatgue"),
        ("then: Plague of Nobody", "clause-happening", "then: ▸Plague of Nobody"),
        ('then: "Nobody"', "clause-effect-unknown", 'then: "▸Nobody"'),
        ("then: Stunned 2", "clause-no-levels", "then: ▸Stunned 2"),
        ("then: lost arm", "clause-effect-bound", "then: ▸lost arm"),
        ("then: heal -3", "clause-nothing", "then: heal ▸-3"),
        ("then: 1d5 I damage", "clause-type-or-characteristic", "then: 1d5 ▸I damage"),
        ("no atacks", "word-misspelt", "no ▸atacks"),
    ],
)
def test_a_fault_is_refused_at_its_spot(typed, code, spot):
    assert faults(typed) == [(code, spot)]


def test_every_faulty_clause_is_named():
    assert [spot for _, spot in faults("tets-10; S+5; for 3; immune: boredom")] == [
        "▸tets-10",
        "for ▸3",
        "immune: ▸boredom",
    ]


def test_the_own_effects_that_it_leads_to():
    assert set(named_in(read("immune: Gnicie i smród; each turn: T or Rot, Stunned; then: Rot"))) == {"Rot"}


@pytest.mark.parametrize("bearer", [under, given])
class TestBonuses:
    @pytest.mark.parametrize(
        ("text", "targets"),
        [("tests-10", [20, 20]), ("tests but T-10", [20, 30]), ("S tests-20", [10, 30])],
    )
    def test_tests(self, bearer, text, targets):
        sheet = bearer(text).sheet
        assert [d100.judge(sheet, name, (), 50).target for name in ("S", "T")] == targets
        assert sheet.bonus("S") == 3

    @pytest.mark.parametrize(("text", "added"), [("to be hit+20", [20, 20]), ("melee to be hit+20", [20, 0])])
    def test_being_hit(self, bearer, text, added):
        def to_hit(line, victim):
            gear = DOOMBC.read_gear("weapon", line)
            figures = DOOMBC.tactics.target_number(Fighter().sheet, gear, victim.sheet, Situation())
            return sum(each.value for each in figures)

        assert [to_hit(line, bearer(text)) - to_hit(line, Fighter()) for line in ("melee 5", "30m S/-/- 5")] == added


class TestInPlay:
    def test_each_turn_until_a_test_is_passed_and_then(self):
        fighter = under("each turn: 5 R; until W+0; then: 2 Fatigue")
        assert pass_rounds(fighter, 1, FAIL).lost == 2
        assert pass_rounds(fighter, 1, PASS).lost == 4
        assert (fighter.kinds, fighter.sheet.under.level("fatigue")) == ({"fatigue"}, 2)

    def test_a_period_in_a_rest(self):
        fighter = under("for 1 day; every 8 hours: T-10 or Prone").rest(16, PASS, FAIL)
        assert fighter.kinds == {"Curse", "prone"}

    def test_what_only_acts_at_once_does_not_stay(self):
        fighter = under("at once: 1d5 T damage", dice=[4])
        assert (fighter.kinds, fighter.sheet.effective("T")) == (set(), 26)


class TestKlo:
    def test_a_polish_line_with_the_tables_own_names(self):
        house = {"types": "ogień", "attributes": "Siła"}
        declaration = read("sila-1, testy-2; przez k6 rund; co turę: Siła-2 albo L+k6 ogien; bez ataków", KLO, **house)
        line = "Siła-1, tests-2; no attacks; for 1d6 rounds; each turn: Siła-2 or L+1k6 ogień"
        assert standard_line(KLO.effect_notation(house), declaration) == line

    @pytest.mark.parametrize(("bonus", "stays"), [("tests-2", True), ("WYT tests-2", True), ("tests but WYT-2", False)])
    def test_a_bonus_to_tests(self, bonus, stays):
        """WYT is 6, so a 5 fails only at -2."""
        fighter = under(f"{bonus}; until WYT+0", KloFighter(to_hit="k20 <= Atak"))
        assert bool(pass_rounds(fighter, 1, 5).kinds) == stays

    @pytest.mark.parametrize(
        ("typed", "code"),
        [
            ("no evasion", "clause-not-here"),
            ("then: k6 WYT damage", "clause-not-here"),
            ("to be hit+2", "klo-bonus-subject"),
            ("then: S+?x2", "name-in-dice"),
        ],
    )
    def test_what_its_rules_lack_is_refused(self, typed, code):
        assert [fault for fault, _ in faults(typed, KLO)] == [code]
