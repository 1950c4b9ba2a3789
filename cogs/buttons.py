"""Clicks and forms, routed by their ids so that they work after a restart.

discord.py's DynamicItem drops a click whose button has since left the message, which is just what the second
half of a double click looks like. Here every click is answered.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any, cast

from discord import Interaction, InteractionType
from discord.ext import commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Answer
from bot.interactions.responder import Responder
from bot.render import panels, results, sheets, tables
from bot.render.help import help_page
from bot.render.reply import PREFIX
from bot.service import queries, requests
from bot.service.handlers.rulings import read_adjustment
from rules.errors import Refusal

_ON_AN_ENTRY = {"undo": requests.Undo, "apply": requests.Apply, "reject": requests.Reject, "clear": requests.ClearAway}


def _argument(text: str) -> Any:
    return None if not text else int(text) if text.isdecimal() else text


def _inputs(parts: list[dict[str, Any]]) -> Iterator[tuple[str, Any]]:
    for part in parts:
        if "custom_id" in part:
            yield part["custom_id"], part["values"] if "values" in part else part.get("value") or ""
        yield from _inputs(part.get("components") or ([part["component"]] if "component" in part else []))


class Buttons(Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in (InteractionType.component, InteractionType.modal_submit):
            return
        data = cast(dict[str, Any], interaction.data)
        prefix, *parts = map(_argument, data["custom_id"].split(":"))
        if prefix == PREFIX and interaction.type is InteractionType.modal_submit:
            await self._submitted(interaction, parts, dict(_inputs(data["components"])))
        elif prefix != PREFIX or not (await self._change(interaction, parts) or await self._look(interaction, parts)):
            await self.dispatcher.report(Responder(interaction), Refusal("command-outdated"))

    async def _change(self, interaction: Interaction, parts: list[Any]) -> bool:
        dispatcher = self.dispatcher
        match parts:
            case [action, table, *arguments] if action in _ON_AN_ENTRY:
                await dispatcher.perform(interaction, _ON_AN_ENTRY[action](*arguments), table)
            case ["next", table, fight, round_number, slot]:
                await dispatcher.perform(interaction, requests.NextTurn((fight, round_number, slot)), table)
            case ["verdict", table, entry, character, status]:
                await dispatcher.perform(interaction, requests.Verdict(entry, character, status), table)
            case ["all", table, entry, reaction]:
                await dispatcher.perform(interaction, requests.Answer(reaction, entry), table)
            case ["react", table, entry, None, reaction]:
                await dispatcher.answer(interaction, partial(self._react_to_own, table, entry, reaction), private=False)
            case ["react", table, entry, index, reaction]:
                await dispatcher.perform(interaction, requests.Answer(reaction, entry, index), table)
            case ["erase", table]:
                await dispatcher.answer(interaction, partial(self._erase, table), private=False)
            case _:
                return False
        return True

    async def _look(self, interaction: Interaction, parts: list[Any]) -> bool:
        """Whatever is looked up is the clicker's own, private view: a page turned in public would turn for everyone."""
        show = partial(self.dispatcher.show, interaction, table=parts[1] if parts[1:] else None)
        turn = partial(show, in_place=True)
        match parts:
            case ["details", _, entry]:
                await show(partial(results.message, copy=True), queries.details, entry)
            case ["page", _, entry, page]:
                await show(partial(results.message, page=page, copy=True), queries.details, entry)
            case ["figures", _, page]:
                await turn(partial(results.message, page=page), queries.tracker, True)
            case ["sheet", _, character, page]:
                await turn(partial(sheets.sheet, page=page, turned=True), queries.sheet_view, character)
            case ["roster", _, page]:
                await turn(partial(sheets.roster, page=page, turned=True), queries.roster)
            case ["log", _, character, page]:
                await turn(tables.log, queries.log, character, page)
            case ["row", _, damage_type, part, level, page]:
                await turn(
                    partial(tables.critical_row, page=page, turned=True), queries.critical_row, damage_type, part, level
                )
            case ["help", _, chapter]:
                await turn(partial(help_page, chapter=chapter), queries.about)
            case ["waiting", _, entry]:
                await show(panels.reactions, queries.reactions, entry)
            case ["adjust", _, entry]:
                await show(panels.adjust, queries.adjust_panel, entry, None)
            case ["adjust", _, entry, index]:
                await turn(panels.adjust, queries.adjust_panel, entry, index)
            case ["hit", _, entry, index]:
                await show(panels.hit_form, queries.adjust_panel, entry, index, private=None)
            case ["critical", _, entry, index]:
                await show(panels.critical_form, queries.adjust_panel, entry, index, private=None)
            case _:
                return False
        return True

    async def _submitted(self, interaction: Interaction, parts: list[Any], values: dict[str, Any]) -> None:
        def request() -> requests.Request:
            match parts:
                case ["new", _, npc, owner]:
                    return requests.NewSheet(values["name"], values["stats"], bool(npc), owner)
                case ["edit", _, character]:
                    return requests.EditSheet(character, values["stats"], values["name"], whole=True)
                case ["ruling", _, entry, index]:
                    return requests.Adjust(entry, index, read_adjustment(values))
            raise Refusal("command-outdated")

        await self.dispatcher.answer(
            interaction,
            lambda responder: self.dispatcher.service.perform(responder.caller, request(), parts[1]),
            private=False,
        )

    async def _react_to_own(self, table: int, entry: int, reaction: Any, responder: Responder) -> Answer:
        """Several hits wait on one message. With only one of them theirs to answer, the clicker needs no panel."""
        view = await self.dispatcher.service.ask(responder.caller, table, queries.reactions, entry)
        if len(view.waiting) > 1:
            return panels.reactions(responder.reader, view)
        return await self.dispatcher.service.perform(
            responder.caller, requests.Answer(reaction, entry, view.waiting[0].index), table
        )

    async def _erase(self, table: int, responder: Responder) -> Answer:
        return tables.deleted(responder.reader, await self.dispatcher.service.delete_table(responder.caller, table))


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Buttons(client.dispatcher))
