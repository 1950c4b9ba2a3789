"""A burst of Grav or Monofilament fits the budget of `/odds`, and its answer stays exact."""

import pytest

from rules.doombc.feature import Example
from rules.doombc.odds import attack, reads
from rules.orders import Situation
from tests.support.feature_examples import question_of


def burst(line, target, mode):
    return question_of(Example(line, target=target, attacker="BS 55", situation=Situation(mode=mode)))


@pytest.mark.parametrize(
    ("line", "mode"),
    [("30m S/3/- 1d10+4 I(Cr) Pen 8 Grav", "semi"), ("30m S/3/6 1d10+2 R Pen 4 Monofilament(1)", "full")],
)
def test_a_burst_at_a_guardsman_has_odds(monkeypatch, line, mode):
    monkeypatch.setattr(attack, "MOST_TO_FELL", 0)
    chances = attack.odds(burst(line, "S 35 T 35 A 35 Wounds 12 AP 4", mode)).chances
    assert 0 < chances["kill"] < chances["critical"] < chances["hit"]


def test_forgetting_the_agility_of_the_prone_changes_no_chance(monkeypatch):
    monkeypatch.setattr(attack, "MOST_TO_FELL", 0)
    question = burst("30m S/2/- 4 I Grav", "S 85 A 12 Wounds 2", "semi")
    found = attack.odds(question)
    monkeypatch.setattr(reads, "lasting", lambda *_: frozenset())
    assert attack.odds(question) == found
