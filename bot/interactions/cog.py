"""Every cog extends the class here, which gives it the dispatcher."""

from discord import Interaction
from discord.ext import commands

from bot.interactions.dispatcher import Dispatcher


class Cog(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher


def dispatcher_of(interaction: Interaction) -> Dispatcher:
    dispatcher: Dispatcher = interaction.client.dispatcher  # type: ignore[attr-defined]
    return dispatcher
