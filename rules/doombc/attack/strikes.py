"""An attack or a typed damage line is turned into the strikes that it sends."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy

from msgspec.structs import replace

from rules import limits
from rules.dice import Dice, Draw, TypedDice
from rules.dice.source import SHARED_DAMAGE
from rules.doombc import hooks
from rules.doombc.attack import bursts, footing, jams, outcome
from rules.doombc.attack.attack_test import best_of
from rules.doombc.attack.damage_bonuses import by_hand, strength_added
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.steps import (
    AttacksAgain,
    Burst,
    HandUsed,
    HitsScored,
    HitsShared,
    Jammed,
    Mind,
    ModeUsed,
    RoundFired,
    WeaponClash,
)
from rules.doombc.attack.strike import Strike
from rules.doombc.attack.training import remark_on_talents
from rules.doombc.attack.two_weapons import hands
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.checks.steps import Tested
from rules.doombc.contexts import Attacking, Struck, Test, Wielding
from rules.doombc.damage import criticals, hit
from rules.doombc.damage.damage_roll import EXTRA_DIE, dice_of
from rules.doombc.damage.hit import aimed
from rules.doombc.damage.steps import GritHeld, Soaked
from rules.doombc.effects import engine
from rules.doombc.effects.steps import Reminder
from rules.doombc.hordes import magnitude
from rules.doombc.hordes.steps import MindContact
from rules.doombc.infamy import pool
from rules.doombc.notation import damage_of, is_power, range_of, read_damage, read_weapon
from rules.doombc.psykers import phenomena
from rules.effects import Consequence
from rules.errors import Refusal
from rules.orders import Situation
from rules.sheet import Gear
from rules.steps import EffectGained, Outcome, Step
from rules.work import Work

_SCATTER_METRES = 10
_SCATTER_DIRECTIONS = 8
_SPARE_DEGREES = 5
"""Typed dice are accepted for this many degrees beyond those of the best roll."""


def _shared_dice(sides: list[int], typed: TypedDice, dice: Dice) -> tuple[Draw, ...]:
    """Return one damage roll for all under a blast, made now because some of them may react much later."""
    known = typed.deal(sides)
    return (*known, *(dice.draw(size, SHARED_DAMAGE) for size in sides[len(known) :]))


def _sides(strike: Strike) -> list[int]:
    return [sides for index in range(len(strike.locations)) for sides in dice_of(aimed(strike, index))]


def aim_damage(
    text: str, targets: int, attacker: Sheet | None, situation: Situation, typed: TypedDice, dice: Dice
) -> list[Strike]:
    line = damage_of(text)
    hits = situation.hits or 1
    limits.at_most("hits", hits * targets, limits.HITS)
    places = (situation.location or "torso",) * hits
    strike = replace(outcome.plain_strike(line, attacker, situation), locations=places, bypass=is_power(text))
    strike = replace(strike, flanks=bool(situation.flank))
    if attacker:
        with suppress(Refusal):  # Only a weapon's line has a reach. A typed line is the whole damage.
            wielding = Wielding(attacker, line)
            reach = read_weapon(text)[1].reach
            bonuses = (*strike.bonuses, *by_hand(wielding, reach))
            strike = replace(strike, added=strength_added(wielding, reach), bonuses=bonuses)
    if line.flag("unaimed"):
        strike = replace(strike, metres=range_of(text))
    if line.covers_area and targets > 1:
        return [replace(strike, dice=_shared_dice(_sides(strike), typed, dice))] * targets
    if not typed.left:
        read_damage(strike.line)  # a line that could not land is refused before it waits for a reaction
        return [strike] * targets
    return [replace(strike, dice=typed.deal(_sides(strike))) for _ in range(targets)]


def _remind_of_hands(work: Work[Sheet], attack: AttackPlan) -> None:
    """Remind of the attacker's effects that depend on the hand used or on actions, which the bot cannot see."""
    sheet = work.sheet
    facts = d100.facts(Test(sheet, attack.skill, "attack"))
    for effect in sheet.under.having("minded_in_attack"):
        by_arm = "this_arm" in effect.scope and f"this_arm {effect.part}" not in facts
        if by_arm or not effect.scope:
            work.note(Mind(effect))
    criticals.fire(work, "use_this_arm", only_remind=len(d100.usable_arms(sheet)) > 1)
    if attack.mode == "charge":
        criticals.fire(work, "run_or_charge", "move_this_leg")


def _after_phenomena(work: Work[Sheet], attack: AttackPlan, test: Tested, strike: Strike | None) -> Strike | None:
    """Carry out a power's Phenomena, and return its strike unless that has turned on the psyker."""
    place = len(work.steps)
    rebounds = phenomena.follow(work, attack.words, test)
    if not (rebounds and strike):
        return strike
    work.steps[place - 1] = HitsScored(0)
    with work.dice.within("rebound "):
        hit.land(work, replace(strike, cover=0, clear_cover=False, doubled=False))
    return None


def _jam(work: Work[Sheet], attack: AttackPlan, typed: TypedDice) -> None:
    if not any(hooks.JAM.results(Attacking(work, attack, typed=typed))):
        work.note(Jammed())
        jams.leave(work, attack.gear, attack.mode)


def _allow_unused(work: Work[Sheet], attack: AttackPlan, typed: TypedDice, strike: Strike | None) -> None:
    """Accept the typed dice that a better roll would have needed."""
    degrees = limits.HITS if typed.takes_any_surplus else attack.judge(1).degrees + _SPARE_DEGREES
    most = _sides(attack.strike(1, degrees, attack.rolls))
    most += [EXTRA_DIE] * magnitude.extra_dice(work.sheet) if work.sheet.horde else []
    typed.allow(most[len(_sides(strike)) if strike else 0 :])


def _burst(work: Work[Sheet], attack: AttackPlan, shared: Strike) -> None:
    radius = attack.line.qualities.get("blast", "")
    work.note(Burst((), int(radius) if radius.isdecimal() else 0, replace(shared, meets_cover=True)))


def _scatter(work: Work[Sheet], attack: AttackPlan) -> None:
    """A blast that misses goes off elsewhere, and the GM says whom it catches there."""
    metres = work.dice.roll(_SCATTER_METRES, "scatter metres")
    direction = work.dice.roll(_SCATTER_DIRECTIONS, "scatter direction")
    work.note(Reminder(Consequence("scatters", amount=str(metres), modifier=direction)))
    strike = outcome.of_a_stray_blast(attack)
    _burst(work, attack, replace(strike, dice=_shared_dice(_sides(strike), TypedDice(None), work.dice)))


def _roll(work: Work[Sheet], attack: AttackPlan, typed: TypedDice) -> Strike | None:
    if not attack.rolls:
        return outcome.of_tests(attack, ())
    pool.pay_before_rolling(work, attack.words, attack.rolls)
    tests = [d100.settle(work, attack.judge, "attack", attack.situation.roll)]
    tests += [d100.settle(work, attack.judge, f"attack {number}") for number in range(2, attack.rolls + 1)]
    strike = outcome.of_tests(attack, tests)
    best = best_of(tests)
    work.note(HitsScored(len(strike.locations) if strike else 0))
    if attack.weapon.power:
        strike = _after_phenomena(work, attack, best, strike)
    if best.roll > d100.ALWAYS_FAILS_ABOVE and not (best.passed or work.sheet.horde):
        hooks.FUMBLED.happen(Attacking(work, attack, missed=True))
    if jams.on_roll(attack, best.roll):
        _jam(work, attack, typed)
    elif strike is None and jams.drops_grenade(attack, best.roll):
        work.note(Reminder(Consequence("bursts_at_feet")))
        strike = outcome.of_a_dropped_grenade(attack)
    elif strike is None and attack.line.covers_area and not (attack.unaimed or attack.weapon.power):
        _scatter(work, attack)
    if strike is None or typed.takes_any_surplus or not all(test.typed for test in tests):
        _allow_unused(work, attack, typed, strike)
    return strike


def _share(
    work: Work[Sheet], attack: AttackPlan, targets: Sequence[Sheet], strike: Strike, typed: TypedDice
) -> list[Strike]:
    """Typed dice go to the targets in their order."""
    shares = [bursts.main_share(strike, len(targets))]
    for place, target in enumerate(targets[1:], start=1):
        shares.append(bursts.further_share(strike, bursts.further_plan(attack, target), place, len(targets)))
    work.note(HitsShared("/".join(str(len(each.locations)) for each in shares)))
    return [replace(each, dice=typed.deal(_sides(each))) for each in shares]


def _backfire(work: Work[Sheet], attack: AttackPlan, strike: Strike, typed: TypedDice) -> Strike:
    """A blast on the attacker also reaches those who are near, with the same damage roll."""
    if not attack.line.covers_area:
        return replace(strike, dice=typed.deal(_sides(strike)))
    shared = replace(strike, dice=_shared_dice(_sides(strike), typed, work.dice))
    _burst(work, attack, shared)
    return shared


def _send(
    work: Work[Sheet], attack: AttackPlan, targets: Sequence[Sheet], strike: Strike, typed: TypedDice
) -> list[Strike]:
    if strike.backfires:
        return [_backfire(work, attack, strike, typed)]
    if len(targets) > 1 and bursts.can_share(attack):
        return _share(work, attack, targets, strike, typed)
    jamming_faces = jams.damage_faces(attack)
    # What comes in place of a jam befalls the attacker, so its die cannot wait for the target's reaction.
    may_backfire = jamming_faces and any(hooks.JAM.acting(Attacking(work, attack)))
    if len(targets) == 1 and not may_backfire:
        return [replace(strike, dice=typed.deal(_sides(strike)), jams_on=jamming_faces)]
    shared = replace(strike, dice=_shared_dice(_sides(strike), typed, work.dice))
    if shared.dice and shared.dice[0].value in jamming_faces:
        _jam(work, attack, typed)
    later = (attack.against(target).strike(0, 0) for target in targets[1:])
    first = replace(shared, shares_roll="first") if len(targets) > 1 else shared
    return [
        first,
        *(replace(shared, doubled=each.doubled, bonuses=each.bonuses, shares_roll="later") for each in later),
    ]


def carry_out(work: Work[Sheet], attack: AttackPlan, targets: Sequence[Sheet], typed: TypedDice) -> list[Strike]:
    """Against several targets under one blast or one burst, the first gives the modifiers."""
    bursts.check_targets(attack, len(targets))
    if attack.gear.round and (attack.manoeuvre is None or attack.manoeuvre.listed):
        work.note(RoundFired(attack.gear.round))
    strike = _roll(work, attack, typed)
    if strike and strike.manoeuvre:
        strike = replace(strike, by=work.who)
    remark_on_talents(work, attack)
    hooks.ATTACKED.happen(Attacking(work, attack, missed=strike is None or strike.backfires))
    if work.sheet.effects and not attack.weapon.power:
        _remind_of_hands(work, attack)
    engine.EFFECTS.fire(work, "attack", attack.kind or "power", attack.mode, *attack.words)
    if any("turn_end_if_acted" in effect.scope for effect in work.sheet.effects):
        work.change(acted=True)
    return _send(work, attack, targets, strike, typed) if strike else []


def _repeat(
    work: Work[Sheet], attack: AttackPlan, targets: Sequence[Sheet], typed: TypedDice, first_place: int = 0
) -> list[Strike]:
    """Make the whole attacks that follow the first. A typed roll was the first one's."""
    strikes = []
    for number in range(2, attack.repeats + 1):
        again = copy(attack)
        again.situation = replace(attack.situation, roll=None)
        with work.dice.within(f"attack {number} "):
            work.note(AttacksAgain(attack.gear))
            sent = enumerate(carry_out(work, again, targets, typed), first_place)
            strikes += [replace(strike, again_at=place) for place, strike in sent]
    return strikes


def _take_stance(work: Work[Sheet], *attacks: AttackPlan) -> None:
    if attacks[0].situation.follow_up:  # a free attack leaves the stance of the turn's own attack
        return
    modes = {attack.mode for attack in attacks} | {"all_out" for attack in attacks if attack.all_out}
    stance = tuple(mode for mode in ("all_out", "guarded", "charge") if mode in modes)
    if stance != work.sheet.stance:
        work.change(stance=stance)


def _falls(work: Work[Sheet], typed: TypedDice, *attacks: AttackPlan) -> bool:
    """Dice that were typed for a charge which ends in a fall go unused."""
    if not footing.falls(work, attacks[0]):
        return False
    for each in attacks:
        _allow_unused(work, each, typed, None)
    return True


def attack(
    work: Work[Sheet], gear: Gear, targets: Sequence[Sheet], situation: Situation, typed: TypedDice
) -> list[Strike]:
    planned = AttackPlan(work.sheet, gear, targets[0], situation)
    if _falls(work, typed, planned):
        return []
    if planned.manoeuvre is None or planned.manoeuvre.actions is None:
        _take_stance(work, planned)
    if planned.manoeuvre and planned.mode != "standard":
        work.note(ModeUsed(planned.mode))
    if planned.manoeuvre and planned.manoeuvre.carry_out:
        return planned.manoeuvre.carry_out(work, planned, targets, typed)
    return carry_out(work, planned, targets, typed) + _repeat(work, planned, targets, typed)


def attack_as_horde(
    work: Work[Sheet], gear: Gear, targets: Sequence[Sheet], situation: Situation, typed: TypedDice
) -> list[tuple[int, Strike]]:
    """Return each strike with its target's place. A typed roll is the first attack's."""
    first = AttackPlan(work.sheet, gear, targets[0], situation)
    strikes = []
    count = magnitude.attacks(work.sheet, first.melee)
    if first.melee and len(targets) > count:
        raise Refusal("horde-targets", most=count)
    limits.at_most("hits", count, limits.HITS)
    _take_stance(work, first)
    for number in range(len(targets) if first.melee else count):
        place = number % len(targets)
        with work.dice.within(f"attack {number + 1} "):
            each = AttackPlan(work.sheet, gear, targets[place], replace(situation, roll=None) if number else situation)
            strikes += [(place, strike) for strike in carry_out(work, each, [each.target], typed)]
    if not first.melee:
        work.note(MindContact())
    return strikes


def plan_pair(
    attacker: Sheet, weapons: tuple[Gear, Gear], targets: Sequence[Sheet], situation: Situation
) -> list[AttackPlan]:
    """The main hand is against the first target, and the off hand against the last."""
    main, off = weapons
    in_main, in_off = hands(*weapons, situation)
    return [AttackPlan(attacker, main, targets[0], in_main, off), AttackPlan(attacker, off, targets[-1], in_off, main)]


def attack_with_two(
    work: Work[Sheet], weapons: tuple[Gear, Gear], targets: Sequence[Sheet], situation: Situation, typed: TypedDice
) -> list[Strike | None]:
    """Attack with two weapons. Both are rolled before either lands."""
    if len(targets) > len(weapons):
        raise Refusal("pair-targets")
    planned = plan_pair(work.sheet, weapons, targets, situation)
    strikes: list[Strike | None] = []
    if _falls(work, typed, *planned):
        return strikes
    _take_stance(work, *planned)
    for each in planned:
        with work.dice.within("off hand " if each.off_hand else ""):
            work.note(HandUsed(each.gear, each.off_hand))
            strikes.append(next(iter(carry_out(work, each, [each.target], typed)), None))
    for each in planned:
        with work.dice.within("off hand " if each.off_hand else ""):
            strikes += _repeat(work, each, [each.target], typed, len(targets) - 1 if each.off_hand else 0)
    return strikes


def after_strike(
    work: Work[Sheet], strike: Strike, before: Sheet, after: Sheet | None, late: bool, steps: Sequence[Step] = ()
) -> None:
    """Let the attacker's features act after a strike.

    `after` is the target as the strike left it, or None while it waits. `steps` are the target's.
    """
    if strike.weapon and any(isinstance(step, Jammed) for step in steps):  # a spray jams by its damage die
        jams.leave(work, strike.weapon)
    hurt = after is None or after.wounds + after.ablative < before.wounds + before.ablative
    struck = Struck(
        work, strike, hurt, killed=bool(after and after.dead), late=late, qualities=damage_of(strike.line).qualities
    )
    struck = struck._replace(
        reached=any(isinstance(step, Outcome) for step in steps),
        weapon_broke=any(isinstance(step, WeaponClash) and step.breaks and step.parried for step in steps),
    )
    if after and not before.horde:
        lost = before.wounds + before.ablative - after.wounds - after.ablative
        shrugged_off = sum(step.before - step.after for step in steps if isinstance(step, GritHeld))
        struck = struck._replace(
            unsoaked=lost + shrugged_off,
            put_out=after.dead or (after.under.has("knocked_out") and not before.under.has("knocked_out")),
            landed=any(isinstance(step, Soaked) for step in steps) and not (after.dead or after.under.has("on_ground")),
            afflicted=any(isinstance(step, EffectGained) for step in steps),
        )
    hooks.STRUCK.happen(struck)
