"""This cog takes `/crit`."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import anyone, offering
from bot.interactions.router import handles
from bot.render.crits import critical_row
from bot.render.kit import component_ids
from bot.service import completion
from bot.service.crits import queries
from bot.service.crits.requests import ResetRow, SetRow
from rules.orders import BodyPart, DamageType

Level = app_commands.Range[int, 1, 10]


class Crits(Cog):
    crit = app_commands.Group(name="crit", description="…")

    @crit.command()
    async def show(self, interaction: Interaction, type: DamageType, location: BodyPart, level: Level) -> None:
        await self.dispatcher.show(
            interaction, critical_row, queries.critical_row, type, location, level, private=False
        )

    @crit.command(name="set")
    @app_commands.autocomplete(character=anyone, without=offering(completion.consequences))
    async def rule(
        self,
        interaction: Interaction,
        type: DamageType,
        location: BodyPart,
        level: Level,
        character: str | None = None,
        text: str | None = None,
        use_level: Level | None = None,
        without: str | None = None,
    ) -> None:
        await self.dispatcher.perform(interaction, SetRow(type, location, level, character, text, use_level, without))

    @crit.command()
    @app_commands.autocomplete(character=anyone)
    async def reset(
        self, interaction: Interaction, type: DamageType, location: BodyPart, level: Level, character: str | None = None
    ) -> None:
        await self.dispatcher.perform(interaction, ResetRow(type, location, level, character))

    @handles(component_ids.RowPage)
    async def on_row_page(self, interaction: Interaction, action: component_ids.RowPage) -> None:
        render = partial(critical_row, page=action.page, turned=True)
        await self.dispatcher.turn_page(
            interaction,
            render,
            queries.critical_row,
            action.type,
            action.location,
            action.level,
            table=action.table,
        )


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Crits(client.dispatcher))
