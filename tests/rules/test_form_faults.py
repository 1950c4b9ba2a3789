import pytest

from rules.dice import Dice
from rules.errors import Refusal
from rules.files.faults import each_fault
from rules.parsing.form_faults import with_every_fault
from rules.registry import RULE_SETS
from rules.work import Scene


@pytest.mark.parametrize(
    ("rules", "stats", "words"),
    [
        ("doombc", "WS 35 Woundz 12\nBS T 40 WS 36", ["Woundz", "BS", "WS"]),
        ("doombc", "Wounds 12, Tru Grit, Qqq", ["Tru", "Qqq"]),
        ("doombc", "WS x5 Wounds 12 BS", ["WS", "BS"]),
        ("doombc", "Woundz 12", ["Woundz"]),
        ("klo", "Atack 5 Obrona IN 3 WYT 6 Qqq 2", ["Atack", "Obrona", "Qqq"]),
    ],
)
def test_each_faulty_word_is_named_once_and_quoted_as_typed(rules, stats, words):
    with pytest.raises(Refusal) as refused:
        with_every_fault(lambda text: RULE_SETS[rules].new_sheet(text, Scene(Dice(int))), stats)
    faults = each_fault(refused.value)
    assert [fault.facts["word"] for fault in faults] == words
    for fault in faults:
        assert fault.facts["spot"].replace("▸", "").strip("…") in stats.replace("\n", " ")
