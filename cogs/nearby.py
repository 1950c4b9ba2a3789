"""This cog answers the buttons that reach those who are near, or all of a character's foes."""

from functools import partial

from discord import Interaction

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.router import handles, picked
from bot.render import nearby
from bot.render.kit.menus import real_picks
from bot.service.nearby.queries import nearby_menu
from bot.service.nearby.requests import ConfrontFoes, PickNearby


class Nearby(Cog):
    @handles(nearby.OpenNearby)
    async def on_open(self, interaction: Interaction, action: nearby.OpenNearby) -> None:
        await self.dispatcher.show(
            interaction, nearby.menu, nearby_menu, action.entry, action.place, table=action.table
        )

    @handles(nearby.PickNear)
    async def on_pick(self, interaction: Interaction, action: nearby.PickNear) -> None:
        if characters := real_picks(picked(interaction)):
            request = PickNearby(action.entry, action.place, tuple(map(int, characters)))
            await self.dispatcher.perform(interaction, request, action.table)
        else:
            render = partial(nearby.menu, start=action.start)
            await self.dispatcher.turn_page(
                interaction, render, nearby_menu, action.entry, action.place, table=action.table
            )

    @handles(nearby.Confront)
    async def on_confront(self, interaction: Interaction, action: nearby.Confront) -> None:
        await self.dispatcher.perform(interaction, ConfrontFoes(action.entry), action.table)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Nearby(client.dispatcher))
