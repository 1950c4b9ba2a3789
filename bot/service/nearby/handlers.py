"""These handlers let consequences befall those who are near, or all of a character's foes."""

from msgspec.structs import replace

from bot.service.attacks.landing import deliver, living
from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.fights.turn_order import withdraw_the_fled
from bot.service.nearby import queries
from bot.service.nearby.requests import AffectOthers, ConfrontFoes, PickNearby, role
from rules.effects.run import Run
from rules.errors import Refusal


@carry_out.register
def pick_nearby(request: PickNearby, draft: Draft) -> None:
    menu = queries.nearby_menu(draft, request.entry, request.place)
    if not request.picked or not dict(menu.candidates).keys() >= set(request.picked):
        raise Refusal("lineup-stale")
    draft.pinned[role(0)] = list(dict.fromkeys(request.picked))
    strike = menu.offer.sent
    attacker = menu.source if strike and strike.weapon else ""
    carry_out_as(AffectOthers(request.entry, request.place, (menu.offer.then,), strike, attacker), draft)


@carry_out.register
def confront_foes(request: ConfrontFoes, draft: Draft) -> None:
    confronted = queries.foes_to_confront(draft.table, queries.open_entry(draft, request.entry))
    if not confronted:
        raise Refusal("nearby-nobody")
    for place, (_, foes) in enumerate(confronted):
        draft.pinned[role(place)] = foes
    carry_out_as(AffectOthers(request.entry, None, tuple(offer.then for offer, _ in confronted)), draft)


@carry_out.register
def affect_others(request: AffectOthers, draft: Draft) -> None:
    draft.require_gm()
    draft.outdates.append(request.entry)
    for place, consequences in enumerate(request.lists):
        for character in living(draft, draft.pin(role(place), list)):
            if request.strike:
                deliver(draft, character, replace(request.strike, declared=draft.now), request.attacker)
                continue
            draft.dice.scope = f"character {character.id} "
            with draft.changing(character.id, look=True) as work:
                Run(draft.rules.effects, work).run(consequences, "nearby")
    withdraw_the_fled(draft, [each for place in range(len(request.lists)) for each in draft.pin(role(place), list)])
