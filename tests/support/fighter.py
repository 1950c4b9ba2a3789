"""One sheet under the rules alone. Each action is given its dice, and must use them all."""

from functools import cache

from msgspec.structs import replace

from rules.dice import Dice, TypedDice
from rules.doombc.attack.strike import Strike
from rules.effects import Effect
from rules.orders import Situation
from rules.registry import EDITORS, RULE_SETS
from rules.work import Scene, Work
from tests.support.dice import Script

DOOMBC = RULE_SETS["doombc"]
KLO = RULE_SETS["klo"]
PASS = 1
FAIL = 100


def _new_sheet(rules, stats):
    return rules.new_sheet(stats, Scene(Dice(Script()))).sheet


@cache
def _usual_sheet(kind):
    return _new_sheet(kind.rules, kind.usual)


class Fighter:
    """Unless `stats` says otherwise: 20 Wounds and 30 in everything, so every bonus is 3."""

    rules = DOOMBC
    usual = "Wounds 20"

    def __init__(self, stats="", *armour, now=None, rulings=(), **house):
        self.now = now
        self.rulings = rulings
        self.house = house
        self.sheet = _new_sheet(self.rules, stats) if "Magnitude" in stats else replace(_usual_sheet(type(self)))
        self.edit(stats)
        if self.rules.infamy:
            self.sheet = self.rules.infamy.with_pool(self.sheet, False)
        for line in armour:
            self.do(self.rules.equip, "armour", self.rules.read_gear("armour", line))

    def do(self, action, *arguments, dice=()):
        """`dice` is a list of results, or a source."""
        source = dice if callable(dice) else Script(*dice)
        work = Work(self.sheet, Scene(Dice(source), self.house, self.now, self.rulings))
        self.result = action(work, *arguments)
        assert callable(dice) or not source.left, f"{source.left} were not rolled"
        self.sheet = work.sheet
        self.steps = work.steps
        return self

    def edit(self, stats, whole=False):
        editor = EDITORS[self.rules.key]
        return self.do(lambda work: editor.apply(work, editor.read_changes(work, stats, whole)))

    def arm(self, *weapons):
        for line in weapons:
            self.do(self.rules.equip, "weapon", self.rules.read_gear("weapon", line))
        return self

    def take(self, strike, *dice, reaction="take", in_fight=True):
        return self.do(self.rules.land, strike, reaction, in_fight, dice=dice)

    def hit(self, line, *dice, at="torso", **strike):
        return self.take(Strike(line=self.rules.read_damage(line), locations=(at,), **strike), *dice)

    def attack(self, weapon, *dice, targets=None, rolled=None, **situation):
        """Returns the strikes."""
        gear = self.rules.read_gear("weapon", weapon)
        typed = TypedDice(rolled)
        sheets = [target.sheet for target in targets or [type(self)()]]
        self.do(self.rules.attack, gear, sheets, Situation(**situation), typed, dice=dice)
        typed.finish()
        return self.result

    def carry_out_order(self, order, *dice):
        return self.do(order.carry_out, dice=dice)

    def gain(self, *kinds, **fields):
        for kind in kinds:
            self.do(self.rules.add_effect, Effect(kind=kind, **fields))
        return self

    def lose(self, kind):
        return self.do(lambda work: self.rules.effects.after_ending(work, work.end(lambda effect: effect.kind == kind)))

    def rest(self, hours, *dice, kind="rest", rate=1):
        return self.do(self.rules.rest, round(hours * 60), kind, rate, dice=dice)

    def start_turn(self, *dice):
        return self.do(self.rules.start_turn, dice=dice)

    def end_turn(self, *dice):
        return self.do(self.rules.end_turn, dice=dice)

    def all(self, kind):
        return [step for step in self.steps if isinstance(step, kind)]

    def step(self, kind):
        (found,) = self.all(kind)
        return found

    def effect(self, kind):
        (found,) = self.sheet.of_kind(kind)
        return found

    @property
    def kinds(self):
        return {effect.kind for effect in self.sheet.effects}

    @property
    def lost(self):
        return self.sheet.max_wounds - self.sheet.wounds


class KloFighter(Fighter):
    rules = KLO
    usual = "Atak 5 Obrona 4 IN 3 WYT 6"
