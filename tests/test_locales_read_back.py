"""Every term that is shown can be typed back in, and means the same."""

import pytest

from bot import locales
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words
from bot.service.files import gear_cells
from bot.service.gear import catalogue
from bot.service.library.index import NO_LIBRARY
from rules.doombc import notation
from rules.doombc.notation import words
from rules.effects import EFFECT_WORDS
from rules.klo import notation as klo_notation
from rules.packaged import load
from rules.parsing.scanner import Vocabulary
from rules.parsing.text import fold
from rules.registry import RULE_SETS
from tests.support.terms import CATALOGUES, FAMILIES, QUALITIES, TAGS, TRAITS, each_language, each_rule_set, name

RATED = ("proven", "extreme", "storm", "corrosive", "rad", "crippling", "felling", "devastating", "attack_bonus")


@each_language
def test_words_in_a_damage_line_read_back(language):
    for key in QUALITIES:
        rating = "2" if key in RATED else ""
        assert notation.read_damage(f"1d10 {name(language, 'quality', key)} {rating}").qualities == {key: rating}
    for key in words.TYPES.keys:
        assert notation.read_damage(f"1d10 {name(language, 'type', key)}").type == key
    for key in words.SUBTYPES.keys:
        assert words.SUBTYPES.get(name(language, "subtype", key)) == key
    for key in words.REACH.keys:
        assert notation.read_weapon(f"{name(language, 'reach', key)} 1d10 R")[1].reach == key
    for key in klo_notation.TYPES.keys:
        assert klo_notation.read_wound(f"S+3 {name(language, 'type', key)}").types == (key,)
        assert klo_notation.read_armour(f"+3 {name(language, 'type', key)}+5").by_type == {key: 5}


@each_language
def test_words_in_a_stat_line_read_back(language):
    read = notation.read_sheet_text
    for key in TAGS:
        assert notation.read_armour(f"4 {name(language, 'tag', key)}").tags == {key: ""}
    for key in TRAITS:
        assert read(name(language, "trait", key) + ("(1)" if key in words.RATED_TRAITS.keys else "")).traits == {key: 1}
    for key in words.CHARACTERISTICS.keys:
        assert read(f"{name(language, 'characteristic', key).partition(' (')[0]} 35").values == {key: 35}
    assert read(f"{name(language, 'trait', 'unnatural')} T(4)").unnatural == {"T": 4}
    assert read(f"{name(language, 'trait', 'field')} 35/10").force_field.rating == 35


def typed_by_hand(kinds):
    """Leave out the effects that only a rule can give, such as the rows of Shock."""
    declared = RULE_SETS["doombc"].effects.declared.by_kind
    return [kind for kind in kinds if kind not in declared or declared[kind].by_hand != "refused"]


@each_language
def test_immunities_read_back(language):
    """Some names begin with the word that clears the list: No shooting, Без сознания."""
    immune = locales.text(language, "sheet-immune", kinds="").strip("* ")
    for key in typed_by_hand(FAMILIES["effect"]):
        assert notation.read_sheet_text(f"{immune}: {name(language, 'effect', key)}").immune == [key]


@pytest.mark.parametrize("package", ["rules.doombc", "rules.klo"])
def test_no_word_stands_for_two_keys(package):
    for section in load(package, "words.toml", dict[str, dict[str, list[str]]]).values():
        vocabulary = Vocabulary(section)
        assert [word for key, spellings in section.items() for word in spellings if vocabulary.get(word) != key] == []


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_word_stands_for_two_effects(rules):
    declared = RULE_SETS[rules].effects.declared
    spelt = ((kind, word) for kind, declaration in declared.by_kind.items() for word in declaration.words)
    assert [word for kind, word in spelt if declared.words.get(word) != kind] == []


@each_language
def test_effects_read_back(language):
    for key in typed_by_hand(EFFECT_WORDS.keys):
        assert EFFECT_WORDS.get(name(language, "effect", key)) == key
    for key in typed_by_hand(FAMILIES["effect"]):
        assert RULE_SETS["doombc"].criticals.consequences[fold(name(language, "effect", key))] == key


@each_language
@each_rule_set
def test_a_catalogue_name_means_one_item_in_any_language(language, rules):
    rule_set = RULE_SETS[rules]
    for family in CATALOGUES:
        for key in getattr(rule_set.catalogue, family):
            shown = name(language, family, key)
            assert catalogue.find_whole(rule_set, (family,), shown, "en", NO_LIBRARY).key == key
            assert family == "npc" or gear_cells.read_one(rule_set, family, shown, "en", NO_LIBRARY).key == key


@each_language
def test_the_lines_of_the_catalogues_read_back_as_shown(language):
    for rules, rule_set in RULE_SETS.items():
        writer = writer_for(Words(language), rules)
        for kind in ("weapon", "armour"):
            for key in getattr(rule_set.catalogue, kind):
                line = rule_set.read_gear(kind, rule_set.catalogue.gear(kind, key).line).line
                assert rule_set.read_gear(kind, writer.style.line(writer, kind, line)).line == line
