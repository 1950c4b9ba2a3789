"""This cog takes the buttons that go on with a rest knowingly."""

from discord import Interaction

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.router import handles
from bot.render.rest import question
from bot.service.rest.requests import RestAnyway, ResumeRest


class Resting(Cog):
    @handles(question.RestAnyway)
    async def on_rest_anyway(self, interaction: Interaction, action: question.RestAnyway) -> None:
        await self.dispatcher.perform(interaction, RestAnyway(action.question), action.table)

    @handles(question.ResumeRest)
    async def on_resume_rest(self, interaction: Interaction, action: question.ResumeRest) -> None:
        await self.dispatcher.perform(interaction, ResumeRest(action.entry), action.table)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Resting(client.dispatcher))
