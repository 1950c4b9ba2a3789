"""One script at two tables that differ only in hidden figures must look the same to a player.

To cover a new feature, add its lines to a script. What docs/secrets.md lets players observe has to come out alike,
so pick dice on which both tables agree about that: a test that both pass, a hit that kills neither. In `WAITING` no
such care is needed, since nothing of the outcome may show.
"""

import pytest

from bot.service.attacks.requests import Answer, Attack, Damage
from bot.service.care.requests import AddEffect, Give, Heal, Rest
from bot.service.characters.requests import EditSheet, NewSheet, Spawn
from bot.service.corrections.requests import Adjust, Reject
from bot.service.crits.requests import SetRow
from bot.service.fights.requests import EndFight, NextTurn, StartFight
from bot.service.gear.requests import AddGear
from bot.service.infamy.requests import Buy, RefreshInfamy
from bot.service.journal.requests import Undo
from bot.service.library.requests import AddToLibrary
from bot.service.sheet_panel.requests import LevelUp, TakeGear
from bot.service.tables.requests import SetHouseRule
from rules.doombc.orders.ablative import AddPool, RemovePool
from rules.doombc.orders.characteristics import DamageCharacteristic
from rules.doombc.orders.checks import RollTest
from rules.doombc.orders.cover import TakeCover
from rules.doombc.orders.hazards import Expose
from rules.doombc.orders.jams import ClearJam
from rules.doombc.orders.morale import FaceFear
from rules.doombc.orders.powers import Manifest
from rules.orders import Adjustment, Situation
from tests.support.table import ADA, BOR
from tests.support.twin_tables import Either, Line, twin_tables


def npc(name, first, second):
    return Line(Either(NewSheet(name, first, npc=True), NewSheet(name, second, npc=True)))


def gear(kind, name, first, second=None, called=None):
    return Line(Either(AddGear(kind, first, name, called), AddGear(kind, second or first, name, called)))


def attack(target, attacker=None, weapon=None, rolled=None, **situation):
    return Attack(target, weapon, attacker, Situation(**situation), rolled)


def damage(target, line, attacker=None, rolled=None, **situation):
    return Damage(target, line, Situation(**situation), rolled, attacker)


def adjust(**ruling):
    return lambda newest: Adjust(newest, None, Adjustment(**ruling))


def undo_refused(code="undo-hidden"):
    return Line(Undo, ADA, refused=code)


DOOMBC_PARTY = [
    Line(NewSheet("Ada", "WS 45 BS 45 S 30 T 40 A 40 Inf 30 Cor 25 Wounds 300"), ADA),
    gear("weapon", "Ada", "100m S/3/6 1d10+3 I", called="Gun"),
]

DOOMBC = [
    *DOOMBC_PARTY,
    npc(
        "Boss",
        "WS 41 BS 41 S 40 T 31 A 31 W 30 Wounds 400",
        "WS 62 BS 58 S 40 T 39 A 27 W 55 Wounds 500 Unnatural T(9) Nimble True Grit Iron Jaw Die Hard Dodge+10",
    ),
    npc("Thug", "T 20 A 20 Wounds 6", "T 40 A 21 Wounds 4"),
    npc("Mob", "BS 30 T 30 A 10 Magnitude 55", "BS 35 T 40 A 15 Magnitude 59"),
    npc("Crowd", "T 30 A 5 Magnitude 45", "T 30 A 6 Magnitude 130"),
    gear("armour", "Boss", "1", "9 Flak"),
    gear("weapon", "Boss", "melee 1d10+2 R", called="Axe"),
    gear("weapon", "Mob", "50m S/-/- 1d10 I", called="Stubs"),
    Line(Either(Give("Boss", AddPool("1d5")), Give("Boss", AddPool("1d10+3")))),
    Line(damage("Boss", "90 unsoakable")),
    Line(Either(EditSheet("Boss", "I 20"), EditSheet("Boss", "I 60"))),
    Line(Either(LevelUp(2, "P+5", {}), LevelUp(2, "P+20", {}))),
    Line(Either(TakeGear(2, {"equipment": ("Rope",)}), TakeGear(2, {"equipment": ("Lamp, Chalk",)}))),
    Line(LevelUp(2, "P 25", {}), ADA, refused="not-yours"),
    Line(Either(SetRow("R", "torso", 2, "Boss", use_level=1), SetRow("R", "torso", 2, "Boss", use_level=9))),
    Line(StartFight(), die=5),
    # Ada's turn. Her hits wound the Boss at one table, and are all soaked at the other.
    Line(attack("Boss"), ADA, d100=42, die=8),
    undo_refused(),
    Line(lambda newest: Buy(newest, "success", 1), ADA, d100=42, die=8),
    Line(attack("Boss", roll=90, rolled="1, 2, 3"), ADA, refused="rolled-surplus"),
    Line(attack("Boss", mode="full", roll=30, rolled="1, 1, 1, 1, 1, 1, 1"), ADA, refused="rolled-surplus"),
    Line(attack("Crowd"), ADA, d100=60, die=9),
    Line(damage("Boss", "9 I"), ADA),
    undo_refused(),
    Line(Undo()),
    Line(damage("Boss", "8 E Shocking"), ADA, d100=10),
    Line(damage("Boss", "1d10 I Concussive(0)"), ADA, d100=80),
    Line(Undo()),
    Line(damage("Boss", "1 I Challenge(0), Haywire(2, 1d2+2)"), ADA, d100=99),
    Line(Undo()),
    Line(damage("Thug", "10 R"), ADA, d100=4),
    Line(adjust(row=3), d100=4),
    Line(Heal("Boss", "3"), ADA, refused="npc-gm-only"),
    Line(attack("Ada", "Boss"), ADA, refused="not-yours"),
    Line(attack("Boss", manoeuvre="suppress", roll=90), ADA, d100=4),
    Line(Give("Boss", FaceFear(2)), d100=4),
    Line(Give("Mob", FaceFear(1)), d100=4),
    # The enemies act.
    Line(NextTurn(), ADA),
    undo_refused(),
    Line(attack("Ada", "Boss"), d100=33, die=8),
    Line(Answer("dodge"), ADA, d100=90, die=8),
    Line(Either(damage("Ada", "1d20+T.b R", "Boss", "11"), damage("Ada", "1d20+T.b R", "Boss", "2"))),
    Line(attack("Ada", "Mob"), d100=77),
    Line(Give("Boss", RollTest("W")), d100=20),
    Line(Either(EditSheet("Boss", "PR 2 Psyker bound"), EditSheet("Boss", "PR 5 Psyker daemonic"))),
    Line(Give("Boss", Manifest("W+0", "Ward", sustain=True)), d100=4),
    Line(Give("Boss", Manifest("W+0", situation="push")), d100=97),
    Line(Give("Boss", RollTest(None, skill="Dodge")), d100=90),
    Line(Give("Boss", DamageCharacteristic("F", "1d5"))),
    Line(Heal("Boss", "1d10")),
    Line(AddEffect("Boss", "bleeding")),
    Line(RefreshInfamy()),
    *[Line(NextTurn(), die=9)] * 4,
    Line(EndFight()),
    Line(Rest(30, target="Boss, Ada")),
    # How often Gangrene acts in a rest follows from T.b.
    npc("Leper", "T 50 Wounds 30", "T 90 Wounds 40"),
    Line(AddEffect("Leper", "gangrene")),
    Line(Rest(48, target="Leper, Ada"), die=1),
    # So do the deadlines of a limb, and with them the time at which a rest stops.
    npc("Cripple", "T 30 Wounds 30", "T 40 Wounds 40"),
    Line(AddEffect("Cripple", "useless arm", location="left_arm")),
    Line(Rest(120, target="Cripple"), die=9),
    # The durations of some drugs, and Barrage's pool, follow from T.b.
    npc("Addict", "T 50 Wounds 30", "T 70 Wounds 40"),
    Line(AddEffect("Addict", "Barrage")),
    Line(AddEffect("Addict", "Countertox"), die=2),
    Line(AddEffect("Addict", "Deadlock (Good.Q)"), d100=1),
    Line(AddEffect("Addict", "Detox"), die=10),
    # Deadlines, tries and days of mending follow from T.b.
    npc("Patient", "T 50 W 30 Wounds 30", "T 90 W 50 Wounds 40"),
    Line(AddEffect("Patient", "useless leg", location="left_leg")),
    Line(Heal("Patient", medic="Ada", treat="limb"), d100=99),
    Line(Heal("Patient", medic="Ada", treat="limb"), d100=1),
    Line(Heal("Patient", medic="Ada", treat="amputate", location="left_arm"), d100=99),
    Line(Heal("Patient", medic="Ada", treat="cauterise"), d100=1, die=2),
    Line(AddEffect("Patient", "coma")),
    Line(Heal("Patient", medic="Ada", treat="reattach", situation="apothecarion 1"), d100=99),
    Line(Heal("Patient", medic="Ada", treat="bionic", location="left_arm", situation="apothecarion 1"), d100=1),
    Line(Heal("Patient", medic="Ada", treat="coma"), d100=99),
    Line(AddEffect("Boss", "Deadly disease", terms="T-10, 2 days")),
    Line(Rest(1, "meditation", target="Boss")),
    Line(Heal("Boss", medic="Boss", treat="disease", situation="in bed", override=True), d100=3),
    Line(Heal("Boss", treat="disease")),
    # Opposed tests are won by different margins at the two tables.
    npc("Wrestler", "WS 30 S 30 A 1 T 90 Wounds 900", "WS 44 S 45 A 2 T 95 Wounds 950"),
    Line(EditSheet("Wrestler", react="never")),
    Line(Give("Ada", RollTest("S", roll=20), other="Wrestler"), ADA, d100=99),
    Line(attack("Wrestler", manoeuvre="feint", roll=20), ADA, d100=99),
    Line(attack("Wrestler", manoeuvre="knock_down", roll=1), ADA, d100=99),
    # Craftsmanship of armour, and a swapped die beside the same die on a second target.
    npc("Knight", "T 90 Wounds 900 AP 1", "T 90 Wounds 900 AP 1 Best.Q Nimble"),
    npc("Squire", "T 30 Wounds 900", "T 30 Wounds 900"),
    *[Line(EditSheet(name, react="never")) for name in ("Knight", "Squire")],
    gear("weapon", "Ada", "grenade 2d10 X Blast(3)", called="Bomb"),
    Line(attack("Knight", weapon="Gun", weak_spot="joint"), ADA, d100=90),
    Line(attack("Knight, Squire", weapon="Bomb"), ADA, d100=12, die=1),
    # A shared burst, and a hidden character's jam.
    Line(attack("Knight, Squire", weapon="Gun", mode="full", situation="in melee"), ADA, d100=100),
    Line(Give("Ada", ClearJam(roll=1)), ADA),
    Line(attack("Squire, Knight", weapon="Gun", mode="full"), ADA, d100=8, die=1),
    gear("weapon", "Boss", "50m -/2/- 1d10 I", "50m -/4/- 1d10 I", called="Stubber"),
    Line(attack("Ada", "Boss", "Stubber"), d100=100),
    Line(Give("Boss", ClearJam()), d100=4),
    # An own effect whose duration, tests and harm follow from the sheet.
    Line(AddToLibrary("effect", "Venom", "for T.b hours; at once: T+0 or Prone; every 1 hour: T.b S damage")),
    npc("Victim", "T 50 Wounds 30", "T 70 Wounds 40"),
    Line(damage("Victim", "0 Inflicts(Venom)"), ADA, d100=99),
    Line(Rest(2, target="Victim")),
]

KLO_PARTY = [
    Line(NewSheet("Ada", "Atak 5 Obrona 5 IN 9 WYT 60"), ADA),
    gear("weapon", "Ada", "L+?", called="Sword"),
]

KLO = [
    *KLO_PARTY,
    npc("Boss", "Atak 6 Obrona 3 IN 2 WYT 10", "Atak 9 Obrona 4 IN 7 WYT 4"),
    gear("armour", "Boss", "0KLO+1", "0KLO+5"),
    Line(Either(*(AddGear("weapon", "L+?", "Boss", "Club", training) for training in ("proficient", "master")))),
    Line(StartFight()),
    Line(attack("Boss"), ADA),
    undo_refused(),
    Line(damage("Boss", "L+3"), ADA),
    Line(adjust(damage="L+5")),
    Line(NextTurn(), ADA),
    Line(attack("Ada", "Boss")),
    Line(SetHouseRule("to_hit", "k10+Atak > k10+Obrona")),
    Line(attack("Ada", "Boss")),
    Line(attack("Boss"), ADA),
    Line(Heal("Boss", "1")),
    Line(Undo()),
    Line(SetHouseRule("wear", "1")),
    gear("armour", "Boss", "0KLO+0 WYT 1 stacks", "0KLO+1 WYT 30 stacks", called="Shield"),
    Line(SetHouseRule("to_hit", "k2 <= Atak")),
    Line(attack("Ada", "Boss")),
    Line(SetHouseRule("to_hit", "off")),
    Line(attack("Boss"), ADA),
    Line(adjust(missed=True)),
    Line(EndFight()),
    Line(Rest(8, target="Boss")),
    Line(SetHouseRule("healing", "k2")),
    Line(AddToLibrary("effect", "Venom", "every 8 hours: WYT+40 or L+0")),
    Line(AddEffect("Boss", "Venom")),
    Line(Rest(8, target="Boss")),
    Line(SetHouseRule("to_hit", "k20 <= Atak")),
    Line(Rest(240, target="Boss")),
    # The Boss passes at one table only, and both are unhurt afterwards.
    Line(SetHouseRule("attributes", "Siła")),
    Line(Either(EditSheet("Boss", "Siła 3"), EditSheet("Boss", "Siła 5"))),
    Line(AddToLibrary("effect", "Tonic", "for 1 day; at once: Siła+0 or heal 1")),
    Line(AddEffect("Boss", "Tonic")),
]

APPROVAL = Line(SetHouseRule("approval", "on"))
WAITING = {
    "doombc": [
        *DOOMBC_PARTY,
        npc("Boss", "T 10 A 5 Wounds 2", "T 60 A 90 Wounds 40 Nimble(30) Field 60/10"),
        npc("Mob", "T 10 A 5 Magnitude 4", "T 90 A 6 Magnitude 130"),
        gear("armour", "Boss", "1", "8 Gorget(2)"),
        npc("Bor", "T 10 Wounds 2", "T 70 Wounds 30"),
        Line(EditSheet("Bor", npc=False, owner=BOR, visibility="hidden")),
        APPROVAL,
        Line(StartFight("Mob")),
        Line(damage("Boss", "12 X unsoakable"), ADA),
        undo_refused(),
        Line(damage("Boss", "1d10+9 R Toxic(1)", location="head", hits=3), ADA),
        Line(adjust(row=3, waive=("stunned",))),
        Line(Reject),
        Line(damage("Mob", "7 I", hits=3), ADA),
        Line(attack("Boss", mode="full"), ADA, d100=20),
        Line(lambda newest: Buy(newest, "success", 1), ADA, refused="nothing-to-buy"),
        undo_refused(),
        Line(attack("Mob"), ADA, d100=80),
        npc("Sentry", "T 90 A 5 Wounds 200", "T 95 A 6 Wounds 210"),
        gear("weapon", "Sentry", "Targe", "Tower Shield"),
        Line(Give("Sentry", TakeCover("door"))),
        Line(AddEffect("Sentry", "surprised")),
        Line(attack("Sentry"), ADA, d100=20),
        Line(Give("Sentry", Expose("fall", level=4, roll=100))),
        Line(Give("Sentry", Expose("radiation", level=5, shelter="tin"))),
        Line(Give("Sentry", Expose("cold", modifier=-10, roll=100))),
        Line(Give("Bor", DamageCharacteristic("T", "20")), ADA),
        Line(AddEffect("Bor", "fatigue", level=6), ADA),
        Line(Give("Bor", RemovePool("shield")), ADA, refused="not-yours"),
        Line(AddEffect("Bor, Sentry", "lost arm", location="left_arm")),
    ],
    "klo": [
        *KLO_PARTY,
        npc("Boss", "Obrona 1 WYT 0", "Obrona 20 WYT 30"),
        gear("armour", "Boss", "0KLO+0", "4KLO+9"),
        APPROVAL,
        Line(damage("Boss", "C+40", hits=2), ADA),
        undo_refused(),
        Line(SetHouseRule("to_hit", "k10+Atak > k10+Obrona")),
        Line(attack("Boss"), ADA),
    ],
}


TYPED_DICE = [
    *DOOMBC_PARTY,
    gear("weapon", "Ada", "100m S/-/- 1d5 I", called="Dart"),
    npc("Boss", "T 30 A 1 Wounds 400", "T 30 A 1 Wounds 400 Nimble(20)"),
    npc("Mob", "T 90 A 1 Magnitude 40", "T 90 A 1 Magnitude 130"),
    Line(EditSheet("Boss", react="never")),
    Line(attack("Boss", weapon="Gun", roll=11, rolled="1"), ADA),
    Line(attack("Boss", weapon="Gun", roll=11, rolled="4"), ADA),  # swapped at one table only
    Line(attack("Boss", weapon="Dart", roll=11), ADA, die=1),
    Line(attack("Mob", weapon="Gun", roll=21, rolled="1"), ADA),
]

BONUS_IN_THE_TOTAL = [
    *DOOMBC_PARTY,
    Line(EditSheet("Ada", react="never")),
    npc("Boss", "WS 40 S 30 Wounds 9", "WS 40 S 70 Wounds 9"),
    gear("weapon", "Boss", "melee 1d10+8 E", "melee 1d10+4 E", called="Whip"),
    Line(attack("Ada", "Boss"), d100=45, die=10),
    Line(Either(damage("Ada", "7 I", "Boss"), damage("Ada", "S.b I", "Boss"))),
]

COUNTED_HITS = [
    *DOOMBC_PARTY,
    npc("Boss", "T 30 Wounds 10", "T 30 Wounds 9"),
    *[Line(SetRow("I", "torso", level, "Boss", use_level=1)) for level in (2, 3)],
    Line(damage("Boss", "1 I unsoakable", hits=12), ADA, d100=1),
    npc("Mob", "T 30 Magnitude 3", "T 30 Magnitude 5"),
    Line(damage("Mob", "30 I", hits=9), ADA),
]

PERFECT_ROLL = [
    *DOOMBC_PARTY,
    npc("Boss", "WS 40 S 30 Wounds 9", "WS 70 S 30 Wounds 9"),
    gear("weapon", "Boss", "melee 1d10 R", called="Axe"),
    Line(Either(attack("Ada", "Boss", roll=4), attack("Ada", "Boss", roll=5))),
    Line(Answer("dodge"), ADA, d100=49, die=9),
]

FOLLOW_UPS = [
    Line(NewSheet("Ada", "WS 50 S 50 A 50 Wounds 300 Talents: Tenacity, Cleave, Disarm"), ADA),
    gear("weapon", "Ada", "melee axe 5 R", called="Axe"),
    npc("Boss", "WS 10 S 10 T 30 A 1 Wounds 400", "WS 80 S 80 T 30 A 1 Wounds 400 AP 20 Tenacity"),
    npc("Thug", "T 30 Wounds 20 Fanatic", "T 30 Wounds 3 AP 17"),
    gear("weapon", "Boss", "melee 1d10 R", called="Club"),
    gear("weapon", "Boss", "melee 1 R", "melee 1 R Natural", called="Spur"),
    *[Line(EditSheet(name, react="never")) for name in ("Boss", "Thug")],
    Line(damage("Boss", "90 unsoakable")),
    Line(StartFight(), die=5),
    Line(attack("Boss", weapon="Axe"), ADA, d100=45),  # it wounds at one table only
    Line(attack("Boss", weapon="Axe", manoeuvre="knock_down", roll=41), ADA, d100=81),  # by 5 degrees at one only
    Line(attack("Boss", weapon="Axe", manoeuvre="disarm", roll=1), ADA, d100=99),
    Line(attack("Ada", "Boss", "Fist", modifier=60), d100=6),
    Line(Answer("dodge"), ADA, d100=1),
    Line(NextTurn(), ADA),
]

CLEAVE = [
    Line(NewSheet("Ada", "WS 50 S 30 Wounds 30 Cleave"), ADA),
    gear("weapon", "Ada", "melee 30 R", called="Maul"),
    npc("Boss", "Wounds 9", "Wounds 10"),
    npc("Thug", "T 30 Wounds 1", "T 30 Wounds 1 AP 16"),
    Line(EditSheet("Thug", react="never")),
    Line(attack("Thug"), ADA, d100=45),
]

GRAPPLE = [
    *DOOMBC_PARTY,
    Line(EditSheet("Ada", react="never")),
    npc("Boss", "WS 60 S 70 A 30 Wounds 90", "WS 75 S 79 A 60 Wounds 99 Athletics+10"),
    Line(attack("Ada", "Boss", "Fist", manoeuvre="grab", roll=20), d100=45),
    Line(attack("Ada", "Boss", "Fist", manoeuvre="wrench"), d100=45),
    Line(attack("Ada", "Boss", "Fist", manoeuvre="force", situation="drag"), d100=45),
    Line(attack("Boss", manoeuvre="break_free"), ADA, d100=45),
    Line(attack("Ada", "Boss", "Fist", manoeuvre="throw"), d100=45),
]

GRAB_THAT_WAITS = [
    *DOOMBC_PARTY,
    Line(EditSheet("Ada", react="ask")),
    npc("Boss", "WS 70 S 20 Wounds 90", "WS 70 S 79 Wounds 90"),
    Line(attack("Ada", "Boss", "Fist", manoeuvre="grab", roll=20), d100=45),
]

OWN_FIGURES = [
    *DOOMBC_PARTY,
    npc("Boss", "T 90 A 10 W 10 Wounds 900 Warp Instability", "T 90 A 10 W 40 Wounds 900 Warp Instability"),
    Line(AddToLibrary("effect", "Rot", "at once: 1d5+W.b E unsoakable")),
    Line(AddEffect("Boss", "Rot")),
    Line(StartFight()),
    Line(damage("Boss", "5 E unsoakable"), ADA),
    *[Line(NextTurn(), d100=75)] * 2,
    npc("Thug", "T 90 A 30 Wounds 900", "T 90 A 79 Wounds 900"),
    Line(Give("Thug", Expose("fall", 20)), d100=45),
]

SUMS = {
    "typed dice": TYPED_DICE,
    "bonus in the total": BONUS_IN_THE_TOTAL,
    "counted hits": COUNTED_HITS,
    "perfect roll": PERFECT_ROLL,
    "follow-ups": FOLLOW_UPS,
    "cleave": CLEAVE,
    "grapple": GRAPPLE,
    "grab that waits": GRAB_THAT_WAITS,
    "own figures": OWN_FIGURES,
}


@pytest.mark.parametrize("name", SUMS)
async def test_no_sum_gives_a_hidden_figure_away(tmp_path, name):
    async with twin_tables(tmp_path, "doombc") as twins:
        await twins.play(SUMS[name])


@pytest.mark.parametrize(("rules", "script"), [("doombc", DOOMBC), ("klo", KLO)])
async def test_an_evening_looks_the_same_whatever_the_hidden_figures(tmp_path, rules, script):
    async with twin_tables(tmp_path, rules) as twins:
        await twins.play(script)


@pytest.mark.parametrize("rules", WAITING)
async def test_a_change_that_waits_looks_the_same_whatever_it_would_do(tmp_path, rules):
    async with twin_tables(tmp_path, rules) as twins:
        await twins.play(WAITING[rules])


def either_name(request):
    return Line(Either(request("Lurker"), request("Assassin")))


OFF_STAGE = [
    *DOOMBC_PARTY,
    npc("Boss", "Wounds 9 PR 2 Awareness+10", "Wounds 19 Stealth+20"),
    gear("weapon", "Boss", "Knife", "Bolter"),
    Line(Either(AddToLibrary("npc", "Lurker", "T 40 Wounds 9"), AddToLibrary("npc", "Assassin", "T 50 Wounds 20"))),
    either_name(lambda name: AddToLibrary("encounter", f"{name} ambush", f"{name} x2")),
    either_name(lambda name: Spawn(name, offstage=True)),
    either_name(lambda name: AddEffect(name, "bleeding")),
    Line(damage("Lurker 1", "5 I"), ADA, refused="name-unknown"),
    Line(Heal("Lurkar 1"), ADA, refused="name-unknown"),
    Line(Give("Ada", RollTest("S"), other="Lur"), ADA, refused="name-unknown"),
    Line(RefreshInfamy()),
    Line(StartFight()),
    Line(EndFight()),
]


async def test_a_player_learns_nothing_of_those_off_stage_or_in_the_library(tmp_path):
    async with twin_tables(tmp_path, "doombc") as twins:
        await twins.play(OFF_STAGE)
        await twins.guess("", "Boss", "Lur", "ambush", "Lurker 1", "Lurkar 1")
