"""Damage, attacks, and the reactions that they wait for."""

from msgspec.structs import replace

from bot.service import steps
from bot.service.catalogue import find_carried, read_damage
from bot.service.command import Command, carry_out
from bot.service.journal import Landed
from bot.service.model import Character, Waiting
from bot.service.requests import Answer, Attack, Damage
from bot.service.seat import Seat
from rules import limits
from rules.dice import TypedDice
from rules.errors import Refusal, Term
from rules.orders import Reaction, Strike
from rules.steps import Overridden, Unable


def living(command: Command, targets: list[Character]) -> list[Character]:
    """The dead are passed over with a note."""
    for target in targets:
        if target.sheet.dead:
            command.say(steps.SkippedDead(), about=target)
    return [target for target in targets if not target.sheet.dead]


def weapon_index(seat: Seat, attacker: Character, text: str | None) -> int:
    """The named weapon's place on the sheet, or that of the last one used."""
    weapons = attacker.sheet.weapons
    if not weapons:
        raise Refusal("no-weapon", name=attacker.name)
    if text is None:
        return min(attacker.sheet.last_weapon, len(weapons) - 1)
    return find_carried(seat.rules, "weapon", weapons, text, attacker.name, seat.table.settings.language)


def _deliver(
    command: Command, target: Character, strike: Strike, attacker: str, chosen: Reaction | None = None
) -> None:
    """Land a strike, or leave it waiting for its target. Every strike passes here, so here a GM's ruling bears."""
    rules, index = command.rules, len(command.landed)
    if adjustment := command.adjustments.get(index):
        strike = rules.adjust(strike, adjustment)
        if (name := adjustment.target) is not None:
            (target,) = command.pin(f"ruled target {index}", lambda: [command.one(name)])
            command.secret |= target.visibility == "offstage"
    target = command.table.character(target.id)
    command.landed[index] = Landed(target.name, replace(strike, dice=()))
    limits.at_most("hits", sum(len(each.strike.locations) for each in command.landed.values()), limits.HITS)
    if not living(command, [target]):
        return
    options = rules.reactions(target.sheet, strike) if target.react != "never" or chosen else []
    incoming = steps.Incoming(strike.weapon, attacker)
    if chosen is None and options and target.react == "ask" and not command.secret:
        limits.at_most("effects", len(target.waiting) + 1, limits.EFFECTS)
        command.table.save(replace(target, waiting=(*target.waiting, Waiting(command.number, index, attacker, strike))))
        command.say(incoming, steps.Awaits(len(strike.locations)), about=target)
        command.waiting_on.append(target.id)
        return
    reaction: Reaction = next((option for option in options if chosen in (None, option)), "take")
    command.dice.scope = f"strike {index + 1} "
    fight = command.table.fight
    with command.changing(target.id, strike.declared, look=True) as work:
        work.note(incoming)
        rules.land(work, strike, reaction, in_fight=bool(fight and fight.key_of(target.id)))
    waivable = tuple(dict.fromkeys(kind for step in work.steps for kind in step.waivable()))
    command.landed[index] = replace(command.landed[index], waivable=waivable)
    if rules.awaits_verdict(work.sheet):
        command.verdicts.append(target.id)


def _step_on_stage(command: Command, actor: Character) -> None:
    if actor.visibility == "offstage" and not command.secret:
        command.table.save(replace(command.table.character(actor.id), visibility="hidden"))


@carry_out.register
def damage(request: Damage, command: Command) -> None:
    command.require_player()
    command.keep_secret(request.secret)
    line, weapon = read_damage(command.rules, request.damage)
    targets = command.targets(request.target)

    def find_attacker() -> list[Character]:
        if request.attacker is None and (command.is_gm or not command.usual()):
            return []
        return [command.require_control(command.one(request.attacker))]

    attacker = next(iter(command.pin("attacker", find_attacker)), None)
    if attacker:
        _step_on_stage(command, attacker)
    targets, typed = living(command, targets), TypedDice(request.rolled)
    sheet = attacker.sheet if attacker else None
    strikes = command.rules.aim_damage(line, len(targets), sheet, request.situation, typed, command.dice)
    if targets:
        typed.finish()
    # A player who types in a trap's or an enemy's damage is not its source.
    source = attacker if request.attacker else None
    for target, strike in zip(targets, strikes, strict=True):
        strike = replace(strike, weapon=weapon or strike.weapon, declared=command.moment_of(source))
        _deliver(command, target, strike, source.name if source else "")


def _may_attack(command: Command, request: Attack, attacker: Character, index: int, alone: bool) -> bool:
    obstacle = command.obstacle(attacker, attacker.sheet.weapons[index], request.situation)
    if obstacle is None:
        return True
    if request.override or (alone and command.replayed):
        command.say(Overridden(obstacle), about=attacker)
        return True
    if alone:
        raise Refusal("cannot-attack", name=attacker.name, obstacle=Term("effect", obstacle))
    command.say(Unable(obstacle), about=attacker)
    return False


def _make_attack(
    command: Command, request: Attack, attacker: Character, index: int, targets: list[Character], typed: TypedDice
) -> None:
    _step_on_stage(command, attacker)
    declared, weapon = command.moment_of(attacker), attacker.sheet.weapons[index]
    command.dice.scope = f"attacker {attacker.id} "
    with command.changing(attacker.id, declared) as work:
        work.change(last_weapon=index)
        work.note(steps.Attacks(weapon, tuple(target.name for target in targets)))
        strikes = command.rules.attack(work, weapon, [target.sheet for target in targets], request.situation, typed)
    for target, strike in zip(targets, strikes, strict=False):
        _deliver(command, target, replace(strike, declared=declared), attacker.name)


@carry_out.register
def attack(request: Attack, command: Command) -> None:
    command.require_player()
    command.keep_secret(request.secret)
    command.require_gm_for(override=request.override or None)
    attackers = command.pin("attacker", lambda: command.attackers(request.attacker))
    alone = len(attackers) == 1
    if request.situation.roll is not None and not alone:
        raise Refusal("roll-for-several")
    targets, typed = living(command, command.targets(request.target)), TypedDice(request.rolled)
    if request.attacker is None and len(targets) == 1 and targets[0].id in command.pinned["attacker"]:
        raise Refusal("self-attack", name=targets[0].name)
    queue, attacked = [target.id for target in targets], set[int]()
    for each in attackers if targets else ():
        attacker = command.table.character(each.id)
        if not alone and not living(command, [attacker]):
            continue
        role = f"weapon {attacker.id}"
        pinned = command.pinned.get(role, [limits.GEAR])[0]
        index = pinned if pinned < len(attacker.sheet.weapons) else weapon_index(command, attacker, request.weapon)
        command.pinned[role] = [index]
        queue = [target_id for target_id in queue if not command.table.character(target_id).sheet.dead]
        if not queue:
            command.say(steps.NoTargetLeft(), about=attacker)
        elif _may_attack(command, request, attacker, index, alone):
            aimed = queue if alone else queue[:1]
            _make_attack(command, request, attacker, index, list(map(command.table.character, aimed)), typed)
            attacked.update(aimed)
            queue = [*queue[1:], queue[0]]
    if attacked and not command.replayed:
        typed.finish()
    for target in targets:
        if target.id not in attacked:
            command.say(steps.NotAttacked(), about=target)


def waiting_for(seat: Seat, entry: int | None, index: int | None = None) -> list[tuple[Character, Waiting]]:
    """The waiting hits that the caller may answer: all of them, those of one entry, or one."""
    found = [
        (character, waiting)
        for character in seat.table.everyone()
        for waiting in character.waiting
        if entry in (None, waiting.entry) and index in (None, waiting.index)
    ]
    if not found:
        raise Refusal("already-answered")
    mine = [(character, waiting) for character, waiting in found if seat.controls(character)]
    if not mine:
        raise Refusal("not-yours", name=found[0][0].name)
    return mine


@carry_out.register
def answer(request: Answer, command: Command) -> None:
    if "waiting" not in command.pinned:
        found = waiting_for(command, request.entry, request.index)
        command.pinned["waiting"] = [n for character, hit in found for n in (character.id, hit.entry, hit.index)]
    pinned = command.pinned["waiting"]
    for character_id, entry, index in zip(pinned[::3], pinned[1::3], pinned[2::3], strict=True):
        target = command.table.character(character_id)
        for hit in [hit for hit in target.waiting if (hit.entry, hit.index) == (entry, index)]:
            options = command.rules.reactions(target.sheet, hit.strike)
            if request.reaction not in (None, "take", *options) and not command.replayed:
                raise Refusal("cannot-react", name=target.name, reaction=Term("reaction", str(request.reaction)))
            command.table.save(replace(target, waiting=tuple(other for other in target.waiting if other != hit)))
            _deliver(command, target, hit.strike, hit.attacker, request.reaction or next(iter(options), "take"))
