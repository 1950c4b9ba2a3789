"""This cog takes Act and Again on the tracker, and the panel that they open."""

from functools import partial

from discord import Interaction

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Answer
from bot.interactions.responder import Responder
from bot.interactions.router import handles, picked
from bot.render import act_panel
from bot.render.kit import component_ids
from bot.render.kit.menus import MORE, real_picks
from bot.render.kit.reply import Reply
from bot.service.access import about
from bot.service.act_panel.queries import all_actions, others, panel, used
from bot.service.act_panel.requests import AttackAgain, AttackAsChosen, Choice, TakeOtherAction
from bot.service.fights.requests import NextTurn
from rules.errors import Refusal

_NOT_REPEATED = {
    "panel-outdated": "act-nothing-to-repeat",
    "weapon-jammed": "act-jammed",
    "cannot-attack": "act-cannot-repeat",
}
"""After these refusals Again opens the panel, which begins with this remark."""


def _held(interaction: Interaction) -> dict[act_panel.MenuName, list[str]]:
    """Return what each menu of the clicked panel shows as picked."""
    rows = interaction.message.components if interaction.message else []
    menus = [part for row in rows for part in getattr(row, "children", []) if hasattr(part, "options")]
    return {
        act_panel.Pick.read(parts).menu: [option.value for option in menu.options if option.default]
        for menu in menus
        for _, tag, *parts in [menu.custom_id.split(":")]
        if tag == act_panel.Pick.tag()
    }


class ActPanel(Cog):
    @handles(component_ids.Act)
    async def on_act(self, interaction: Interaction, action: component_ids.Act) -> None:
        await self.dispatcher.show(interaction, act_panel.panel, panel, action.turn, table=action.table)

    @handles(component_ids.Again)
    async def on_again(self, interaction: Interaction, action: component_ids.Again) -> None:
        service = self.dispatcher.service

        async def produce(responder: Responder) -> Answer:
            try:
                return await service.perform(responder.caller, AttackAgain(action.turn), action.table)
            except Refusal as refusal:
                if refusal.code not in _NOT_REPEATED:
                    raise
                remark = _NOT_REPEATED[refusal.code]
            view = await service.ask(responder.caller, action.table, panel, action.turn)
            return act_panel.panel(responder.reader, view, remark=remark)

        await self.dispatcher.answer(interaction, produce, private=False)

    @handles(act_panel.Pick)
    async def on_pick(self, interaction: Interaction, action: act_panel.Pick) -> None:
        menus = _held(interaction)
        values = picked(interaction)
        folds = [each for each in values if action.menu == "situation" and each.startswith(act_panel.FOLD)]
        values = [each for each in values if each not in folds]
        before = menus.get(action.menu, [])
        turning = MORE in values
        if not turning or len(values) > 1:  # the newest come last, and win over those that they exclude
            menus[action.menu] = sorted(real_picks(values), key=lambda each: each not in before)
        another_attack = action.menu in ("targets", "weapon") and set(menus.get(action.menu, [])) != set(before)
        cleared = menus.pop("situation", None) if another_attack else None
        render = partial(
            act_panel.panel,
            turned=(action.menu, action.following) if turning else None,
            remark="act-situation-cleared" if cleared else "",
            opened=folds[-1].removeprefix(act_panel.FOLD) if folds else "",
        )
        await self.dispatcher.turn_page(
            interaction, render, panel, action.turn, act_panel.choice_of(menus), table=action.table
        )

    @handles(act_panel.AttackAsShown)
    async def on_attack(self, interaction: Interaction, action: act_panel.AttackAsShown) -> None:
        held = act_panel.choice_of(_held(interaction))

        async def produce(responder: Responder) -> Answer:
            request = AttackAsChosen(action.panel, action.choice(held))
            return await self.dispatcher.service.perform(responder.caller, request, action.table)

        await self.dispatcher.answer(
            interaction, produce, private=False, redraw=partial(self._after_attack, action, held)
        )

    @handles(act_panel.EndTurn)
    async def on_end_turn(self, interaction: Interaction, action: act_panel.EndTurn) -> None:
        await self.dispatcher.perform(
            interaction, NextTurn(action.turn), action.table, partial(self._now, action, None)
        )

    @handles(act_panel.Back)
    async def on_back(self, interaction: Interaction, action: act_panel.Back) -> None:
        await self.dispatcher.turn_page(interaction, act_panel.panel, panel, action.turn, table=action.table)

    @handles(act_panel.ListActions)
    async def on_list_actions(self, interaction: Interaction, action: act_panel.ListActions) -> None:
        await self.dispatcher.turn_page(
            interaction, act_panel.all_actions, all_actions, action.turn, table=action.table
        )

    @handles(act_panel.ListOthers)
    async def on_list_others(self, interaction: Interaction, action: act_panel.ListOthers) -> None:
        await self.dispatcher.turn_page(
            interaction, act_panel.others, others, action.turn, action.kind, table=action.table
        )

    @handles(act_panel.PickOther)
    async def on_pick_other(self, interaction: Interaction, action: act_panel.PickOther) -> None:
        (key,) = picked(interaction)
        if key != MORE:
            await self._do(interaction, action, key)
            return
        render = partial(act_panel.others, start=action.following)
        await self.dispatcher.turn_page(interaction, render, others, action.turn, action.kind, table=action.table)

    @handles(act_panel.Do)
    async def on_do(self, interaction: Interaction, action: act_panel.Do) -> None:
        await self._do(interaction, action, action.key)

    async def _do(self, interaction: Interaction, action: act_panel.OnPanel, key: str) -> None:
        menus = _held(interaction)
        redraw = partial(self._after_attack, action, act_panel.choice_of(menus) if "targets" in menus else None)
        await self.dispatcher.perform(interaction, TakeOtherAction(action.panel, key), action.table, redraw)

    async def _now(self, action: act_panel.OnPanel, choice: Choice | None, responder: Responder) -> Reply:
        """Draw the panel as things stand after a click on it."""
        service = self.dispatcher.service
        caller = responder.caller
        try:
            view = await service.ask(caller, action.table, panel, action.turn, choice)
        except Refusal as refusal:
            if refusal.code not in ("turn-passed", "no-fight"):
                raise
            return act_panel.turn_over(responder.reader, await service.ask(caller, action.table, about))
        return act_panel.panel(responder.reader, view)

    async def _after_attack(self, action: act_panel.OnPanel, choice: Choice | None, responder: Responder) -> Reply:
        heading = await self.dispatcher.service.ask(responder.caller, action.table, used, action.panel)
        return (
            act_panel.after_attack(responder.reader, heading) if heading else await self._now(action, choice, responder)
        )


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(ActPanel(client.dispatcher))
