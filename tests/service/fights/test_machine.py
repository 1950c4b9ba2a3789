"""Turn order and expiry under random joins, removals, deaths and renames, against a plain model."""

import asyncio
import itertools
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from bot.service.care.requests import AddEffect
from bot.service.characters.requests import DeleteSheet, EditSheet, NewSheet
from bot.service.fights.requests import JoinFight, LeaveFight, NextTurn, StartFight
from bot.service.service import Service
from db.store import Store
from tests.support.profiles import examples
from tests.support.table import PlayTable

initiatives = st.integers(1, 4)  # few values, so that ties are common


class Fights(RuleBasedStateMachine):
    """The model keeps every place that ever existed in one list, and walks it a place at a time."""

    def __init__(self):
        super().__init__()
        self.runner, self.folder = asyncio.Runner(), tempfile.TemporaryDirectory()
        self.store = self.runner.run(Store(Path(self.folder.name) / "test.db").__aenter__())
        self.table = self.runner.run(PlayTable(Service(self.store)).setup())
        self.serial = itertools.count()
        self.round, self.dead, self.effects = 1, set(), {}
        self.do(NewSheet("Witness", "Wounds 1"))
        self.do(NewSheet("Anchor", "Wounds 1"))
        self.do(StartFight("Anchor"))
        self.do(JoinFight("Anchor", 2))
        self.do(NextTurn())
        self.round = 2
        self.places = [{"initiative": 2, "name": "Anchor"}]
        self.turn = self.places[0]

    def teardown(self):
        self.runner.run(self.store.__aexit__())
        self.runner.close()
        self.folder.cleanup()

    def do(self, request):
        return self.runner.run(self.table.do(request))

    def movable(self):
        return [place for place in self.places if place["name"] not in (None, "Anchor")]

    def walk_on(self):
        while True:
            self.effects = {name: end for name, end in self.effects.items() if end != (self.round, id(self.turn))}
            index = [id(place) for place in self.places].index(id(self.turn)) + 1
            self.round += 1 if index == len(self.places) else 0
            self.turn = self.places[index % len(self.places)]
            if self.turn["name"] and self.turn["name"] not in self.dead:
                return

    @rule(initiative=initiatives)
    def join(self, initiative):
        name = f"N{next(self.serial)}x"
        self.do(NewSheet(name, "Wounds 1"))
        self.do(JoinFight(name, initiative))
        self.places.append({"initiative": initiative, "name": name})
        self.places.sort(key=lambda place: -place["initiative"])

    @precondition(movable)
    @rule(data=st.data(), how=st.sampled_from([LeaveFight, DeleteSheet]))
    def leave(self, data, how):
        place = data.draw(st.sampled_from(self.movable()))
        self.do(how(place["name"]))
        place["name"] = None
        if place is self.turn:
            self.walk_on()

    @precondition(movable)
    @rule(data=st.data())
    def die(self, data):
        name = data.draw(st.sampled_from(self.movable()))["name"]
        self.do(EditSheet(name, status="dead"))
        self.dead.add(name)

    @precondition(movable)
    @rule(data=st.data())
    def rename(self, data):
        place = data.draw(st.sampled_from(self.movable()))
        name = f"R{next(self.serial)}x"
        self.do(EditSheet(place["name"], name=name))
        self.dead |= {name} if place["name"] in self.dead else set()
        place["name"] = name

    @rule(rounds=st.integers(1, 2))
    def add_effect(self, rounds):
        name = f"omen {next(self.serial)}"
        self.do(AddEffect("Witness", name, rounds))
        self.effects[name] = self.round + rounds, id(self.turn)

    @rule(turns=st.integers(1, 3))
    def pass_turns(self, turns):
        for _ in range(turns):
            self.do(NextTurn())
            self.walk_on()
            self.agrees()

    @invariant()
    def agrees(self):
        _, fight, everyone = self.runner.run(self.table.state())
        names = {each.id: each.name for each in everyone}
        assert [names[member] for member in fight.members] == [place["name"] for place in self.places if place["name"]]
        assert (fight.round, [names[member] for member in fight.acting]) == (self.round, [self.turn["name"]])
        assert [effect.kind for effect in everyone[0].sheet.effects] == list(self.effects)


TestFights = Fights.TestCase
TestFights.settings = settings(examples(quick=12, long=500), stateful_step_count=25)
