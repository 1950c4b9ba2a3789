"""These are the queries behind the Act panel."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from bot.service import parts, views
from bot.service.access import About, Access, about
from bot.service.act_panel.choices import choice_in, situation_of, wielded
from bot.service.act_panel.other_actions import ActionOnOffer, OtherAction, actions_on_offer, other_actions
from bot.service.act_panel.plan import Plan
from bot.service.act_panel.requests import Choice, Panel, Turn
from bot.service.act_panel.turn import actors, has_attacked, last_attack
from bot.service.attacks.targets import candidates
from bot.service.fights.turn_names import slot_name
from bot.service.gear.carried import usual_weapon
from bot.service.model import Character
from bot.service.views import Glance
from rules.actions import MakeAttack
from rules.errors import Refusal
from rules.figures import Figure
from rules.orders import Situation
from rules.sheet import Gear

_AIMS_SHOWN = 6


class Aim(Struct, frozen=True):
    attackers: list[str]
    """These are the members of a group who attack this target."""
    target: Glance
    numbers: list[list[Figure]]
    """These are the parts of each weapon's target number, without whatever the target's secret figures add."""


class Heading(Struct, frozen=True):
    about: About
    panel: Panel
    name: str


class PanelView(Struct, frozen=True):
    heading: Heading
    plan: Plan
    aims: list[Aim]
    aims_left_out: int
    unable: dict[str, list[str]]
    """Names by what keeps them from this attack."""
    problem: Refusal | None
    others: list[ActionOnOffer]

    @property
    def ready(self) -> bool:
        return bool(self.aims) and self.problem is None


class OtherActions(Struct, frozen=True):
    heading: Heading
    kind: str
    actions: list[OtherAction]


class AllActions(Struct, frozen=True):
    heading: Heading
    actions: list[ActionOnOffer]


def _heading(access: Access, turn: Turn, acting: list[Character]) -> Heading:
    name = slot_name(access.table, [each.id for each in acting])
    return Heading(about(access), Panel(turn, access.table.row.last_entry), name)


def _numbers(
    access: Access, by: Character, weapons: tuple[Gear, ...], at: list[Character], situation: Situation
) -> list[list[Figure]]:
    sheets = [each.sheet for each in at]
    tactics = access.rules.tactics
    if len(weapons) == 1:
        numbers = [tactics.target_number(by.sheet, weapons[0], sheets[0], situation) if tactics else []]
    else:
        tactics = parts.tactics_for_two_weapons(access.rules)
        numbers = tactics.target_numbers_with_two(by.sheet, (weapons[0], weapons[1]), sheets, situation)
    seen = all(map(access.sees_figures, at))
    return [[each for each in figures if seen or not each.foreign] for figures in numbers]


def _aim(access: Access, attackers: list[str], target: Character, numbers: list[list[Figure]]) -> Aim:
    figures = access.sees_figures(target)
    return Aim(attackers, views.glance(access.table, target, figures), list(filter(None, numbers)))


def _aims_of_one(access: Access, attacker: Character, choice: Choice, situation: Situation) -> list[Aim]:
    targets = [access.table.character(each) for each in choice.targets[:_AIMS_SHOWN]]
    numbers = _numbers(access, attacker, wielded(attacker, choice.weapon), targets, situation)
    if len(targets) == 1:
        return [_aim(access, [], targets[0], numbers)]
    return [_aim(access, [], target, numbers[place : place + 1]) for place, target in enumerate(targets)]


def _aims_of_a_group(access: Access, able: list[Character], choice: Choice, situation: Situation) -> list[Aim]:
    """They take the targets in rotation, unless each of them covers the whole arc."""
    all_at_each = parts.covers_an_arc(access.rules, situation.manoeuvre)
    aims = []
    for place, target_id in enumerate(choice.targets[:_AIMS_SHOWN]):
        target = access.table.character(target_id)
        left = able if all_at_each else able[place :: len(choice.targets)]
        while left:
            first = left[0]
            numbers = _numbers(access, first, wielded(first, choice.weapon), [target], situation)
            aims.append(_aim(access, [each.name for each in left if each.sheet == first.sheet], target, numbers))
            left = [each for each in left if each.sheet != first.sheet]
    return aims


def _as_last_time(access: Access, acting: list[Character]) -> Plan:
    """Fill the menus in from the last attack. One who has a move to make, as in a grapple, begins with a move."""
    last = last_attack(access, acting)
    wanted = choice_in(access, last, acting) if last else Choice()
    plan = Plan(access, acting, wanted)
    if wanted.manoeuvre and not plan.choice.manoeuvre:
        # The weapon went with the manoeuvre, as a bare hand does with a grab.
        plan = Plan(access, acting, Choice(wanted.targets, mode=plan.choice.mode))
    if len(acting) > 1 and plan.choice.mode in plan.moves and not plan.only_moves:  # most of a group are free to attack
        plan = Plan(access, acting, Choice(plan.choice.targets))
    if plan.moves and plan.choice.mode not in plan.moves and len(acting) == 1:
        plan = Plan(access, acting, replace(plan.choice, mode=next(iter(plan.moves))))
    return plan


def _aims_of_a_move(access: Access, move: OtherAction) -> list[Aim]:
    deed = move.offer.deed
    if move.target is None or not isinstance(deed, MakeAttack):
        return []
    actor = move.actors[0]
    weapon = actor.sheet.at_hand[usual_weapon(actor) if deed.weapon is None else deed.weapon]
    return [_aim(access, [], move.target, _numbers(access, actor, (weapon,), [move.target], deed.situation))]


def panel(access: Access, turn: Turn, wanted: Choice | None = None) -> PanelView:
    """Return the panel, which is by default filled in from the last attack."""
    acting = actors(access, turn)
    plan = _as_last_time(access, acting) if wanted is None else Plan(access, acting, wanted)
    choice = plan.choice
    heading = _heading(access, turn, acting)
    kinds = actions_on_offer(access, acting, plan.known)
    if move := plan.moves.get(choice.mode):
        return PanelView(heading, plan, _aims_of_a_move(access, move), 0, {}, None, kinds)
    situation = situation_of(plan.choice)
    able = list[Character]()
    unable = dict[str, list[str]]()
    aims = list[Aim]()
    problem = None
    try:
        for each in acting:
            if not each.sheet.at_hand:
                raise Refusal("no-weapon", name=each.name)
            obstacles = (access.obstacle(each, gear, situation) for gear in wielded(each, choice.weapon))
            if obstacle := next(filter(None, obstacles), None):
                unable.setdefault(obstacle, []).append(each.name)
            else:
                able.append(each)
        if not choice.targets:
            raise Refusal("act-no-target")
        if len(acting) > 1:
            aims = _aims_of_a_group(access, able, choice, situation)
        elif able and plan.spreads:
            singly = (replace(choice, targets=(each,)) for each in choice.targets[:_AIMS_SHOWN])
            aims = [aim for each in singly for aim in _aims_of_one(access, able[0], each, situation)]
        elif able:
            aims = _aims_of_one(access, able[0], choice, situation)
    except Refusal as refusal:
        problem = refusal
    left_out = max(len(aims), len(choice.targets)) - _AIMS_SHOWN if aims else 0
    return PanelView(heading, plan, aims[:_AIMS_SHOWN], max(0, left_out), unable, problem, kinds)


def others(access: Access, turn: Turn, kind: str) -> OtherActions:
    acting = actors(access, turn)
    if not (found := other_actions(access, acting, kind)):
        raise Refusal("panel-outdated")
    return OtherActions(_heading(access, turn, acting), kind, found)


def all_actions(access: Access, turn: Turn) -> AllActions:
    acting = actors(access, turn)
    if not (found := actions_on_offer(access, acting, candidates(access))):
        raise Refusal("panel-outdated")
    return AllActions(_heading(access, turn, acting), found)


def used(access: Access, drawn: Panel) -> Heading | None:
    """None unless its turn goes on, and an attack has been made since it was drawn."""
    with suppress(Refusal):
        acting = actors(access, drawn.turn)
        if has_attacked(access, acting, drawn.seen):
            return _heading(access, drawn.turn, acting)
    return None
