"""This cog takes `/power`."""

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import Percentile, offering, own
from bot.service import completion
from bot.service.care.requests import Give
from rules.registry import order_of


class Psykers(Cog):
    @app_commands.command()
    @app_commands.autocomplete(
        name=offering(completion.powers, given="character"),
        character=own,
        against=offering(completion.targets, given="character"),
        situation=offering(completion.situations, "power"),
    )
    async def power(
        self,
        interaction: Interaction,
        test: str | None = None,
        name: str | None = None,
        character: str | None = None,
        against: str | None = None,
        situation: str | None = None,
        sustain: bool | None = None,
        roll: Percentile | None = None,
        secret: bool = False,
        override: bool = False,
    ) -> None:
        opponent, _, their_test = (against or "").partition(":")
        order = order_of(
            "power",
            test=test,
            name=name,
            situation=situation,
            sustain=sustain,
            roll=roll,
            against=their_test.strip() or None,
        )
        other = None if against is None else opponent.strip()
        await self.dispatcher.perform(interaction, Give(character, order, secret, other, override))


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Psykers(client.dispatcher))
