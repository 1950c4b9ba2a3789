"""/help and /rules, which work with or without a table."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog, dispatcher_of
from bot.interactions.dispatcher import choices
from bot.interactions.options import Choices
from bot.interactions.responder import Responder, caller_of
from bot.interactions.router import handles
from bot.render import actions, topics
from bot.render.help import help_page
from bot.render.reply import Reply
from bot.service import queries


async def _topics(interaction: Interaction, typed: str) -> Choices:
    caller = caller_of(interaction)
    about = await dispatcher_of(interaction).service.table_here(caller)
    language = caller.language or (about.language if about else "en")
    return choices(topics.topic_offers(language, about.rules if about else None, typed))


class Help(Cog):
    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        async def produce(responder: Responder) -> Reply:
            return help_page(responder.reader, await self.dispatcher.service.table_here(responder.caller))

        await self.dispatcher.answer(interaction, produce)

    @app_commands.command()
    @app_commands.autocomplete(topic=_topics)
    async def rules(self, interaction: Interaction, topic: str) -> None:
        async def produce(responder: Responder) -> Reply:
            return topics.explanation(
                responder.reader, await self.dispatcher.service.table_here(responder.caller), topic
            )

        await self.dispatcher.answer(interaction, produce)

    @handles(actions.HelpChapter)
    async def on_chapter(self, interaction: Interaction, action: actions.HelpChapter) -> None:
        render = partial(help_page, chapter=action.chapter)
        await self.dispatcher.turn_page(interaction, render, queries.about, table=action.table)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Help(client.dispatcher))
