"""The buttons that answer a waiting hit."""

from discord import Interaction

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Answer
from bot.interactions.responder import Responder
from bot.interactions.router import handles
from bot.render import actions, panels
from bot.service import queries, requests


class Reactions(Cog):
    @handles(actions.React)
    async def on_react(self, interaction: Interaction, action: actions.React) -> None:
        service = self.dispatcher.service

        async def produce(responder: Responder) -> Answer:
            index = action.index
            if index is None:  # several hits wait on one message; with only one of them theirs, no panel is needed
                view = await service.ask(responder.caller, action.table, queries.reactions, action.entry)
                if len(view.waiting) > 1:
                    return panels.reactions(responder.reader, view)
                index = view.waiting[0].index
            request = requests.Answer(action.reaction, action.entry, index)
            return await service.perform(responder.caller, request, action.table)

        await self.dispatcher.answer(interaction, produce, private=False)

    @handles(actions.ReactToAll)
    async def on_react_to_all(self, interaction: Interaction, action: actions.ReactToAll) -> None:
        await self.dispatcher.perform(interaction, requests.Answer(action.reaction, action.entry), action.table)

    @handles(actions.ShowWaiting)
    async def on_show_waiting(self, interaction: Interaction, action: actions.ShowWaiting) -> None:
        await self.dispatcher.show(interaction, panels.reactions, queries.reactions, action.entry, table=action.table)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Reactions(client.dispatcher))
