"""This cog answers the buttons of the follow-ups under a result."""

from functools import partial

from discord import Interaction

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Answer
from bot.interactions.responder import Responder
from bot.interactions.router import handles, picked
from bot.render import follow_ups
from bot.render.kit.menus import MORE
from bot.render.kit.reply import Reply
from bot.service.access import about
from bot.service.follow_ups import queries
from bot.service.follow_ups.requests import TakeFollowUp


class FollowUps(Cog):
    async def _closed(self, table: int, responder: Responder) -> Reply:
        return follow_ups.closed(responder.reader, await self.dispatcher.service.ask(responder.caller, table, about))

    @handles(follow_ups.TakeOffer)
    async def on_take(self, interaction: Interaction, action: follow_ups.TakeOffer) -> None:
        service = self.dispatcher.service
        offer = action.entry, action.character, action.number

        async def produce(responder: Responder) -> Answer:
            view = await service.ask(responder.caller, action.table, queries.aiming, *offer)
            if view.targets:
                return follow_ups.whom(responder.reader, view)
            return await service.perform(responder.caller, TakeFollowUp(*offer), action.table)

        await self.dispatcher.answer(interaction, produce, private=False, redraw=partial(self._closed, action.table))

    @handles(follow_ups.ShowOffers)
    async def on_show(self, interaction: Interaction, action: follow_ups.ShowOffers) -> None:
        await self.dispatcher.show(
            interaction, follow_ups.own_offers, queries.own_offers, action.entry, table=action.table
        )

    @handles(follow_ups.PickFollowUp)
    async def on_pick(self, interaction: Interaction, action: follow_ups.PickFollowUp) -> None:
        (value,) = picked(interaction)
        if value == MORE:
            next_page = partial(follow_ups.own_offers, start=action.start)
            await self.dispatcher.turn_page(
                interaction, next_page, queries.own_offers, action.entry, table=action.table
            )
        else:
            await self.on_take(interaction, follow_ups.TakeOffer.from_id(value))

    @handles(follow_ups.PickTarget)
    async def on_target(self, interaction: Interaction, action: follow_ups.PickTarget) -> None:
        offer = action.entry, action.character, action.number
        (value,) = picked(interaction)
        if value == MORE:
            next_page = partial(follow_ups.whom, start=action.start)
            await self.dispatcher.show(interaction, next_page, queries.aiming, *offer, table=action.table)
            return
        request = TakeFollowUp(*offer, int(value))
        await self.dispatcher.perform(interaction, request, action.table, partial(self._closed, action.table))


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(FollowUps(client.dispatcher))
