"""This cog takes `/fear`."""

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import anyone
from bot.service.care.requests import Give
from rules.registry import order_of


class Morale(Cog):
    @app_commands.command()
    @app_commands.autocomplete(target=anyone)
    async def fear(
        self,
        interaction: Interaction,
        target: str,
        rating: app_commands.Range[int, 1, 4],
        roll: app_commands.Range[int, 1, 100] | None = None,
        rolled: str | None = None,
        mundane: bool = False,
        hated: bool = False,
    ) -> None:
        order = order_of("fear", rating=rating, roll=roll, rolled=rolled, mundane=mundane, hated=hated)
        await self.dispatcher.perform(interaction, Give(target, order))


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Morale(client.dispatcher))
