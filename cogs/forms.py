"""This cog takes Fix, under any refused form."""

from discord import Interaction

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.responder import Responder
from bot.interactions.router import handles
from bot.render.forms import Fix
from bot.render.kit.reply import Form


class Forms(Cog):
    @handles(Fix)
    async def on_fix(self, interaction: Interaction, action: Fix) -> None:
        async def produce(responder: Responder) -> Form:
            return self.dispatcher.forms.again(action, responder.caller.user_id)

        await self.dispatcher.answer(interaction, produce, private=None)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Forms(client.dispatcher))
