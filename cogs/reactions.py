"""The buttons that answer a waiting hit."""

from functools import partial

from discord import Interaction

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Answer
from bot.interactions.responder import Responder
from bot.interactions.router import handles, picked
from bot.render import actions, panels
from bot.render.reactions import nothing_waits
from bot.render.reply import Reply
from bot.service import queries, requests
from rules.errors import Refusal


class Reactions(Cog):
    async def _still_waiting(self, table: int, responder: Responder) -> Reply:
        service, caller = self.dispatcher.service, responder.caller
        try:
            return panels.reactions(responder.reader, await service.ask(caller, table, queries.reactions, None))
        except Refusal:
            return nothing_waits(responder.reader, await service.ask(caller, table, queries.about))

    async def _answer(self, interaction: Interaction, table: int, request: requests.Answer) -> None:
        await self.dispatcher.perform(interaction, request, table, redraw=partial(self._still_waiting, table))

    @handles(actions.React)
    async def on_react(self, interaction: Interaction, action: actions.React) -> None:
        service, request = self.dispatcher.service, requests.Answer(action.reaction, action.entry, action.index)
        if action.index is not None:
            await self._answer(interaction, action.table, request)
            return

        async def produce(responder: Responder) -> Answer:
            view = await service.ask(responder.caller, action.table, queries.reactions, action.entry)
            if len({hit.owner for hit in view.waiting}) > 1:  # a GM's one click must not answer for several players
                return panels.reactions(responder.reader, view)
            return await service.perform(responder.caller, request, action.table)

        await self.dispatcher.answer(interaction, produce, private=False)

    @handles(actions.ReactToOne)
    async def on_react_to_one(self, interaction: Interaction, action: actions.ReactToOne) -> None:
        await self.on_react(interaction, actions.React.from_id(picked(interaction)[0]))

    @handles(actions.ReactToAll)
    async def on_react_to_all(self, interaction: Interaction, action: actions.ReactToAll) -> None:
        await self._answer(interaction, action.table, requests.Answer(action.reaction, action.entry))

    @handles(actions.ShowWaiting)
    async def on_show_waiting(self, interaction: Interaction, action: actions.ShowWaiting) -> None:
        await self.dispatcher.show(interaction, panels.reactions, queries.reactions, action.entry, table=action.table)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Reactions(client.dispatcher))
