"""This cog takes `/cover`."""

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import anyone, offering
from bot.service.care.requests import Give
from bot.service.cover import queries
from rules.registry import order_of


class Cover(Cog):
    @app_commands.command()
    @app_commands.autocomplete(target=anyone, amount=offering(queries.material_names))
    async def cover(self, interaction: Interaction, target: str, amount: str, exposed: str | None = None) -> None:
        await self.dispatcher.perform(interaction, Give(target, order_of("cover", amount=amount, exposed=exposed)))


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Cover(client.dispatcher))
