"""This cog takes `/help` and `/rules`, which work with or without a table."""

from asyncio import to_thread
from functools import partial

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog, dispatcher_of
from bot.interactions.dispatcher import Answer, choices
from bot.interactions.options import Choices
from bot.interactions.responder import Responder, caller_of
from bot.interactions.router import handles
from bot.render import characters, own_effects
from bot.render.help import gear, pages, topics
from bot.render.kit import component_ids
from bot.render.kit.reply import Reply
from bot.service.characters.queries import new_sheet_form
from bot.service.fights.queries import tracker
from bot.service.fights.requests import StartFight
from bot.service.help import gear as gear_queries
from bot.service.help.queries import help_view
from bot.service.help.requests import Practise
from bot.service.model import Request
from bot.service.own_effects import queries as own_queries
from bot.service.tables.requests import Setup
from rules.errors import Refusal


async def _topics(interaction: Interaction, typed: str) -> Choices:
    caller = caller_of(interaction)
    about = await dispatcher_of(interaction).service.table_here(caller)
    language = caller.language or (about.language if about else "en")
    offered = choices(await to_thread(topics.topic_offers, language, about.rules if about else None, typed))
    if about:
        offered[:0] = await dispatcher_of(interaction).complete(interaction, own_queries.offers, typed)
    if about and typed.strip():
        offered += await dispatcher_of(interaction).complete(interaction, gear_queries.offers, typed)
    return choices(list(dict.fromkeys((each.name, each.value) for each in offered)))


class Help(Cog):
    async def _first_page(self, responder: Responder) -> Reply:
        service = self.dispatcher.service
        caller = responder.caller
        if await service.table_here(caller) is None:
            return pages.welcome(responder.reader, caller.guild_id is not None)
        return pages.help_page(responder.reader, await service.ask(caller, None, help_view))

    async def _take_step(self, interaction: Interaction, request: Request, table: int | None) -> None:
        """The page that was clicked moves on to the next step."""
        service = self.dispatcher.service

        async def produce(responder: Responder) -> Answer:
            if table is None and await service.table_here(responder.caller):
                raise Refusal("already-answered")
            return await service.perform(responder.caller, request, table)

        await self.dispatcher.answer(interaction, produce, private=False, redraw=self._first_page)

    async def _explanation(self, typed: str, responder: Responder) -> Reply:
        """A whole name of gear goes before the start of a topic's, and that before the start of gear's."""
        service = self.dispatcher.service
        caller = responder.caller
        about = await service.table_here(caller)

        async def gear_called(whole: bool) -> list[gear_queries.NamedGear]:
            if about is None:
                return await to_thread(gear_queries.in_catalogues, typed, caller.language or "en", whole)
            return await service.ask(caller, about.table, gear_queries.at_table, typed, whole)

        if about and (own := await service.ask(caller, about.table, own_queries.explained, typed)):
            return await to_thread(own_effects.explanation, responder.reader, own)
        if found := await gear_called(whole=True):
            return await to_thread(gear.explanation, responder.reader, about, typed, found)
        try:
            return await to_thread(topics.explanation, responder.reader, about, typed)
        except Refusal as refusal:
            if refusal.code != "name-ambiguous" and (found := await gear_called(whole=False)):
                return await to_thread(gear.explanation, responder.reader, about, typed, found)
            raise

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        await self.dispatcher.answer(interaction, self._first_page)

    @app_commands.command()
    @app_commands.autocomplete(topic=_topics)
    async def rules(self, interaction: Interaction, topic: str) -> None:
        await self.dispatcher.answer(interaction, partial(self._explanation, topic))

    @handles(component_ids.HelpChapter)
    async def on_chapter(self, interaction: Interaction, action: component_ids.HelpChapter) -> None:
        render = partial(pages.help_page, chapter=action.chapter)
        await self.dispatcher.turn_page(interaction, render, help_view, table=action.table)

    @handles(pages.SetUp)
    async def on_set_up(self, interaction: Interaction, action: pages.SetUp) -> None:
        await self._take_step(interaction, Setup(action.rules), None)

    @handles(pages.Practise)
    async def on_practise(self, interaction: Interaction, action: pages.Practise) -> None:
        await self._take_step(interaction, Practise(), action.table)

    @handles(pages.OwnCharacter)
    async def on_own_character(self, interaction: Interaction, action: pages.OwnCharacter) -> None:
        await self.dispatcher.show(
            interaction, characters.new_sheet_form, new_sheet_form, None, None, None, table=action.table, private=None
        )

    @handles(pages.StartFight)
    async def on_start_fight(self, interaction: Interaction, action: pages.StartFight) -> None:
        await self._take_step(interaction, StartFight(), action.table)

    @handles(pages.ShowTracker)
    async def on_show_tracker(self, interaction: Interaction, action: pages.ShowTracker) -> None:
        await self.dispatcher.show(interaction, lambda _, shown: shown, tracker, table=action.table, private=False)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Help(client.dispatcher))
