"""This cog takes `/odds`."""

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog, dispatcher_of
from bot.interactions.options import (
    Amount,
    Choices,
    Modifier,
    attack_situation,
    damage_line,
    enemy_first,
    own,
    weapon_in_hand,
)
from bot.interactions.responder import Responder
from bot.render.kit.reply import Reply
from bot.render.odds import CHART_MODULE, answer
from bot.service import odds
from rules import registry
from rules.orders import HitLocation, Location, Situation
from rules.registry import AnyAim, AnyManoeuvre, AnyMode, AnyRange, AnyWeakSpot
from rules.sheet import Training


async def target_of_odds(interaction: Interaction, typed: str) -> Choices:
    """The worker starts while the command is being typed, so the first answer is as quick as the rest."""
    dispatcher_of(interaction).worker.warm_up(registry.__name__, *registry.ODDS_MODULES.values(), CHART_MODULE)
    return await enemy_first(interaction, typed)


class Odds(Cog):
    @app_commands.command()
    @app_commands.autocomplete(
        target=target_of_odds, damage=damage_line, weapon=weapon_in_hand, attacker=own, situation=attack_situation
    )
    async def odds(
        self,
        interaction: Interaction,
        target: str,
        damage: str | None = None,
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
        location: HitLocation | None = None,
        cover: Amount | None = None,
        clear_cover: bool | None = None,
        training: Training | None = None,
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
            location=location,
            cover=cover,
            clear_cover=clear_cover,
            training=training,
        )

        async def produce(responder: Responder) -> Reply:
            dispatcher = self.dispatcher
            asked = await dispatcher.service.ask(
                responder.caller, None, odds.ask, target, damage, weapon, attacker, circumstances
            )
            return await answer(responder.reader, asked, dispatcher.worker)

        await self.dispatcher.answer(interaction, produce)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Odds(client.dispatcher))
