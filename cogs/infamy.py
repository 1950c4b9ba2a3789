"""This cog takes `/infamy`, and the buttons Reroll and Cheat death."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Answer
from bot.interactions.options import Amount, anyone, own
from bot.interactions.responder import Responder
from bot.interactions.router import handles, picked
from bot.render import infamy
from bot.render.kit.menus import MORE
from bot.render.kit.reply import Reply
from bot.service.access import about
from bot.service.infamy.queries import choices, rescues
from bot.service.infamy.requests import Buy, CheatDeath, RefreshInfamy, SetInfamy, SpendInfamy
from rules.errors import Refusal
from rules.infamy import Use


class Infamy(Cog):
    group = app_commands.Group(name="infamy", description="…")

    @group.command()
    @app_commands.autocomplete(character=own)
    async def spend(self, interaction: Interaction, use: Use, character: str | None = None) -> None:
        await self.dispatcher.perform(interaction, SpendInfamy(use, character))

    @group.command()
    async def refresh(self, interaction: Interaction) -> None:
        await self.dispatcher.perform(interaction, RefreshInfamy())

    @group.command(name="set")
    @app_commands.autocomplete(character=anyone)
    async def set_points(self, interaction: Interaction, character: str, points: Amount) -> None:
        await self.dispatcher.perform(interaction, SetInfamy(character, points))

    async def _closed(self, table: int, responder: Responder) -> Reply:
        return infamy.closed(responder.reader, await self.dispatcher.service.ask(responder.caller, table, about))

    async def _other_ways(self, table: int, entry: int, responder: Responder) -> Reply:
        try:
            left = await self.dispatcher.service.ask(responder.caller, table, rescues, entry)
        except Refusal:
            return await self._closed(table, responder)
        return infamy.rescues(responder.reader, left)

    @handles(infamy.BuyBenefit)
    async def on_benefit(self, interaction: Interaction, action: infamy.BuyBenefit) -> None:
        service = self.dispatcher.service

        async def produce(responder: Responder) -> Answer:
            view = await service.ask(responder.caller, action.table, choices, action.entry, action.benefit)
            first, *others = view.choices
            if others or first.benefit != action.benefit:
                return infamy.which(responder.reader, view)
            return await service.perform(responder.caller, Buy(action.entry, first.benefit, first.index), action.table)

        await self.dispatcher.answer(interaction, produce, private=False)

    @handles(infamy.BuyOne)
    async def on_buy(self, interaction: Interaction, action: infamy.BuyOne) -> None:
        request = Buy(action.entry, action.benefit, action.index)
        await self.dispatcher.perform(interaction, request, action.table, partial(self._closed, action.table))

    @handles(infamy.PickOffer)
    async def on_pick(self, interaction: Interaction, action: infamy.PickOffer) -> None:
        (value,) = picked(interaction)
        if value == MORE:
            render = partial(infamy.which, start=action.start)
            await self.dispatcher.turn_page(
                interaction, render, choices, action.entry, action.button, table=action.table
            )
        else:
            await self.on_buy(interaction, infamy.BuyOne.from_id(value))

    @handles(infamy.OpenRescues)
    async def on_cheat_death(self, interaction: Interaction, action: infamy.OpenRescues) -> None:
        await self.dispatcher.show(interaction, infamy.rescues, rescues, action.entry, table=action.table)

    @handles(infamy.TakeRescue)
    async def on_rescue(self, interaction: Interaction, action: infamy.TakeRescue) -> None:
        request = CheatDeath(action.entry, action.character, action.way)
        redraw = partial(self._other_ways, action.table, action.entry)
        await self.dispatcher.perform(interaction, request, action.table, redraw)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Infamy(client.dispatcher))
