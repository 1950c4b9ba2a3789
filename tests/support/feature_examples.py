"""Playing a feature's own example."""

import sys
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from rules.dice import Dice
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.effects.engine import fatigue_level
from rules.doombc.morale import fear
from rules.doombc.orders.checks import RollTest
from rules.doombc.orders.hazards import Expose
from rules.doombc.orders.morale import WarCry
from rules.doombc.psykers import phenomena
from rules.effects import Consequence, Effect
from rules.effects.index import Index
from rules.effects.run import Run
from rules.errors import Refusal
from rules.odds.question import Question
from rules.time.turns import Key, Moment
from rules.work import Scene, Work
from tests.support.brute_force import receive, send
from tests.support.dice import seeded
from tests.support.fighter import DOOMBC, Fighter

AFTERWARDS = {
    None: lambda work: None,
    "initiative": lambda work: DOOMBC.initiative(work, None),
    "turn": lambda work: (DOOMBC.start_turn(work), DOOMBC.end_turn(work)),
    "fear": lambda work: fear.face(work, 4, ("mundane",)),
    "war cry": lambda work: work.sheet.flag("gives_war_cries") and WarCry().carry_out(work),
    "frenzy": lambda work: work.sheet.flag("enters_frenzy") and DOOMBC.add_effect(work, Effect(kind="frenzy")),
    "rest": lambda work: DOOMBC.rest(work, 24 * 60, "rest", 1),
    "meditation": lambda work: DOOMBC.rest(work, 20, "meditation", 1),
    "surprise": lambda work: DOOMBC.add_effect(work, Effect(kind="surprised")),
    "power": RollTest("W", situation="psychic").carry_out,
    "phenomena": lambda work: phenomena.follow(work, {"push": 1}, d100.judge(work.sheet, "W", [], 50)),
    "vacuum": Expose("decompression").carry_out,
    "fall": lambda work: Run(DOOMBC.effects, work).run([Consequence("fall", amount="5")], "fall"),
    "smother": lambda work: DOOMBC.care.treat(work, work, "burning"),
    "threats": lambda work: [
        *(RollTest("T", situation=each).carry_out(work) for each in ("cold", "deafness", "disease")),
        d100.roll_test(work, "T", draw="radiation", about=("radiation_sickness",)),
    ],
    "listen": RollTest("P", situation="hearing").carry_out,
    "gas": RollTest("T", situation="gas").carry_out,
    "first aid": lambda work: DOOMBC.care.treat(work, work, "wounds"),
}


def question_of(example):
    attacker = Fighter(example.attacker)
    for kind, _, part in (each.partition(" ") for each in example.attacker_effects):
        attacker.gain(kind, part=part)
    target = Fighter(example.target, *filter(None, [example.worn])).gain(*example.target_effects)
    if example.weapon_in_hand:
        target.arm(example.weapon_in_hand)
    try:
        blow = replace(DOOMBC.read_gear("weapon", example.blow), round=example.round)
    except Refusal:
        blow = DOOMBC.read_damage(example.blow)
    question = Question(
        target=target.sheet,
        attacker=attacker.sheet,
        blow=blow,
        beside=DOOMBC.read_gear("weapon", example.beside) if example.beside else None,
        situation=example.situation,
        reacts=example.reacts,
        house=dict(example.house),
    )
    if isinstance(blow, str) or example.rolls_location or example.situation.called or example.situation.weak_spot:
        return question
    aimed = replace(question, situation=replace(example.situation, called="torso"))  # one location, so fewer ways
    return question if refused(aimed) else aimed


def refused(question):
    try:
        send(DOOMBC, question, Dice(seeded(1)))
    except Refusal:
        return True
    return False


def _open_to(question):
    """What the target can strike with, and what would stop an attacker who has no Reaction left."""
    spent = replace(question.attacker, reaction_spent=True)
    if question.beside:
        spent = replace(spent, weapons=(question.beside,))
    is_weapon = not isinstance(question.blow, str)
    return question.target.innate, is_weapon and DOOMBC.obstacle(spent, question.blow, question.situation)


def story(example, question, seed):
    """All that comes of one playing."""
    dice = Dice(seeded(seed))
    attacking = Work(question.attacker, question.scene(dice))
    try:
        strikes = send(DOOMBC, question, dice, attacking)
    except Refusal as refusal:
        return refusal.code
    work = receive(DOOMBC, question, strikes, dice)
    held = (
        (question.blow,) if not (isinstance(question.blow, str) or attacking.sheet.weapons) else attacking.sheet.weapons
    )
    in_a_fight = Work(replace(attacking.sheet, weapons=held), Scene(dice, now=Moment(1, Key(0, 0, 0))))
    for strike in strikes:
        DOOMBC.tactics.after_strike(in_a_fight, strike, question.target, work.sheet, False, work.steps)
    if not work.sheet.dead:
        AFTERWARDS[example.then](work)
    attacker_steps = [*attacking.steps, *in_a_fight.steps]
    return _open_to(question), attacker_steps, in_a_fight.sheet, work.steps, work.sheet


@contextmanager
def silenced(feature):
    """The feature is still read from a line, but does nothing."""
    kept = [(rule.hook, list(rule.hook.rules)) for rule in feature.rules]
    for hook, rules in kept:
        hook.rules[:] = [each for each in rules if each[0] is not feature]
    try:
        yield
    finally:
        for hook, rules in kept:
            hook.rules[:] = rules


_BY_ARGUMENT = ("value", "effective", "bonus", "has", "level", "of_kind")
_BY_FIELD = {"wounds": "wounds", "pools": "wounds", "ablative": "wounds", "severity": "wounds"}
_BY_FIELD |= {"effects": "any effect", "drains": "any characteristic", "maxima": "any characteristic"}


def _declares(path):
    return Path(path).parent.name == "features" or Path(path).name == "test_features.py"


def watch_reads(feature, monkeypatch):
    """A set that fills with what the feature's own code, or a test that it calls for, reads of a sheet."""
    read = set()
    depth = []

    def within(function):
        def watched(*arguments):
            depth.append(1)
            try:
                result = function(*arguments)
                return list(result) if hasattr(result, "__next__") else result
            finally:
                depth.pop()

        return function and watched

    def note(*names):
        frame = sys._getframe(2)
        caller = (frame.f_back if frame.f_code is fatigue_level.__code__ else frame).f_code
        if depth and (_declares(caller.co_filename) or caller.co_name == "judge"):
            read.update(names)

    for rule in feature.rules:
        watched = rule._replace(act=within(rule.act), when=within(rule.when))
        monkeypatch.setattr(
            rule.hook, "rules", [(each, watched if held is rule else held) for each, held in rule.hook.rules]
        )
    for name in filter(lambda name: hasattr(Sheet, name), _BY_ARGUMENT):
        method = getattr(Sheet, name)
        monkeypatch.setattr(Sheet, name, lambda sheet, *names, method=method: note(*names) or method(sheet, *names))
    for name, meaning in _BY_FIELD.items():
        field = getattr(Sheet, name)
        spy = property(lambda sheet, field=field, meaning=meaning: note(meaning) or field.__get__(sheet))
        monkeypatch.setattr(Sheet, name, spy)
    level = Index.level
    monkeypatch.setattr(Index, "level", lambda under, kind: note(kind) or level(under, kind))
    return read
