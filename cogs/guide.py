"""/help and /rules, which work with or without a table."""

from discord import Interaction, app_commands

from bot.desk import choices
from bot.exchange import Exchange, caller_of
from bot.render import guide
from bot.render.reply import Reply
from cogs.base import Choices, DeskCog, desk_of


async def _topics(interaction: Interaction, typed: str) -> Choices:
    caller = caller_of(interaction)
    about = await desk_of(interaction).service.table_here(caller)
    language = caller.language or (about.language if about else "en")
    return choices(guide.topic_offers(language, about.rules if about else None, typed))


class Guide(DeskCog):
    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        async def produce(asked: Exchange) -> Reply:
            return guide.help_page(asked.reader, await self.desk.service.table_here(asked.caller))

        await self.desk.answer(interaction, produce)

    @app_commands.command()
    @app_commands.autocomplete(topic=_topics)
    async def rules(self, interaction: Interaction, topic: str) -> None:
        async def produce(asked: Exchange) -> Reply:
            return guide.explanation(asked.reader, await self.desk.service.table_here(asked.caller), topic)

        await self.desk.answer(interaction, produce)
