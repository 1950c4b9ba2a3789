"""One rest and the same hours in pieces leave the same sheet, on the same dice."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict

from rules.dice import Dice
from rules.doombc.character import characteristics
from rules.doombc.character.sheet import Drain
from rules.doombc.effects import DECLARED
from rules.effects import Effect
from rules.errors import Refusal
from rules.work import Scene, Work
from tests.support.dice import seeded
from tests.support.fighter import DOOMBC, Fighter

INJURIES = [
    Effect(kind="useless_arm", part="left_arm", until="treated"),
    Effect(kind="lost_leg", part="left_leg"),
    Effect(kind="gangrene"),
    Effect(kind="blood_loss", level=7),
    Effect(kind="fatigue", level=3),
    Effect(kind="fatigue", level=9),
    Effect(kind="blinded", minutes=90),
]
DOSES = [Effect(kind=kind) for kind in DECLARED.by_kind if "dose" in DECLARED.tags(kind)]
DISEASES = [each for each in DOSES if "disease" in DECLARED.tags(each.kind)]
HAZARDS = []
NIGHT = 8 * 60


def ailing(stats, drains, effects, seed, recovery):
    fighter = Fighter(stats, recovery=recovery)
    source = seeded(seed)
    for drain in drains:
        fighter.do(characteristics.damage, drain, dice=source)
    for effect in effects:
        try:
            fighter.do(DOOMBC.add_effect, effect, dice=source)
        except Refusal:  # such as a disease that is held already
            continue
    return fighter


def rested(fighter, pieces, kind, medic, dice):
    sheet = fighter.sheet
    for minutes in pieces:
        if sheet.dead:
            break
        work = Work(sheet, Scene(dice, fighter.house))
        DOOMBC.care.rest(work, minutes, kind, 1, medic)
        sheet = work.sheet
    return sheet


@settings(max_examples=120)
@given(
    stats=st.sampled_from(["T 38 Wounds 3/20", "T 62 W 20 Wounds -4/30", "T 45 Astartes Meditation Wounds 9/25"]),
    drains=st.lists(st.builds(Drain, st.sampled_from(["T", "S", "W", "I"]), st.integers(1, 30)), max_size=2),
    effects=st.lists(
        st.one_of(*map(st.sampled_from, filter(None, (INJURIES, DOSES, DISEASES, HAZARDS)))), min_size=1, max_size=4
    ),
    pieces=st.lists(st.integers(1, 120) | st.integers(1, 48).map(lambda hours: hours * 60), min_size=2, max_size=4),
    kind=st.sampled_from(["rest", "bed", "active", "meditation"]),
    medic=st.sampled_from([None, Fighter("I 55 Medicae+10").sheet]),
    recovery=st.sampled_from(["each", "total"]),
    seed=st.integers(0, 999),
)
def test_a_rest_in_pieces(monkeypatch, stats, drains, effects, pieces, kind, medic, recovery, seed):
    """A night's sleep is the one thing that the rules tie to an unbroken rest, so here no night is long enough."""
    monkeypatch.setattr("rules.doombc.healing.recovery._HOURS_OF_SLEEP", 9999)
    fighter = ailing(stats, drains, effects, seed, recovery)
    dice = Dice(seeded(seed))
    whole = rested(fighter, [sum(pieces)], kind, medic, dice)
    in_pieces = rested(fighter, pieces, kind, medic, Dice(seeded(seed), dice.draws))
    assert asdict(in_pieces) == asdict(whole)
