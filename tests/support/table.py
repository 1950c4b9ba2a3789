"""A table on the real service and store, with the real renderer but without Discord."""

import itertools

from msgspec.structs import replace

from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.attacks.requests import Attack, Damage
from bot.service.characters.requests import NewSheet
from bot.service.gear.requests import AddGear
from bot.service.model import Caller
from bot.service.rest.question import RestQuestion
from bot.service.rest.requests import RestAnyway
from bot.service.tables.requests import SetHouseRule, Setup
from rules.orders import Situation
from tests.support.dice import Script, seeded

GM = 101
ADA = 102
BOR = 103
STRANGER = 104
_ids = itertools.count(2_000_000)  # above the interaction ids of the released samples


def text_of(reply):
    return "\n".join(filter(None, (part for card in reply.cards for part in (card.title, card.text, card.footer))))


def read(result):
    """A result with all the working that its readers may see."""
    return text_of(message.message(Reader(), result.shown, full=True))


def number(result):
    return result.shown.entry.number


def posted(result):
    """A result's message as it is posted, line by line: the title, the text, and no footer."""
    card = message.message(Reader(), result.shown).cards[0]
    return [card.title, *card.text.splitlines()]


class PlayTable:
    def __init__(self, service, channel=None):
        self.service = service
        self.channel = channel or next(_ids)
        self.service.source = seeded(1)

    def caller(self, user=GM, **more):
        return replace(Caller(user_id=user, channel_id=self.channel, guild_id=1, interaction_id=next(_ids)), **more)

    async def do(self, request, by=GM, dice=None, anyway=True, **more):
        """`dice` are all the results that the command rolls, in order. Without it they are seeded.

        With `anyway`, a question before a rest is answered with Rest anyway.
        """
        usual = self.service.source
        script = Script(*dice or ())
        self.service.source = usual if dice is None else script
        try:
            result = await self.service.perform(self.caller(by, **more), request)
            if anyway and isinstance(result, RestQuestion):
                result = await self.service.perform(self.caller(by, **more), RestAnyway(result.number))
        finally:
            self.service.source = usual
        assert not script.left, f"{script.left} were not rolled"
        return result

    async def ask(self, query, *arguments, by=GM):
        return await self.service.ask(self.caller(by), None, query, *arguments)

    async def setup(self, rules="doombc", **house):
        await self.do(Setup(rules))
        for name, value in house.items():
            await self.do(SetHouseRule(name, value))
        return self

    async def new(self, name, stats, by=GM, npc=None, weapon=None):
        await self.do(NewSheet(name, stats, npc), by)
        if weapon:
            await self.do(AddGear("weapon", weapon, name), by)

    async def damage(self, target, line, by=GM, dice=None, rolled=None, attacker=None, secret=False, **situation):
        return await self.do(Damage(target, line, Situation(**situation), rolled, attacker, secret), by, dice)

    async def attack(self, target, by=GM, dice=None, weapon=None, attacker=None, rolled=None, **situation):
        return await self.do(Attack(target, weapon, attacker, Situation(**situation), rolled), by, dice)

    async def character(self, name):
        return await self.ask(lambda access: access.one(name))

    async def sheet(self, name):
        return (await self.character(name)).sheet

    async def kinds(self, name):
        return [effect.kind for effect in (await self.sheet(name)).effects]

    async def state(self):
        """All that undo must restore."""
        return await self.ask(lambda access: (access.table.settings, access.table.fight, access.table.everyone()))


def told(result):
    return "\n".join(posted(result)).replace("\xa0", " ")
