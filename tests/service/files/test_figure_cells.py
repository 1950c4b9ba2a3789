"""Cells of figures as people fill them in."""

import pytest

from tests.support.files import read, sheets
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("cell", "traits", "bonus"),
    [
        ("45 (8)", "", 8),
        ("(8) 45", "Unnatural T(4)", 8),
        ("45(4)", "", 4),
        ("45 (x2)", "", 8),
        ("45 (7)", "Daemonic (3)", 7),
        ("45%", "", 4),
    ],
)
def test_a_bonus_beside_its_characteristic(cell, traits, bonus):
    sheet = sheets(f"Name,T,Wounds,Traits\nK,{cell},9,{traits}")["K"]
    assert (sheet.value("T"), sheet.bonus("T")) == (45, bonus)


@pytest.mark.parametrize("cell", ["45 (2)", "35 (45)"])
def test_a_figure_that_is_no_bonus_is_refused(cell):
    with refused("file-bonus", file_column="Tou"):
        read(f"Name,Tou,Wounds\nK,{cell},9")


@pytest.mark.parametrize("cell", ["9 из 11", "9 z 11", "9 of 11", "9 / 11"])
def test_wounds_out_of_a_maximum(cell):
    sheet = sheets(f"Name,Wounds\nK,{cell}")["K"]
    assert (sheet.wounds, sheet.max_wounds) == (9, 11)


@pytest.mark.parametrize("word", ["brak", "Нет", "none"])
def test_a_word_for_nothing_in_a_column_of_figures(word):
    headers = "BS,Current wounds,AP,PR,Ablative,Unnatural T,Nimble,Field"
    assert sheets(f"Name,Wounds,{headers}\nK,9" + f",{word}" * 8) == sheets("Name,Wounds\nK,9")
    assert sheets(f"Imię,WYT,IN,Rany,Talenty\nK,9,{word},{word},{word}", "klo") == sheets("Imię,WYT\nK,9", "klo")


def test_a_rating_of_nought_is_no_trait():
    assert sheets("Name,Wounds,Nimble\nK,9,0")["K"].traits == {}


def test_a_size_in_words():
    assert sheets("Name,Wounds,Size\nK,9,Hulking")["K"].traits == {"size": 1}
