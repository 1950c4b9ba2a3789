"""Every declaration is held to its own example, so a new one needs no test of this kind."""

import pytest

from rules.dice import Dice
from rules.doombc import hooks
from rules.doombc.damage import hit
from rules.doombc.damage.stages import RolledHarm
from rules.doombc.damage.steps import Soaked
from rules.doombc.feature import FEATURES, Example, quality, trait, withdraw
from rules.doombc.hordes import hit as horde_hit
from rules.doombc.notation import read_damage
from rules.doombc.odds import reads as odds_reads
from rules.errors import Refusal
from rules.orders import Situation
from rules.steps import EffectGained
from rules.work import Work
from tests.support.brute_force import send
from tests.support.dice import seeded
from tests.support.doombc_odds import assert_exact
from tests.support.feature_examples import question_of, refused, silenced, story, watch_reads
from tests.support.fighter import DOOMBC, Fighter

EVERY = [feature for family in FEATURES.values() for feature in family.values()]
each_feature = pytest.mark.parametrize("feature", EVERY, ids=lambda each: f"{each.family}-{each.key}")
SEEDS = range(400)


def undeclared_reads(feature, monkeypatch):
    question = question_of(feature.example)
    found = set()
    playings = [] if refused(question) else [Dice(seeded(seed)) for seed in range(20)]
    sent = [(strike, dice) for dice in playings for strike in send(DOOMBC, question, dice)]
    lines = {strike.line for strike, _ in sent}
    told_apart = {line: odds_reads.reads_of(question.target, read_damage(line))[0] for line in lines}
    with monkeypatch.context() as patch:
        read = watch_reads(feature, patch)
        for strike, dice in sent:
            read.clear()
            (horde_hit if question.target.horde else hit).land(Work(question.target, question.scene(dice)), strike)
            found |= read - feature.reads - told_apart[strike.line]
    return found


@each_feature
def test_the_odds_of_an_example_equal_brute_force(feature):
    question = question_of(feature.example)
    if refused(question):
        with pytest.raises(Refusal):
            assert_exact(question)
    else:
        assert_exact(question)


@pytest.mark.parametrize("feature", [each for each in EVERY if each.rules], ids=lambda each: each.key)
def test_a_feature_changes_its_example(feature):
    question = question_of(feature.example)

    def differs(seed):
        told = story(feature.example, question, seed)
        with silenced(feature):
            return told != story(feature.example, question, seed)

    assert any(map(differs, SEEDS))


@each_feature
def test_a_feature_declares_what_it_reads(feature, monkeypatch):
    assert undeclared_reads(feature, monkeypatch) == set()


@pytest.mark.parametrize("feature", [each for each in EVERY if each.leaves], ids=lambda each: each.key)
def test_a_quality_that_odds_may_pass_over_leaves_only_what_it_says(feature):
    question = question_of(feature.example)
    left = set()
    for seed in range(40):
        *_, steps, sheet = story(feature.example, question, seed)
        with silenced(feature):
            assert sheet.wounds == story(feature.example, question, seed)[-1].wounds
        left |= {step.effect.kind for step in steps if isinstance(step, EffectGained)}
    assert left == feature.leaves


@pytest.fixture
def declared():
    features = []
    yield lambda feature: features.append(feature) or feature
    for feature in features:
        withdraw(feature)


BURST = Situation(mode="semi", modifier=40)


def test_a_talent_that_soaks_in_frenzy_needs_only_its_declaration(declared):
    example = Example("50m S/3/- 1d3+4", target="Thick Blood", target_effects=("frenzy",), situation=BURST)
    declared(
        trait(
            "thick_blood",
            hooks.BLOW["soak"].add(2, when=lambda blow: blow.sheet.has("frenzy")),
            reads={"frenzy"},
            example=example,
        )
    )
    assert Fighter("Thick Blood").gain("frenzy").hit("7").step(Soaked).total == 3 + 2
    assert Fighter("Thick Blood").hit("7").step(Soaked).total == 3
    assert_exact(question_of(example))


def scar_tissue(reads):
    return trait(
        "scar_tissue",
        hooks.BLOW["soak"].add(2, when=lambda blow: blow.sheet.wounds < blow.sheet.max_wounds),
        reads=reads,
        example=Example("50m S/3/- 1d4+2", target="Scar Tissue", situation=BURST),
    )


def test_a_talent_that_soaks_once_wounded_needs_only_its_declaration(declared, monkeypatch):
    feature = declared(scar_tissue({"wounds"}))
    assert Fighter("Scar Tissue").hit("7").hit("7").lost == 4 + 2
    assert_exact(question_of(feature.example))
    assert undeclared_reads(feature, monkeypatch) == set()


def test_an_undeclared_read_is_caught(declared, monkeypatch):
    assert undeclared_reads(declared(scar_tissue(())), monkeypatch) == {"wounds"}


def test_a_talent_that_reads_what_a_quality_or_a_row_leaves_is_exact(declared):
    rule = hooks.BLOW["soak"].add(2, when=lambda blow: blow.sheet.has("prone"))
    declared(trait("rolls_with_it", rule, reads={"prone"}, example=Example("50m S/2/- 4 Concussive(0)")))
    two_hits = Situation(mode="semi", modifier=-20)  # only 1 to 5 hit, which keeps the brute force short
    for line, target in (("6 Concussive(0)", "S 10"), ("4 X", "Wounds 0/9")):
        example = Example(f"50m S/2/- {line} Storm(2)", target=f"{target} Rolls With It", situation=two_hits)
        assert_exact(question_of(example))


def test_a_harming_quality_needs_only_its_declaration(declared):
    def sear(landed, rating):
        if landed.fails("W", against="burning", draw="searing"):
            yield RolledHarm("1d3", "E", landed.location, draw="searing damage")

    feature = declared(quality("searing", hooks.AFTER_HIT.do(sear), reads={"W"}, example=Example("1d2+3 Searing")))
    assert Fighter().hit("5 Searing", 31, 3).lost == 2 + 3
    assert_exact(question_of(feature.example))


def test_a_rule_on_a_hook_that_never_asks_its_family_is_refused():
    with pytest.raises(TypeError):
        quality("stout", hooks.SCORE["bonus"].add(1), example=Example())
