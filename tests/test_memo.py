"""What is kept between redraws is found by its inputs, and is bounded."""

import pytest
from babel import Locale

from bot.locales import LANGUAGES, text
from bot.locales.bundle import Bundle
from bot.memo import Memo
from rules.doombc import hooks


def test_work_is_done_again_only_for_the_parts_with_other_inputs():
    memo = Memo(10)
    assert memo.get("table", {1: "Ada", 2: "Bor"}, lambda _: "first") == {1: "first", 2: "first"}
    assert memo.get("table", {1: "Ada", 2: "Cyr"}, lambda _: "second") == {1: "first", 2: "second"}
    assert memo.get("table", {2: "Cyr"}, lambda _: "third") == {2: "second"}
    assert memo.get("another table", {2: "Cyr"}, lambda _: "fourth") == {2: "fourth"}


def test_the_subject_that_was_used_longest_ago_gives_way():
    memo = Memo(4)
    inputs = {1: "", 2: ""}
    for table in "abac":
        memo.get(table, inputs, lambda _: "old")
    assert [memo.get(table, inputs, lambda _: "new")[1] for table in "acb"] == ["old", "old", "new"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_plurals_are_those_of_the_whole_locale(language):
    ours = Bundle([language])._plural_form
    assert list(map(ours, range(130))) == list(map(Locale(language).plural_form, range(130)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_number_prints_as_it_is_typed(language):
    assert "12000" in text(language, "footer-entry", entry=12000)


def test_no_flag_is_given_to_a_line_without_qualities_or_a_piece_without_tags():
    """Such lines and pieces do not ask their hooks, so a rule that always runs would be missed."""
    flags = [*hooks.LINE_FLAG.values(), *hooks.ARMOUR_FLAG.values()]
    features = [feature for flag in flags for feature, _ in flag.rules]
    assert features
    assert not [feature.key for feature in features if feature.apart]
