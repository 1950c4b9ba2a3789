"""This module turns each action that the rules list for a turn into the request that a typed command would make."""

from collections.abc import Iterator
from typing import Any, NamedTuple, assert_never

from bot.service.access import Access
from bot.service.attacks.requests import Attack
from bot.service.attacks.targets import Candidate, candidates
from bot.service.care.requests import AddEffect, Give, Heal, RemoveEffect
from bot.service.fights.queries import current_fight
from bot.service.infamy.requests import SpendInfamy
from bot.service.model import Character, Request
from bot.service.own_effects import offers
from rules.actions import Action, Deed, EndEffect, GainEffect, MakeAttack, Offer, Place, SpendPoint, Treat
from rules.orders import Order, Situation


class ActionOnOffer(NamedTuple):
    kind: str
    has_menu: bool
    place: Place


class OtherAction(NamedTuple):
    """This is an offer of the rules, with those who would take it."""

    kind: str
    offer: Offer
    actors: list[Character]
    target: Character | None
    in_a_group: bool

    @property
    def key(self) -> str:
        """Menus and buttons of earlier releases hold these keys too."""
        if not _has_menu(self.offer):
            return self.kind
        ids = [self.target.id] if self.target else []
        if self.in_a_group or not self.target:
            ids.append(self.actors[0].id)
        return ".".join([self.kind, self.offer.choice, *map(str, ids)])

    def as_request(self) -> tuple[Request, dict[str, list[int]]]:
        """Return the request that it comes to, and the ids that the names in it mean."""
        names = ", ".join(each.name for each in self.actors)
        ids = [each.id for each in self.actors]
        target = self.target or self.actors[0]
        deed = self.offer.deed
        match deed:
            case GainEffect():
                name = f"{deed.kind} ({deed.form})" if deed.form else deed.kind
                if self.target:
                    return AddEffect(target.name, name), {"target": [target.id], "giver": ids}
                return AddEffect(names, name), {"target": ids}
            case EndEffect():
                return RemoveEffect(names, deed.kind), {"target": ids}
            case SpendPoint():
                return SpendInfamy(deed.use, names), {"target": ids}
            case Treat():
                request = Heal(target.name, None, names, deed.treatment, False, deed.location, deed.situation)
                return request, {"target": [target.id], "medic": ids}
            case MakeAttack():
                pinned = {"attacker": ids, "target": [target.id]}
                if deed.weapon is not None:
                    pinned |= {f"weapon {each}": [deed.weapon] for each in ids}
                return Attack(target.name, None, names, deed.situation), pinned
            case Order() if self.target:
                return Give(names, deed, other=target.name), {"target": ids, "other": [target.id]}
            case Order():
                return Give(names, deed), {"target": ids}
            case _:
                assert_never(deed)


class _Actor:
    """This is a character as the rules' `Actor`. The sheets of others are read only when an action asks for them."""

    def __init__(self, access: Access, character: Character, known: list[Candidate], alone: bool) -> None:
        self.id = character.id
        self.sheet: Any = character.sheet
        self.alone = alone
        self._npc = character.npc
        self._access = access
        self._known = known

    def _side(self, npc: bool) -> Iterator[Character]:
        fighting = set(current_fight(self._access).members)
        ids = (each.id for each in self._known if each.npc == npc and each.id in fighting and not each.sheet.dead)
        return filter(None, map(self._access.table.find, ids))

    def allies(self) -> Iterator[tuple[int, Any]]:
        for ally in self._side(self._npc):
            if self._access.controls(ally) or (not ally.npc and ally.visibility == "open"):
                yield ally.id, ally.sheet

    def enemies(self) -> Iterator[tuple[int, Any]]:
        for enemy in self._side(not self._npc):
            yield enemy.id, enemy.sheet if self._access.sees_figures(enemy) else None


def _listed(access: Access) -> list[Action[Any]]:
    return [*access.rules.actions.listed, offers.gaining(access)]


def _has_menu(offer: Offer) -> bool:
    return bool(offer.choice) or offer.target is not None


def _able(access: Access, actors: list[Character]) -> list[Character]:
    return [each for each in actors if access.obstacle(each, None, Situation()) is None]


def _is_barred(access: Access, actor: Character, key: str, deed: Deed) -> bool:
    """An effect can bar an action by its key, an order by its command, and an attack as it would a typed one."""
    sheet = actor.sheet
    if sheet.under.bar(key) or (isinstance(deed, Order) and deed.needs_to_act and sheet.under.bar(deed.command())):
        return True
    if not isinstance(deed, MakeAttack):
        return False
    place = sheet.last_weapon if deed.weapon is None else deed.weapon
    return any(access.obstacle(actor, gear, deed.situation) for gear in sheet.at_hand[place : place + 1])


def _offers(
    access: Access, action: Action[Any], actors: list[Character], able: list[Character], known: list[Candidate]
) -> Iterator[tuple[Character, Offer]]:
    for character in able if action.needs_to_act else actors:
        for offer in action.offers(_Actor(access, character, known, alone=len(actors) == 1)):
            if not _is_barred(access, character, action.key, offer.deed):
                yield character, offer


def other_actions(access: Access, actors: list[Character], kind: str) -> list[OtherAction]:
    """Return every way in which they can take this action now."""
    action = next((each for each in _listed(access) if each.key == kind), None)
    if action is None:
        return []
    found: list[OtherAction] = []
    for character, offer in _offers(access, action, actors, _able(access, actors), candidates(access)):
        shared = action.together and offer.target is None
        same = next((each for each in found if shared and each.offer == offer), None)
        if same is None:
            target = None if offer.target is None else access.table.character(offer.target)
            found.append(OtherAction(kind, offer, [character], target, in_a_group=len(actors) > 1))
        elif same.actors[-1] is not character:
            same.actors.append(character)
    return found


def moves(access: Access, actors: list[Character]) -> dict[str, OtherAction]:
    """Return, by their keys, the offers that take the place of an attack."""
    kinds = (each.key for each in access.rules.actions.listed if each.place == "menu")
    return {each.key: each for kind in kinds for each in other_actions(access, actors, kind)}


def actions_on_offer(access: Access, actors: list[Character], known: list[Candidate]) -> list[ActionOnOffer]:
    """Return the actions that any of them can take now, in the rules' order."""
    able = _able(access, actors)
    found = []
    for action in _listed(access):
        if first := next(_offers(access, action, actors, able, known), None):
            _, offer = first
            found.append(ActionOnOffer(action.key, _has_menu(offer), action.place))
    return found
