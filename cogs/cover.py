"""This cog takes `/cover`, a GM's menu of cover, and dives."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import anyone, offering
from bot.interactions.responder import Responder
from bot.interactions.router import handles, picked
from bot.render import cover as menus
from bot.render.kit.menus import real_picks
from bot.render.kit.reply import Reply
from bot.render.kit.styles import notice
from bot.service.access import about
from bot.service.attacks.requests import Answer
from bot.service.care.requests import Give
from bot.service.cover import queries
from bot.service.cover.requests import PickCover
from rules.errors import Refusal
from rules.registry import order_of


class Cover(Cog):
    @app_commands.command()
    @app_commands.autocomplete(target=anyone, amount=offering(queries.material_names))
    async def cover(self, interaction: Interaction, target: str, amount: str, exposed: str | None = None) -> None:
        await self.dispatcher.perform(interaction, Give(target, order_of("cover", amount=amount, exposed=exposed)))

    @handles(menus.OpenCover)
    async def on_open(self, interaction: Interaction, action: menus.OpenCover) -> None:
        await self.dispatcher.show(interaction, menus.cover_menu, queries.cover_menu, table=action.table)

    @handles(menus.PickMaterial)
    async def on_material(self, interaction: Interaction, action: menus.PickMaterial) -> None:
        render = partial(menus.cover_menu, amount=picked(interaction)[0])
        await self.dispatcher.turn_page(interaction, render, queries.cover_menu, table=action.table)

    @handles(menus.PickWhoTakesCover)
    async def on_who_takes_cover(self, interaction: Interaction, action: menus.PickWhoTakesCover) -> None:
        characters = real_picks(picked(interaction))
        if not characters:
            render = partial(menus.cover_menu, amount=action.amount, start=action.start)
            await self.dispatcher.turn_page(interaction, render, queries.cover_menu, table=action.table)
            return
        request = PickCover(action.amount, tuple(map(int, characters)))
        redraw = self.dispatcher.redrawn(menus.cover_menu, queries.cover_menu, table=action.table)
        await self.dispatcher.perform(interaction, request, action.table, redraw)

    @handles(menus.OpenDives)
    async def on_open_dives(self, interaction: Interaction, action: menus.OpenDives) -> None:
        await self.dispatcher.show(interaction, menus.dives, queries.dives, action.entry, table=action.table)

    async def _dives_left(self, action: menus.PickDive, responder: Responder) -> Reply:
        service = self.dispatcher.service
        try:
            return menus.dives(responder.reader, await service.ask(responder.caller, action.table, queries.dives, None))
        except Refusal:
            return notice(responder.reader, await service.ask(responder.caller, action.table, about), "dive-done")

    @handles(menus.PickDive)
    async def on_dive(self, interaction: Interaction, action: menus.PickDive) -> None:
        request = Answer("dodge", action.entry, action.index, picked(interaction)[0])
        await self.dispatcher.perform(interaction, request, action.table, partial(self._dives_left, action))


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Cover(client.dispatcher))
