"""What else those who have the turn can do now, each as the request that a typed command would make."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from bot.service.access import Access
from bot.service.attacks.targets import Candidate, candidates
from bot.service.care.requests import AddEffect, Heal, RemoveEffect
from bot.service.fights.queries import current_fight
from bot.service.infamy.requests import SpendInfamy
from bot.service.model import Character, Request
from rules.orders import Situation

Kind = Literal["stand", "frenzy", "aid", "infamy"]


class OtherAction(NamedTuple):
    kind: Kind
    request: Request
    pinned: dict[str, list[int]]
    what: str = ""
    name: str = ""

    @property
    def key(self) -> str:
        return ".".join([self.kind, self.what, *map(str, self.pinned["target"])]) if self.what else self.kind


def _of_all(
    kind: Kind, request: type[AddEffect | RemoveEffect], effect: str, who: list[Character]
) -> Iterator[OtherAction]:
    if who:
        names = ", ".join(each.name for each in who)
        yield OtherAction(kind, request(names, effect), {"target": [each.id for each in who]})


def _first_aid(access: Access, medic: Character, known: list[Candidate]) -> Iterator[OtherAction]:
    """For the medic's side of the fight."""
    fighting = set(current_fight(access).members)
    friends = (each.id for each in known if each.npc == medic.npc and each.id in fighting and not each.sheet.dead)
    for patient in filter(None, map(access.table.find, friends)):
        if access.controls(patient) or (not patient.npc and patient.visibility == "open"):
            for treat in access.rules.treatments(patient.sheet):
                request = Heal(patient.name, None, medic.name, treat)
                pinned = {"target": [patient.id], "medic": [medic.id]}
                yield OtherAction("aid", request, pinned, treat, patient.name)


def _of_kind(access: Access, actors: list[Character], known: list[Candidate], kind: Kind) -> Iterator[OtherAction]:
    able = [each for each in actors if access.obstacle(each, None, Situation()) is None]
    if kind == "stand":
        yield from _of_all(kind, RemoveEffect, "prone", [each for each in able if each.sheet.has("prone")])
    elif kind == "frenzy":
        yield from _of_all(kind, AddEffect, "frenzy", [each for each in able if access.rules.may_frenzy(each.sheet)])
    elif kind == "aid" and able and len(actors) == 1:
        yield from _first_aid(access, able[0], known)
    elif kind == "infamy":
        for each in actors:
            for use in access.rules.uses_of_a_point(each.sheet):
                name = each.name if len(actors) > 1 else ""
                yield OtherAction(kind, SpendInfamy(use, each.name), {"target": [each.id]}, use, name)


def other_actions(access: Access, actors: list[Character], kind: Kind) -> list[OtherAction]:
    return list(_of_kind(access, actors, candidates(access), kind))


def kinds_on_offer(access: Access, actors: list[Character], known: list[Candidate]) -> list[Kind]:
    kinds: tuple[Kind, ...] = ("stand", "aid", "frenzy", "infamy")
    return [kind for kind in kinds if next(_of_kind(access, actors, known, kind), None)]
