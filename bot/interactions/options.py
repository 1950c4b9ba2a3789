"""Several commands share these option types and autocompletes. Their words come from manifest.py."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from discord import Interaction, app_commands

from bot.interactions.cog import dispatcher_of
from bot.interactions.dispatcher import CHOICE_LENGTH, choices
from bot.interactions.responder import caller_of
from bot.render.kit import errors
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words
from bot.service import completion
from bot.service.attacks.queries import damage_reading
from bot.service.completion import Offers
from db.errors import StoreError
from rules.errors import Refusal

Choices = list[app_commands.Choice[str]]
Completer = Callable[[Interaction, str], Coroutine[Any, Any, Choices]]
Amount = app_commands.Range[int, 0, 9999]
Count = app_commands.Range[int, 1, 9999]
Modifier = app_commands.Range[int, -9999, 9999]
Percentile = app_commands.Range[int, 1, 100]


def offering(query: Callable[..., Offers], *arguments: object, given: str = "", **options: object) -> Completer:
    """Autocomplete from one of the service's `completion` queries. `given` is another option that it needs."""

    async def complete(interaction: Interaction, typed: str) -> Choices:
        other = [getattr(interaction.namespace, given)] if given else []
        return await dispatcher_of(interaction).complete(
            interaction, partial(query, **options), typed, *arguments, *other
        )

    return complete


anyone = offering(completion.characters)
enemy_first = offering(completion.targets, given="attacker")
own = offering(completion.characters, own=True)
weapon_in_hand = offering(completion.carried, "weapon", given="attacker", attacking=True)
attack_situation = offering(completion.situations, "attack")
catalogue_weapon = offering(completion.catalogue, "weapon")


async def damage_line(interaction: Interaction, typed: str) -> Choices:
    """Offer a choice that shows how the line is being read. Picking that choice keeps the text as typed."""
    caller = caller_of(interaction)
    weapons = await catalogue_weapon(interaction, typed)
    if not typed.strip():
        return weapons
    words = Words(caller.language or "en", markdown=False)
    try:
        attacker = interaction.namespace.attacker
        about, line = await dispatcher_of(interaction).service.ask(caller, None, damage_reading, typed, attacker)
        writer = writer_for(words, about.rules)
        label = words("reading", line=writer.style.line(writer, None, line))
        if len(label) > CHOICE_LENGTH:  # cut short and sent back, it would be another line
            label = typed
    except Refusal as refusal:
        label = (
            ""
            if weapons
            else words("reading-fails", cause=errors.cause(words, refusal).replace("**", "").replace("`", ""))
        )
    except StoreError:
        return []
    return [*choices([(label, typed)] if label else []), *weapons][: completion.CHOICES]
