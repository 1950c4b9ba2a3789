"""Random play with rerolls, rescues and hordes: pools stay sound, and undoing it all gives the start back."""

import asyncio
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.service.attacks.requests import Answer, Attack, Damage
from bot.service.care.requests import Heal
from bot.service.fights.requests import NextTurn, StartFight
from bot.service.infamy import offers as infamy_offers
from bot.service.infamy.requests import Buy, CheatDeath, RefreshInfamy, SpendInfamy
from bot.service.journal.requests import Undo
from bot.service.service import Service
from db.store import Store
from rules.errors import Refusal
from rules.orders import Situation
from tests.support.dice import seeded
from tests.support.profiles import examples
from tests.support.table import PlayTable

CAST = {
    "Ada": "Inf 44 Cor 25 Wounds 6 Never Die Blademaster",
    "Bor": "Inf 21 Wounds 6 Patron Slaanesh Astartes",
    "Mob": "Magnitude 20",
}
names = st.sampled_from(list(CAST))


class InfamyGames(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.folder = asyncio.Runner(), tempfile.TemporaryDirectory()
        self.store = self.runner.run(Store(Path(self.folder.name) / "test.db").__aenter__())
        self.table = self.runner.run(PlayTable(Service(self.store)).setup())
        for name, stats in CAST.items():
            self.runner.run(self.table.new(name, stats, weapon="melee 1d10+2 R Concussive(0)"))
        self.runner.run(self.table.do(StartFight()))
        self.start = self.state()
        self.entries = []

    def teardown(self):
        try:
            for number in reversed(self.entries):
                self.runner.run(self.table.do(Undo(number, through=number)))
            assert self.state() == self.start
        finally:
            self.runner.run(self.store.__aexit__())
            self.runner.close()
            self.folder.cleanup()

    def state(self):
        return self.runner.run(self.table.state())

    def do(self, request):
        before = self.state()
        try:
            self.entries.append(self.runner.run(self.table.do(request)).shown.entry.number)
        except Refusal:
            assert self.state() == before

    @initialize(seed=st.integers(0, 999))
    def choose_dice(self, seed):
        self.table.service.source = seeded(seed)

    @rule(attacker=names, victim=names, situation=st.sampled_from([None, None, "boost"]))
    def attack(self, attacker, victim, situation):
        self.do(Attack(victim, None, attacker, Situation(situation=situation)))
        self.do(Answer(None))

    @rule(victim=names, line=st.sampled_from(["9 X Blast(3)", "25 R"]))
    def damage(self, victim, line):
        self.do(Damage(victim, line))

    @rule(data=st.data())
    def buy(self, data):
        number = self.entries[-1] if self.entries else 1
        if offers := self.runner.run(self.table.ask(lambda access: infamy_offers.offers(access.table.entry(number)))):
            offer = data.draw(st.sampled_from(offers))
            self.do(Buy(number, offer.purchase.benefit, offer.number))

    @rule(way=st.sampled_from(["escape", "protection", "suspended_animation"]))
    def cheat_death(self, way):
        for character in self.state()[2]:
            if character.sheet.dead:
                self.do(CheatDeath(self.entries[-1], character.id, way))

    @rule(request=st.sampled_from([SpendInfamy("heal", "Ada"), RefreshInfamy(), NextTurn(), Heal("Mob", "5")]))
    def go_on(self, request):
        self.do(request)

    @invariant()
    def figures_are_possible(self):
        ada, bor, mob = (character.sheet for character in self.state()[2])
        assert all(0 <= sheet.infamy <= sheet.value("Inf") // 10 for sheet in (ada, bor))
        assert 0 <= mob.wounds <= 20 - mob.horde.psychological
        assert (mob.dead, mob.effects) == (mob.wounds == 0, ())


TestInfamy = InfamyGames.TestCase
TestInfamy.settings = settings(examples(quick=8, long=500), stateful_step_count=20)
