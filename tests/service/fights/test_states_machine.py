"""No state of a fight outlives its cause, under random attacks, turns, falls, departures, rests and undos."""

import asyncio
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.service.attacks.requests import Answer, Attack
from bot.service.care.requests import AddEffect, Give, RemoveEffect, Rest
from bot.service.characters.requests import DeleteSheet, EditSheet
from bot.service.fights.requests import EndFight, JoinFight, LeaveFight, NextTurn, StartFight
from bot.service.gear.requests import AddGear
from bot.service.journal.requests import Undo
from bot.service.service import Service
from db.store import Store
from rules.doombc.orders.cover import TakeCover
from rules.doombc.orders.jams import ClearJam
from rules.doombc.orders.morale import FaceFear
from rules.doombc.orders.powers import Manifest
from rules.errors import Refusal
from rules.orders import Situation
from tests.support.profiles import examples
from tests.support.table import PlayTable

STATS = "WS 40 BS 40 S 40 T 40 A 30 I 40 W 30 Wounds 900 PR 3 Traits: Iron Arm (power W+0, sustained)"
NAMES = ("Ada", "Bor", "Ogre", "Fiend")
STANCES = {"aggressive_stance", "defensive_stance"}
GRAPPLE = {"grappling", "grappled"}
OF_A_FIGHT = {"cover", "surprised", "pinned", "overwatch", "shock", "feinting", "feinted", *STANCES, *GRAPPLE}
LINKS = {"grappling": "grappled", "grappled": "grappling", "feinting": "feinted", "feinted": "feinting"}
NEEDS = {"squeezed": "grappled", "firm_hold": "grappling", "weighed_down": "grappling"}
ENDED_BY = {
    "overwatch": {"stunned", "unconscious"},
    "grappling": {"stunned", "unconscious"},
    "pinned": GRAPPLE,
    "Iron Arm": {"unconscious"},
} | {stance: {"prone", "unconscious", *(STANCES - {stance})} for stance in STANCES}

names = st.sampled_from(NAMES)
pairs = st.permutations(NAMES).map(lambda order: order[:2])


class States(RuleBasedStateMachine):
    """Much of what is tried is refused. After each step, the states are held against the manual's ends."""

    def __init__(self):
        super().__init__()
        self.runner, self.folder = asyncio.Runner(), tempfile.TemporaryDirectory()
        self.store = self.runner.run(Store(Path(self.folder.name) / "test.db").__aenter__())
        self.table = self.runner.run(PlayTable(Service(self.store)).setup(extreme_damage="off"))
        for name in NAMES:
            stats = f"{STATS}, Daemonic Presence(10/10)" if name == "Fiend" else STATS
            self.runner.run(self.table.new(name, stats, npc=name in NAMES[2:], weapon="Autogun"))
            assert self.do(AddGear("weapon", "Knife", name))
        assert self.do(StartFight())

    def teardown(self):
        self.runner.run(self.store.__aexit__())
        self.runner.close()
        self.folder.cleanup()

    def do(self, request):
        """Say whether it was carried out."""
        try:
            self.runner.run(self.table.do(request))
        except Refusal:
            done = False
        else:
            done = True
        _, self.fight, everyone = self.runner.run(self.table.state())
        self.everyone = {each.name: each for each in everyone}
        return done

    def kinds(self, name):
        character = self.everyone.get(name)
        return {effect.kind for effect in character.sheet.effects} if character and not character.sheet.dead else set()

    def jammed(self):
        return {name for name, each in self.everyone.items() if each.sheet.weapons[0].jammed}

    def fights(self, name):
        character = self.everyone.get(name)
        return bool(self.fight and character and character.id in self.fight.members and not character.sheet.dead)

    def attack(self, pair, weapon, **situation):
        attacker, target = pair
        done = self.do(Attack(target, weapon, attacker, Situation(**situation)))
        self.do(Answer("take"))
        return done

    @initialize(order=st.permutations(NAMES))
    def every_state_is_in_play(self, order):
        holder, held, sentry, psyker = order
        self.do(JoinFight(holder, 99))
        assert self.do(Give(psyker, Manifest(name="Iron Arm", situation="safe", roll=12)))
        assert self.attack((psyker, sentry), "Autogun", roll=100)
        assert self.do(Give(psyker, FaceFear(1, 41, "30")))
        for name, kind in ((sentry, "overwatch"), (sentry, "aggressive stance"), (psyker, "pinned")):
            assert self.do(AddEffect(name, kind))
        assert self.do(Give(sentry, TakeCover("sandbags")))
        assert self.do(AddEffect(held, "surprised"))
        while "grappling" not in self.kinds(holder):
            assert self.attack((holder, held), "Fist", manoeuvre="grab", roll=5)
        assert self.kinds(psyker) >= {"Iron Arm", "shock", "pinned"}
        assert self.jammed() == {psyker}

    @rule(name=names, kind=st.sampled_from(["overwatch", "pinned", *sorted(STANCES)]))
    def gain_a_state(self, name, kind):
        if not self.kinds(name) & (ENDED_BY[kind] - STANCES):  # a GM's word would hold even then
            self.do(AddEffect(name, kind.replace("_", " ")))

    @rule(name=names, kind=st.sampled_from(["stunned", "unconscious", "prone"]))
    def fall(self, name, kind):
        self.do(AddEffect(name, kind))

    @rule(name=names, kind=st.sampled_from(["stunned", "unconscious", "prone", *sorted(GRAPPLE)]))
    def lose_a_state(self, name, kind):
        self.do(RemoveEffect(name, kind))

    @rule(name=names, order=st.sampled_from([TakeCover("door"), FaceFear(4), Manifest(name="Iron Arm", roll=12)]))
    def give(self, name, order):
        self.do(Give(name, order))

    @rule(pair=pairs)
    def stab(self, pair):
        attacker, target = pair
        if self.attack(pair, "Knife"):
            assert not self.kinds(attacker) & {"cover", "pinned"}
            assert "pinned" not in self.kinds(target)

    @rule(pair=pairs, manoeuvre=st.sampled_from(["grab", "feint", "squeeze", "take_over", "break_free", "suppress"]))
    def make_a_manoeuvre(self, pair, manoeuvre):
        self.attack(pair, "Autogun" if manoeuvre == "suppress" else "Fist", manoeuvre=manoeuvre)

    @rule(name=names)
    def clear_a_jam(self, name):
        if self.do(Give(name, ClearJam(roll=1))):
            assert name not in self.jammed()

    @rule(turns=st.integers(1, 4))
    def pass_turns(self, turns):
        jammed = self.jammed()
        for _ in range(turns):
            if self.do(NextTurn()):
                assert not any(self.kinds(name) & {"feinting", "feinted"} for name in NAMES)
                acting = [name for name, each in self.everyone.items() if each.id in self.fight.acting]
                assert not any("overwatch" in self.kinds(name) for name in acting)
        assert self.jammed() == jammed

    @rule(name=names, how=st.sampled_from([LeaveFight, DeleteSheet, lambda name: EditSheet(name, status="dead")]))
    def leave(self, name, how):
        if self.do(how(name)):
            assert not self.kinds(name) & OF_A_FIGHT

    @rule(sleep=st.booleans())
    def end_the_fight_and_start_another(self, sleep):
        jammed = self.jammed()
        fighters = [name for name in NAMES if self.fights(name)]
        self.do(EndFight())
        assert not any(self.kinds(name) & OF_A_FIGHT for name in fighters)
        if sleep and self.do(Rest(8, "bed", ", ".join(self.everyone))):
            assert not any(self.kinds(name) & {"Iron Arm", "cover", "pinned"} for name in NAMES)
        assert self.jammed() == jammed
        self.do(StartFight())

    @rule()
    def undo(self):
        self.do(Undo())

    @invariant()
    def each_state_has_its_cause(self):
        by_id = {each.id: name for name, each in self.everyone.items()}
        for name, character in self.everyone.items():
            kinds = self.kinds(name)
            for kind in kinds:
                assert not kinds & ENDED_BY.get(kind, set()), name
                assert NEEDS.get(kind, kind) in kinds, name
            for effect in character.sheet.effects if kinds else ():
                if effect.kind in LINKS:
                    assert LINKS[effect.kind] in self.kinds(by_id[effect.partner]), name
            assert "surprised" not in kinds or self.fight.round == 1
            assert "daemon_near" not in kinds or (self.fights("Fiend") and self.fights(name))


TestStates = States.TestCase
TestStates.settings = settings(examples(quick=6, long=500), stateful_step_count=20)
