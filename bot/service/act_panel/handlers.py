"""Each button of a turn comes to an ordinary request, which is what the journal keeps."""

from msgspec import json

from bot.service.act_panel.choices import choice_in, places, situation_of, wielded
from bot.service.act_panel.other_actions import other_actions
from bot.service.act_panel.plan import Plan
from bot.service.act_panel.requests import AttackAgain, AttackAsChosen, Choice, TakeOtherAction
from bot.service.act_panel.turn import actors, has_attacked, last_attack
from bot.service.attacks.requests import Attack
from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.journal.entry import Head
from bot.service.model import Character, Request
from bot.service.names import gear_name
from rules.errors import Refusal

_REPEATED = "repeated"
"""Pinned by Again to its turn, which tells a doubled click from the first."""


def _carry_out_as(draft: Draft, request: Request, pinned: dict[str, list[int]]) -> None:
    draft.pinned.update(pinned)
    carry_out_as(request, draft)


def _attack(draft: Draft, attackers: list[Character], choice: Choice, whole_group: bool = True) -> None:
    pinned = {"attacker": [each.id for each in attackers], "target": list(choice.targets)}
    pinned |= {f"weapon {each.id}": held for each in attackers if (held := places(each, choice.weapon))}
    weapons = (
        gear_name("weapon", gear, draft.table.settings.language) for gear in wielded(attackers[0], choice.weapon)
    )
    request = Attack(
        ", ".join(draft.table.character(each).name for each in choice.targets),
        ", ".join(weapons) if choice.weapon else None,
        None if whole_group else ", ".join(each.name for each in attackers),
        situation_of(choice),
    )
    _carry_out_as(draft, request, pinned)


@carry_out.register
def attack_as_chosen(request: AttackAsChosen, draft: Draft) -> None:
    attackers = actors(draft, request.panel.turn)
    if has_attacked(draft, attackers, request.panel.seen):
        raise Refusal("panel-used")
    plan = Plan(draft, attackers, request.choice)
    if not request.choice.targets or plan.choice != request.choice or plan.choice.mode in plan.moves:
        raise Refusal("panel-outdated")
    _attack(draft, attackers, request.choice)


@carry_out.register
def attack_again(request: AttackAgain, draft: Draft) -> None:
    attackers = actors(draft, request.turn)
    last = last_attack(draft, attackers)
    if last is None:
        raise Refusal("panel-outdated")
    if last.body.pinned.get(_REPEATED) == list(request.turn):
        raise Refusal("panel-used")
    whole_group = getattr(last.body.request, "attacker", None) is None
    attackers = [each for each in attackers if whole_group or each.id in last.body.pinned["attacker"]]
    choice = choice_in(draft, last, attackers)
    if not choice.targets or not all(places(each, choice.weapon) for each in attackers):
        raise Refusal("panel-outdated")
    if choice.manoeuvre and not Plan(draft, attackers, choice).choice.mode:
        raise Refusal("panel-outdated")
    draft.pinned[_REPEATED] = list(request.turn)
    _attack(draft, attackers, choice, whole_group)


@carry_out.register
def take_other_action(request: TakeOtherAction, draft: Draft) -> None:
    table = draft.table
    kind = request.key.partition(".")[0]
    offered = other_actions(draft, actors(draft, request.panel.turn), kind)
    action = next((each for each in offered if each.key == request.key), None)
    if action is None:
        raise Refusal("panel-outdated")
    ordinary, pinned = action.as_request()
    for _, actor, _, head in table.records.heads_after(table.id, request.panel.seen):
        if actor == draft.caller.user_id and json.decode(head, type=Head).command == ordinary.command:
            raise Refusal("panel-used")
    _carry_out_as(draft, ordinary, pinned)
