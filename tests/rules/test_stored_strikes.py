"""A stored strike keeps the fields of the released format, whichever rule set sent it."""

import pytest
from msgspec import json

from rules.orders import Strike
from rules.registry import AnyStrike

OF_KLO = {"line": "2", "locations": ["", ""], "training": "master", "evadable": True}
OF_DOOMBC = {
    "line": "1d10+S.b R",
    "locations": ["head"],
    "cover": 4,
    "clear_cover": True,
    "weak_spot": "eye",
    "figures": {"S.b": 4},
    "added": 4,
    "extra_dice": 1,
    "pen_factor": 2,
    "doubled": True,
    "minor": True,
    "degrees": 3,
    "evadable": True,
    "melee": True,
    "sprayed": True,
    "evade_modifier": -10,
    "waived": ["stunned"],
    "row": 2,
    "called": True,
    "unseen": True,
    "single_blow": True,
    "size": 1,
    "bypass": True,
    "no_psyker": True,
    "jams_on": [9],
    "source": "burning",
    "metres": 20,
}


@pytest.mark.parametrize("stored", [{"line": "5 I"}, OF_KLO, OF_DOOMBC])
def test_a_stored_strike_is_written_back_whole_and_with_nothing_added(stored):
    strike = json.decode(json.encode(stored), type=AnyStrike)
    assert isinstance(strike, Strike)
    assert json.decode(json.encode(strike)) == stored
