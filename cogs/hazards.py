"""This cog takes `/hazard`."""

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import Count, Modifier, Percentile, anyone
from bot.service.care.requests import Give
from rules.hazards import Circumstance, HazardKind, Shelter
from rules.registry import order_of


class Hazards(Cog):
    @app_commands.command()
    @app_commands.autocomplete(target=anyone)
    async def hazard(
        self,
        interaction: Interaction,
        target: str,
        kind: HazardKind,
        level: Count | None = None,
        modifier: Modifier | None = None,
        roll: Percentile | None = None,
        rolled: str | None = None,
        minutes: Count | None = None,
        situation: Circumstance | None = None,
        shelter: Shelter | None = None,
    ) -> None:
        order = order_of(
            "hazard",
            kind=kind,
            level=level,
            modifier=modifier,
            roll=roll,
            rolled=rolled,
            minutes=minutes,
            situation=situation,
            shelter=shelter,
        )
        await self.dispatcher.perform(interaction, Give(target, order))


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Hazards(client.dispatcher))
