"""This cog takes `/privacy`."""

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.responder import Responder
from bot.interactions.router import handles
from bot.render import privacy
from bot.render.kit.reply import Reply


class Privacy(Cog):
    @app_commands.command(name="privacy")
    async def account(self, interaction: Interaction) -> None:
        async def produce(responder: Responder) -> Reply:
            held = await self.dispatcher.service.privacy.holdings(responder.caller)
            return privacy.account(responder.reader, held, in_server=responder.caller.guild_id is not None)

        await self.dispatcher.answer(interaction, produce)

    @handles(privacy.EraseMe)
    async def on_erase(self, interaction: Interaction, action: privacy.EraseMe) -> None:
        async def produce(responder: Responder) -> Reply:
            if not action.confirmed:
                return privacy.question(responder.reader)
            return privacy.erased(responder.reader, await self.dispatcher.service.privacy.erase(responder.caller))

        # The question is a new message, so that a double tap cannot answer it.
        await self.dispatcher.answer(interaction, produce, in_place=action.confirmed)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Privacy(client.dispatcher))
