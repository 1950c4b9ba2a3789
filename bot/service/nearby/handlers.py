"""These handlers let consequences befall those who are near, or all of a character's foes."""

from msgspec.structs import replace

from bot.service.attacks.landing import deliver, living
from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.fights.turn_order import withdraw_the_fled
from bot.service.nearby import queries
from bot.service.nearby.following import as_now_offered
from bot.service.nearby.requests import AffectOthers, ConfrontFoes, PickNearby, role
from rules.effects.run import Run
from rules.errors import Refusal


@carry_out.register
def pick_nearby(request: PickNearby, draft: Draft) -> None:
    menu = queries.nearby_menu(draft, request.entry, request.place)
    if not request.picked or not dict(menu.candidates).keys() >= set(request.picked):
        raise Refusal("lineup-stale")
    draft.pinned[role(0)] = list(dict.fromkeys(request.picked))
    offers = queries.reaches(draft.table.entry(request.entry))
    carry_out_as(AffectOthers(request.entry, request.place, offers), draft)


@carry_out.register
def confront_foes(request: ConfrontFoes, draft: Draft) -> None:
    confronted = queries.foes_to_confront(draft.table, queries.open_entry(draft, request.entry))
    if not confronted:
        raise Refusal("nearby-nobody")
    for place, (_, foes) in enumerate(confronted):
        draft.pinned[role(place)] = foes
    carry_out_as(AffectOthers(request.entry, None, tuple(offer for offer, _ in confronted)), draft)


@carry_out.register
def affect_others(request: AffectOthers, draft: Draft) -> None:
    draft.require_gm()
    if draft.replayed:
        request = as_now_offered(draft, request)
        draft.journal_as(request)
    draft.outdates.append(request.entry)
    for place, offer in enumerate(request.taken):
        for character in living(draft, draft.pin(role(place), list)):
            if offer.strike:
                deliver(draft, character, replace(offer.strike, declared=draft.now), offer.attacker)
                continue
            draft.dice.scope = f"character {character.id} "
            with draft.changing(character.id, look=True) as work:
                Run(draft.rules.effects, work).run(offer.then, "nearby")
    withdraw_the_fled(draft, [each for place in range(len(request.taken)) for each in draft.pin(role(place), list)])
