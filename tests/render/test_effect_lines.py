"""An own effect's line in each language, its plain words, and the built-in effects that `/rules` gives as lines."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.locales import LANGUAGES
from bot.render import effect_lines
from bot.render.help import topics
from bot.render.kit import errors
from bot.render.kit.reply import Reader
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words
from bot.service.access import About
from rules.doombc.checks import d100
from rules.doombc.effects.engine import barred
from rules.effects import Effect
from rules.effects.notation import read_effect, standard_line
from rules.effects.notation.built_in import as_own_effect
from rules.effects.notation.dialect import BARS
from rules.errors import Refusal
from rules.registry import RULE_SETS
from tests.support import effect_lines as lines
from tests.support.dice import seeded
from tests.support.fighter import DOOMBC, Fighter
from tests.support.terms import each_language, each_rule_set

NOTATION = DOOMBC.effect_notation({})
SOUND_LINES = {rules: lines.effect_lines(rules) for rules in RULE_SETS}
COPIES = {kind: copy for kind in NOTATION.declared.by_kind if (copy := as_own_effect(NOTATION, kind))}
COPYABLE = [kind for kind, copy in COPIES.items() if not copy.left_out]


def shown_line(kind, language="en"):
    (card,) = topics.explanation(Reader(), About(1, "doombc", language), f"effect-{kind}").cards
    prefix = Words(language)("rules-as-line", line="").removesuffix("`")
    found = re.search(f"{re.escape(prefix)}(.+)`", card.text)
    return found and found[1]


@each_rule_set
@given(data=st.data())
def test_a_printed_line_reads_back_in_every_language(rules, data):
    notation = RULE_SETS[rules].effect_notation({})
    declaration = read_effect(notation, data.draw(SOUND_LINES[rules]), lines.OWN)
    assert read_effect(notation, standard_line(notation, declaration), None) == declaration
    for language in LANGUAGES:
        writer = writer_for(Words(language, markdown=False), rules)
        assert read_effect(notation, effect_lines.line(writer, declaration), lines.OWN) == declaration
        assert all(sentence.endswith(".") for sentence in effect_lines.plain_words(writer, declaration))


@each_language
def test_every_built_in_name_reads_back(language):
    writer = writer_for(Words(language), "doombc")
    for kind in NOTATION.declared.by_kind:
        declaration = read_effect(NOTATION, f"immune: {kind}")
        assert declaration.immune == (kind,)
        assert read_effect(NOTATION, effect_lines.line(writer, declaration)) == declaration


def test_plain_words_say_what_depends_on_a_test_and_keep_names_as_text():
    line = "tests but T-10; for 2d10 rounds; each turn: 1d5 E, T-10 or 1 Fatigue, *Rot*; until W+0"
    assert effect_lines.plain_words(writer_for(Words("en"), "doombc"), read_effect(NOTATION, line, ["*Rot*"])) == [
        "All tests are at −10, except those of Toughness (T).",
        "As each own turn ends: takes a hit of 1d5 E; "
        r"tests Toughness (T) −10, and on a failure gains Fatigue +1, gains \*Rot\*.",
        "It lasts 2d10 rounds.",
        "As each own turn ends, a passed test of Willpower (W) +0 ends it.",
    ]


@each_language
def test_a_refusal_shows_every_faulty_clause(language):
    with pytest.raises(Refusal) as caught:
        read_effect(NOTATION, "blah; S+5; for 3")
    (card,) = errors.refused(Reader(language), caught.value, "library add").cards
    assert re.findall("> (.*)", card.text) == ["▸blah", "for ▸3"]


@each_language
def test_the_examples_of_the_topic_are_understood(language):
    bonuses, lasting, heads, happenings, others = (
        re.findall("`(.+?)`", row.partition("klo")[0])
        for row in Words(language)("topic-own_effects.about").split("•")[1:]
    )
    clauses = [*bonuses, *lasting, *others, *(f"{head} {each}" for head in heads for each in happenings)]
    assert all(standard_line(NOTATION, read_effect(NOTATION, clause)) for clause in clauses)


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("soul_drained", "no powers; for 1 hour"),
        ("stupor", "to be hit+20; no actions; no movement"),
        ("radiation_sickness", "every 8 hours: 1 T damage"),
        ("deadly_venom", "at once: T-10 or 1d10 C(Tx) unsoakable"),
        ("bone_pain", "WS/BS/S/A tests-10"),
        ("gasp", "for 10 minutes; then: 1d5-1 Fatigue"),
        ("pinned", "BS tests-20"),
        ("stunned", "to be hit+20; no actions; no movement"),
        ("prone", "WS tests-20, Dodge-20, Stealth+20, melee to be hit+20, shot to be hit-20; no charging; no running"),
        ("stimm", "immune: stunned; for 3d10 rounds; then: stimm comedown"),
        ("slaught", "A+30, P+30, reactions+1; for 2d10 minutes; then: 3d10 damage to P"),
    ],
)
def test_rules_gives_the_figures_of_a_built_in_effect_as_a_line(kind, line):
    for language in LANGUAGES:
        assert read_effect(NOTATION, shown_line(kind, language)) == read_effect(NOTATION, line)


def test_rules_says_what_a_copy_leaves_out():
    def text(kind):
        return topics.explanation(Reader(), About(1, "doombc", "en"), f"effect-{kind}").cards[0].text

    assert "leaves out" not in text("soul_drained")
    assert "leaves out: some of its modifiers, its rerolls and automatic results" in text("blinded")
    assert "what it suppresses" in text("stimm")
    assert shown_line("bleeding") is shown_line("detox") is None


@each_language
def test_every_copy_can_be_typed_back(language):
    for kind, copy in COPIES.items():
        writer = writer_for(Words(language, markdown=False), "doombc")
        assert read_effect(NOTATION, effect_lines.line(writer, copy.declaration)) == copy.declaration, kind


@pytest.mark.parametrize("kind", COPYABLE)
def test_a_copied_line_acts_as_the_built_in_effect_does(kind):
    def story(effect):
        fighter = Fighter().do(DOOMBC.effects.impose, effect, dice=seeded(1))
        for hours in (0.5, 48):
            sheet = fighter.sheet
            yield [d100.judge(sheet, name, (), 50).target for name in NOTATION.characteristics.keys]
            yield [action for action in BARS.keys if barred(sheet, action)]
            yield [(each.rounds, each.minutes) for each in sheet.effects], sheet.wounds
            fighter.do(DOOMBC.rest, int(hours * 60), "rest", 1, dice=seeded(2))

    for language in LANGUAGES:
        copy = Effect(kind="Copy", own_words=True, declared=read_effect(NOTATION, shown_line(kind, language)))
        assert list(story(copy)) == list(story(Effect(kind=kind)))
