"""One rest and the same hours in pieces leave the same sheet, on the same dice."""

import random
from contextlib import suppress

from msgspec.structs import asdict

from rules.dice import Dice
from rules.doombc.character import characteristics
from rules.doombc.character.sheet import Drain
from rules.doombc.effects import DECLARED
from rules.doombc.orders.hazards import Expose
from rules.effects import Effect
from rules.errors import Refusal
from rules.work import Scene, Work
from tests.support.dice import seeded
from tests.support.fighter import DOOMBC, Fighter
from tests.support.profiles import is_long_run

SHEETS = ["T 38 Wounds 3/20", "T 62 W 20 Wounds -4/30", "T 45 Astartes Meditation Wounds 9/25", "T 70 Meditation"]
INJURIES = [
    Effect(kind="useless_arm", part="left_arm", until="treated"),
    Effect(kind="lost_leg", part="left_leg"),
    Effect(kind="gangrene"),
    Effect(kind="blood_loss", level=7),
    Effect(kind="fatigue", level=3),
    Effect(kind="fatigue", level=9),
    Effect(kind="unconscious", minutes=90),
]
DOSES = [Effect(kind=kind) for kind in DECLARED.by_kind if "dose" in DECLARED.tags(kind)]
DISEASES = [each for each in DOSES if "disease" in DECLARED.tags(each.kind)]
HAZARDS = [
    Expose("radiation", 2),
    Expose("radiation", 5),
    Expose("heat", 35),
    Expose("heat", 50),
    Expose("cold", minutes=200),
    Expose("bad_air", minutes=90),
    Expose("no_air"),
]
MEDIC = Fighter("I 55 Medicae+10").sheet
CASES = 150 if is_long_run() else 75


def ailing(chance):
    fighter = Fighter(chance.choice(SHEETS), recovery=chance.choice(["each", "total"]))
    source = seeded(chance.random())
    for name in chance.sample(["T", "S", "W", "I"], chance.randint(0, 2)):
        fighter.do(characteristics.damage, Drain(name, chance.choice([1, 7, 19, 30])), dice=source)
    for kinds in chance.sample([INJURIES, INJURIES, DOSES, DOSES, DISEASES], chance.randint(1, 3)):
        with suppress(Refusal):  # such as a disease that is held already
            fighter.do(DOOMBC.add_effect, chance.choice(kinds), dice=source)
    if chance.random() < 0.5:
        fighter.do(chance.choice(HAZARDS).carry_out, dice=source)
    return fighter


def rested(fighter, pieces, kind, medic, dice):
    sheet = fighter.sheet
    for minutes in pieces:
        if not sheet.dead:
            work = Work(sheet, Scene(dice, fighter.house))
            DOOMBC.care.rest(work, minutes, kind, 1, medic)
            sheet = work.sheet
    return asdict(sheet)


def both_ways(seed):
    chance = random.Random(seed)
    fighter = ailing(chance)
    pieces = [chance.choice([chance.randint(1, 120), chance.randint(1, 48) * 60]) for _ in range(chance.randint(2, 4))]
    kind = chance.choice(["rest", "bed", "active", "meditation"])
    medic = chance.choice([None, MEDIC])
    dice = Dice(seeded(seed))
    whole = rested(fighter, [sum(pieces)], kind, medic, dice)
    return whole, rested(fighter, pieces, kind, medic, Dice(seeded(seed), dice.draws))


def test_a_rest_in_pieces(monkeypatch):
    """A night's sleep is the one thing that the rules tie to an unbroken rest, so here no night is long enough."""
    monkeypatch.setattr("rules.doombc.healing.recovery._is_a_night", lambda *_: False)
    for seed in range(CASES):
        whole, in_pieces = both_ways(seed)
        assert in_pieces == whole, seed
