"""This cog takes `/undo` and `/log`, and the buttons Undo and Details."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import anyone
from bot.interactions.router import handles
from bot.render import journal
from bot.render.corrections import keep_the_rest
from bot.render.kit import component_ids
from bot.render.results import message
from bot.service.access import about
from bot.service.journal import queries
from bot.service.journal.requests import Undo

EntryNumber = app_commands.Range[int, 1, 2_000_000_000]


class Journal(Cog):
    @app_commands.command()
    async def undo(self, interaction: Interaction, entry: EntryNumber | None = None) -> None:
        await self.dispatcher.perform(interaction, Undo(entry))

    @app_commands.command()
    @app_commands.autocomplete(character=anyone)
    async def log(self, interaction: Interaction, character: str | None = None) -> None:
        await self.dispatcher.show(interaction, journal.log, queries.log, character, 0)

    @handles(component_ids.Undo)
    async def on_undo(self, interaction: Interaction, action: component_ids.Undo) -> None:
        redraw = self.dispatcher.redrawn(keep_the_rest.closed, about, table=action.table) if action.through else None
        await self.dispatcher.perform(interaction, Undo(action.entry, action.through), action.table, redraw)

    @handles(component_ids.Details)
    async def on_details(self, interaction: Interaction, action: component_ids.Details) -> None:
        await self.dispatcher.show(
            interaction, partial(message.message, copy=True), queries.details, action.entry, table=action.table
        )

    @handles(component_ids.DetailsPage)
    async def on_details_page(self, interaction: Interaction, action: component_ids.DetailsPage) -> None:
        render = partial(message.message, page=action.page, copy=True)
        await self.dispatcher.show(interaction, render, queries.details, action.entry, table=action.table)

    @handles(component_ids.ResultPage)
    async def on_result_page(self, interaction: Interaction, action: component_ids.ResultPage) -> None:
        render = partial(message.message, page=action.page, copy=True, full=False)
        await self.dispatcher.turn_page(interaction, render, queries.details, action.entry, table=action.table)

    @handles(component_ids.LogPage)
    async def on_log_page(self, interaction: Interaction, action: component_ids.LogPage) -> None:
        await self.dispatcher.turn_page(
            interaction, journal.log, queries.log, action.character, action.page, table=action.table
        )


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Journal(client.dispatcher))
