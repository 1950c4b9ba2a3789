"""These cogs take `/damage`, `/attack`, `/roll` and `/test`, and the buttons that answer a waiting hit."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Answer
from bot.interactions.options import (
    Amount,
    Count,
    Modifier,
    Percentile,
    anyone,
    attack_situation,
    damage_line,
    enemy_first,
    offering,
    own,
    weapon_in_hand,
)
from bot.interactions.responder import Responder
from bot.interactions.router import handles, picked
from bot.render.attacks import nothing_waits, reactions
from bot.render.kit import component_ids
from bot.render.kit.reply import Reply
from bot.service import completion
from bot.service.access import about
from bot.service.attacks import queries, requests
from bot.service.attacks.requests import Attack, Damage, Roll
from bot.service.care.requests import Give
from rules.errors import Refusal
from rules.orders import Characteristic, HitLocation, Location, Situation
from rules.registry import AnyAim, AnyManoeuvre, AnyMode, AnyRange, AnyWeakSpot, order_of
from rules.sheet import Training


class Attacks(Cog):
    @app_commands.command()
    @app_commands.autocomplete(target=enemy_first, damage=damage_line, attacker=own)
    async def damage(
        self,
        interaction: Interaction,
        target: str,
        damage: str,
        location: HitLocation | None = None,
        cover: Amount | None = None,
        clear_cover: bool | None = None,
        rolled: str | None = None,
        training: Training | None = None,
        attacker: str | None = None,
        secret: bool = False,
        hits: Count | None = None,
        flank: bool | None = None,
    ) -> None:
        situation = Situation(
            location=location, cover=cover, clear_cover=clear_cover, training=training, hits=hits, flank=flank
        )
        await self.dispatcher.perform(interaction, Damage(target, damage, situation, rolled, attacker, secret))

    @app_commands.command()
    @app_commands.autocomplete(target=enemy_first, weapon=weapon_in_hand, attacker=own, situation=attack_situation)
    async def attack(
        self,
        interaction: Interaction,
        target: str,
        weapon: str | None = None,
        attacker: str | None = None,
        mode: AnyMode | None = None,
        manoeuvre: AnyManoeuvre | None = None,
        situation: str | None = None,
        modifier: Modifier | None = None,
        aim: AnyAim | None = None,
        range: AnyRange | None = None,
        called: Location | None = None,
        weak_spot: AnyWeakSpot | None = None,
        cover: Amount | None = None,
        clear_cover: bool | None = None,
        roll: Percentile | None = None,
        rolled: str | None = None,
        secret: bool = False,
        override: bool = False,
    ) -> None:
        circumstances = Situation(
            mode=mode,
            manoeuvre=manoeuvre,
            situation=situation,
            modifier=modifier,
            aim=aim,
            range=range,
            called=called,
            weak_spot=weak_spot,
            cover=cover,
            clear_cover=clear_cover,
            roll=roll,
        )
        await self.dispatcher.perform(
            interaction, Attack(target, weapon, attacker, circumstances, rolled, secret, override)
        )

    @app_commands.command()
    async def roll(self, interaction: Interaction, dice: str, secret: bool = False) -> None:
        await self.dispatcher.perform(interaction, Roll(dice, secret))

    @app_commands.command()
    @app_commands.autocomplete(
        character=own,
        skill=offering(completion.skills, given="character"),
        situation=offering(completion.situations, "test"),
        against=anyone,
    )
    async def test(
        self,
        interaction: Interaction,
        characteristic: Characteristic | None = None,
        skill: str | None = None,
        character: str | None = None,
        modifier: Modifier = 0,
        situation: str | None = None,
        roll: Percentile | None = None,
        secret: bool = False,
        against: str | None = None,
    ) -> None:
        opponent, _, their_test = (against or "").partition(":")
        await self.dispatcher.perform(
            interaction,
            Give(
                character,
                order_of(
                    "test",
                    characteristic=characteristic,
                    modifier=modifier,
                    roll=roll,
                    skill=skill,
                    situation=situation,
                    against=their_test.strip() or None,
                ),
                secret,
                other=None if against is None else opponent.strip(),
            ),
        )


class Reactions(Cog):
    async def _still_waiting(self, table: int, responder: Responder) -> Reply:
        service = self.dispatcher.service
        caller = responder.caller
        try:
            return reactions(responder.reader, await service.ask(caller, table, queries.reactions, None))
        except Refusal:
            return nothing_waits(responder.reader, await service.ask(caller, table, about))

    async def _answer(self, interaction: Interaction, table: int, request: requests.Answer) -> None:
        await self.dispatcher.perform(interaction, request, table, redraw=partial(self._still_waiting, table))

    @handles(component_ids.React)
    async def on_react(self, interaction: Interaction, action: component_ids.React) -> None:
        service = self.dispatcher.service
        request = requests.Answer(action.reaction, action.entry, action.index)
        if action.index is not None:
            await self._answer(interaction, action.table, request)
            return

        async def produce(responder: Responder) -> Answer:
            view = await service.ask(responder.caller, action.table, queries.reactions, action.entry)
            if len({hit.owner for hit in view.waiting}) > 1:  # a GM's one click must not answer for several players
                return reactions(responder.reader, view)
            return await service.perform(responder.caller, request, action.table)

        await self.dispatcher.answer(interaction, produce, private=False)

    @handles(component_ids.ReactToOne)
    async def on_react_to_one(self, interaction: Interaction, action: component_ids.ReactToOne) -> None:
        await self.on_react(interaction, component_ids.React.from_id(picked(interaction)[0]))

    @handles(component_ids.ReactToAll)
    async def on_react_to_all(self, interaction: Interaction, action: component_ids.ReactToAll) -> None:
        await self._answer(interaction, action.table, requests.Answer(action.reaction, action.entry))

    @handles(component_ids.ShowWaiting)
    async def on_show_waiting(self, interaction: Interaction, action: component_ids.ShowWaiting) -> None:
        await self.dispatcher.show(interaction, reactions, queries.reactions, action.entry, table=action.table)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Attacks(client.dispatcher))
    await client.add_cog(Reactions(client.dispatcher))
