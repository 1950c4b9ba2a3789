"""These handlers carry out damage, attacks, reactions and plain rolls."""

from msgspec.structs import replace

from bot.service import consent, parts
from bot.service.attacks import strikes as attacks_strikes
from bot.service.attacks.landing import deliver, living
from bot.service.attacks.queries import roll_dice, waiting_for
from bot.service.attacks.requests import Answer, Attack, Damage, Roll
from bot.service.attacks.steps import (
    Attacks,
    NoTargetLeft,
    NotAttacked,
    SkippedOutOfReach,
)
from bot.service.draft import Draft, carry_out
from bot.service.fights.turn_order import let_rounds_lapse
from bot.service.follow_ups.holding import without_earlier_offers
from bot.service.follow_ups.watching import offer_to_watchers
from bot.service.gear.carried import damage_dealt_by, weapons_named
from bot.service.model import Character, Waiting
from bot.service.names import gear_name
from bot.service.own_effects import hits as own_hits
from rules.dice import TypedDice, parse
from rules.errors import Refusal, Term
from rules.orders import (
    Reaction,
    Strike,
)
from rules.sheet import JAMMED, Gear
from rules.steps import Overridden, Unable


def _within_reach(draft: Draft, targets: list[Character]) -> list[Character]:
    """Those whom an effect has taken out of the world are passed over with a note."""
    reached = []
    for target in targets:
        if away := next(iter(target.sheet.under.having("out_of_reach")), None):
            draft.say(SkippedOutOfReach(away.kind), about=target)
        else:
            reached.append(target)
    return reached


def _step_on_stage(draft: Draft, actor: Character) -> None:
    if actor.visibility == "offstage" and not draft.secret:
        draft.table.save(replace(draft.table.character(actor.id), visibility="hidden"))


@carry_out.register
def damage(request: Damage, draft: Draft) -> None:
    draft.require_player()
    draft.keep_secret(request.secret)
    targets = draft.targets(request.target)

    def find_attacker() -> list[Character]:
        if request.attacker is None and (draft.is_gm or not draft.usual()):
            return []
        return [draft.require_control(draft.one(request.attacker))]

    attacker = next(iter(draft.pin("attacker", find_attacker)), None)
    # A player who types in a trap's or an enemy's damage is not its source.
    source = attacker if request.attacker else None
    language = draft.table.settings.language
    line, weapon = damage_dealt_by(draft.rules, source, request.damage, language, draft.library_index)
    if weapon is None:
        own_hits.require_known(draft, line)
    if attacker:
        _step_on_stage(draft, attacker)
    consent.ask_before_harming(draft, targets, [attacker] if attacker and request.attacker else [])
    targets = living(draft, targets)
    typed = TypedDice(request.rolled)
    if hordes := draft.rules.hordes:
        for target in targets:
            hordes.check_aim(target.sheet, request.situation)
    sheet = attacker.sheet if attacker else None
    strikes = draft.rules.aim_damage(line, len(targets), sheet, request.situation, typed, draft.dice)
    if targets:
        typed.finish()
    for target, strike in zip(targets, strikes, strict=True):
        strike = replace(strike, weapon=weapon or strike.weapon, declared=draft.moment_of(source))
        deliver(draft, target, strike, source.name if source else "", wielder=attacker)


def _may_attack(draft: Draft, request: Attack, attacker: Character, indexes: list[int], alone: bool) -> bool:
    obstacles = (draft.obstacle(attacker, attacker.sheet.at_hand[index], request.situation) for index in indexes)
    obstacle = next(filter(None, obstacles), None)
    if obstacle is None:
        return True
    if request.override or (alone and draft.excused):
        draft.say(Overridden(obstacle), about=attacker)
        return True
    if alone and obstacle == JAMMED:
        gear = next(gear for index in indexes if (gear := attacker.sheet.at_hand[index]).jammed)
        weapon = gear_name("weapon", gear, draft.table.settings.language)
        raise Refusal("weapon-jammed", name=attacker.name, weapon=weapon)
    if alone:
        raise Refusal("cannot-attack", name=attacker.name, obstacle=Term("effect", obstacle))
    draft.say(Unable(obstacle), about=attacker)
    return False


def _weapons_in_hand(draft: Draft, attacker: Character, request: Attack) -> list[int]:
    role = f"weapon {attacker.id}"
    if max(draft.pinned.get(role, [len(attacker.sheet.at_hand)])) >= len(attacker.sheet.at_hand):
        language = draft.table.settings.language
        draft.pinned[role] = weapons_named(draft.rules, attacker, request.weapon, language, request.situation.manoeuvre)
    return draft.pinned[role]


def _names_as_ruled(targets: list[Character], struck: dict[int, list[Character]]) -> tuple[str, ...]:
    """`struck` holds, by the target's id, those whom its strikes came to. Nobody off stage is named in its place."""
    names = []
    for target in targets:
        shown = [each for each in struck.get(target.id, ()) if each.visibility != "offstage"]
        names += [each.name for each in shown or [target]]
    return tuple(dict.fromkeys(names))


def _be_attacked(draft: Draft, request: Attack, attacker: Character, weapon: Gear, aimed_at: Character) -> None:
    """Let happen what follows for a target from being attacked, whether or not it was hit."""
    tactics = draft.rules.tactics
    if tactics is None or not tactics.is_affected_by_attack(aimed_at.sheet, attacker.sheet, request.situation):
        return
    if not draft.table.character(aimed_at.id).sheet.dead:
        draft.dice.scope = f"attacker {attacker.id} at {aimed_at.id} "
        with draft.changing(aimed_at.id, facing=[attacker]) as work:
            tactics.be_attacked(work, attacker.sheet, weapon, request.situation)


def _make_attack(
    draft: Draft, request: Attack, attacker: Character, indexes: list[int], targets: list[Character], typed: TypedDice
) -> list[Character]:
    """Returns those who were attacked: a horde may have too few attacks for them all."""
    _step_on_stage(draft, attacker)
    if attacker.offers and not draft.script.follows:  # their moment passes with the next attack
        draft.table.save(without_earlier_offers(draft.table.character(attacker.id), draft.number))
    declared = draft.moment_of(attacker)
    sender = f"{attacker.id} {draft.now.round} {draft.now.key.joined}" if draft.now else ""
    (weapon, *second) = (attacker.sheet.at_hand[index] for index in indexes)
    rules = draft.rules
    sheets = [target.sheet for target in targets]
    strikes = list[Strike | None]()
    aimed = targets
    many = parts.is_horde(rules, attacker.sheet)
    situation = replace(request.situation, overridden=True) if request.override else request.situation
    draft.dice.scope = f"attacker {attacker.id} "
    with draft.changing(attacker.id, declared, facing=targets) as work:
        if indexes[0] < len(attacker.sheet.weapons) and not draft.script.follows:
            work.change(last_weapon=indexes[0])
        off_hand = second[0] if second else None
        manoeuvre = request.situation.manoeuvre or ""
        opening = Attacks(weapon, tuple(target.name for target in targets), off_hand, manoeuvre)
        work.note(opening)
        if second:
            tactics = parts.tactics_for_two_weapons(rules)
            strikes += tactics.attack_with_two(work, (weapon, second[0]), sheets, situation, typed)
            aimed = [targets[0], targets[-1]]
        elif many and rules.hordes:
            volley = rules.hordes.attack(work, weapon, sheets, situation, typed)
            aimed = [targets[place] for place, _ in volley]
            strikes = [strike for _, strike in volley]
        else:
            strikes += rules.attack(work, weapon, sheets, situation, typed)
    # An effect that the attack ended may have added a section about its partner.
    told = next(each.steps for each in reversed(draft.sections) if any(step is opening for step in each.steps))
    if any(step.stops_the_attack for step in told):
        return aimed
    struck: dict[int, list[Character]] = {}
    for place, strike in enumerate(strikes):
        if strike and strike.locations:
            again = strike.again_at is not None
            target = aimed[place] if strike.again_at is None else targets[strike.again_at]
            target = attacker if strike.backfires else target
            # One of a volley may now fall on another target, and under a blast another target may be missing.
            key = (
                f"by {attacker.id} {place}" if second or many or again or strike.backfires or len(targets) == 1 else ""
            )
            reached = deliver(draft, target, replace(strike, declared=declared, sender=sender), attacker.name, key=key)
            struck.setdefault(target.id, []).append(reached)
    for target, strike in zip(aimed, strikes or [None], strict=False):
        offer_to_watchers(
            draft, target, None if strike and strike.backfires else strike, attacker, weapon, request.situation
        )
    for target in targets:
        _be_attacked(draft, request, attacker, second[0] if second and target is not targets[0] else weapon, target)
    told[told.index(opening)] = replace(opening, names=_names_as_ruled(targets, struck))
    return aimed


@carry_out.register
def attack(request: Attack, draft: Draft) -> None:
    draft.require_player()
    draft.keep_secret(request.secret)
    draft.require_gm_for(override=request.override or None)
    attackers = draft.pin("attacker", lambda: draft.attackers(request.attacker))
    alone = len(attackers) == 1
    if request.situation.roll is not None and not alone:
        raise Refusal("roll-for-several")
    targets = living(draft, draft.targets(request.target))
    if not request.override:
        targets = _within_reach(draft, targets)
    typed = TypedDice(request.rolled)
    if request.attacker is None and len(targets) == 1 and targets[0].id in draft.pinned["attacker"]:
        raise Refusal("self-attack", name=targets[0].name)
    consent.ask_before_harming(draft, targets, attackers)
    typed.takes_any_surplus = not all(map(draft.sees_figures, targets))
    queue = [target.id for target in targets]
    attacked = set[int]()
    for each in attackers if targets else ():
        attacker = draft.table.character(each.id)
        if not alone and not living(draft, [attacker]):
            continue
        indexes = _weapons_in_hand(draft, attacker, request)
        queue = [target_id for target_id in queue if not draft.table.character(target_id).sheet.dead]
        if not queue:
            draft.say(NoTargetLeft(), about=attacker)
        elif _may_attack(draft, request, attacker, indexes, alone):
            aimed = queue if alone or parts.covers_an_arc(draft.rules, request.situation.manoeuvre) else queue[:1]
            reached = _make_attack(draft, request, attacker, indexes, list(map(draft.table.character, aimed)), typed)
            attacked.update(target.id for target in reached)
            queue = [*queue[1:], queue[0]]
    if attacked and not draft.replayed:
        typed.finish()
    for target in targets:
        if target.id not in attacked:
            draft.say(NotAttacked(), about=target)


def _evadable_first(
    draft: Draft, found: list[tuple[Character, Waiting]], reaction: Reaction
) -> list[tuple[Character, Waiting]]:
    """One click answers several hits: the reaction meets those that it can, and the rest are taken."""
    evadable = [
        (target, hit) for target, hit in found if reaction in parts.reactions(draft.rules, target.sheet, hit.strike)
    ]
    if not evadable:
        raise Refusal("cannot-react", name=found[0][0].name, reaction=Term("reaction", reaction))
    return [*evadable, *(each for each in found if each not in evadable)]


@carry_out.register
def answer(request: Answer, draft: Draft) -> None:
    if "waiting" not in draft.pinned:
        found = waiting_for(draft, request.entry, request.index)
        if request.reaction not in (None, "take"):
            found = _evadable_first(draft, found, request.reaction)
        draft.pinned["waiting"] = [n for character, hit in found for n in (character.id, hit.entry, hit.index)]
    pinned = draft.pinned["waiting"]
    answered = list(zip(pinned[::3], pinned[1::3], pinned[2::3], strict=True))
    for character_id, entry, index in answered:
        target = draft.table.character(character_id)
        for hit in [hit for hit in target.waiting if (hit.entry, hit.index) == (entry, index)]:
            options = parts.reactions(draft.rules, target.sheet, hit.strike)
            if request.reaction not in (None, "take", *options) and options and len(answered) > 1:
                continue  # it can still be evaded another way, which is its owner's to choose
            draft.table.save(replace(target, waiting=tuple(other for other in target.waiting if other != hit)))
            attacks_strikes.recall_dice(draft, hit)
            reaction = request.reaction or next(iter(options), "take")
            key = attacks_strikes.key_of_waiting(entry, index)
            strike = hit.strike
            if draft.rules.reactions and request.dive in parts.dives(draft.rules, target.sheet, strike):
                strike = draft.rules.reactions.diving(strike, request.dive)
            reached = deliver(draft, target, strike, hit.attacker, reaction, key, evaded=hit.evaded)
            if draft.table.fight is None and draft.table.entry(entry).body.fight is not None:
                let_rounds_lapse(draft, reached.id)  # as they would have, had the hit landed before the fight ended


@carry_out.register
def plain_roll(request: Roll, draft: Draft) -> None:
    draft.keep_secret(request.secret)
    if not parse(request.dice).names:
        draft.say(roll_dice(request.dice, draft.dice))
        return
    (roller,) = draft.pin("roller", lambda: [draft.require_control(draft.one(None))])
    draft.secret |= roller.visibility != "open"  # the working shows its figures
    draft.say(roll_dice(request.dice, draft.dice, draft.rules.figures(roller.sheet)), about=roller)
