"""The odds of a question found the slow way: by playing it through the rule set with every sequence of dice."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import partial

from rules.dice import Dice, TypedDice
from rules.effects import inflicting, own
from rules.effects.run import Run
from rules.parsing.text import spelling
from rules.work import Work
from tests.support.profiles import is_long_run
from tests.support.undecided_dice import UndecidedDie

PERCENTILE = 100


class Way:
    """One playing. It makes the given choices, and after them always the first."""

    def __init__(self, choices, face_by_face):
        self.choices = choices
        self.face_by_face = face_by_face
        self.offered = []
        self.favourable = 1
        self.possible = 1
        self.ended = False

    def choose(self, weights):
        assert not self.ended, "a die was looked at after its playing had been counted"
        if len(self.offered) == len(self.choices):
            self.choices.append(0)
        choice = self.choices[len(self.offered)]
        self.offered.append(len(weights))
        self.favourable *= weights[choice]
        self.possible *= sum(weights)
        return choice

    def roll(self, sides):
        if sides == PERCENTILE and not self.face_by_face:
            return UndecidedDie(sides, self.choose).result()
        return 1 + self.choose([1] * sides)

    def following(self):
        """Return the choices that lead to the next way, or none after the last."""
        choices = list(self.choices)
        while choices and choices[-1] == self.offered[len(choices) - 1] - 1:
            choices.pop()
        return choices and [*choices[:-1], choices[-1] + 1]


def every_way(play, face_by_face=False):
    """Return the chance of each result that `play(dice)` can give. Results must be hashable."""
    counts = Counter()
    choices = []
    while True:
        way = Way(choices, face_by_face)
        result = play(Dice(way.roll))
        hash(result)  # decides whatever in it still depends on a die
        way.ended = True
        counts[result, way.possible] += way.favourable
        if not (choices := way.following()):
            break
    chances = defaultdict(Fraction)
    for (result, possible), favourable in counts.items():
        chances[result] += Fraction(favourable, possible)
    return chances


def send(rules, question, dice, work=None):
    """Return the strikes that go to the target."""
    return [strike for strike in _all_sent(rules, question, dice, work) if not strike.backfires]


def _all_sent(rules, question, dice, work):
    if isinstance(question.blow, str):
        return rules.aim_damage(question.blow, 1, question.attacker, question.situation, TypedDice(None), dice)
    work = work or Work(question.attacker, question.scene(dice))
    if sharing := question.sharing:
        targets = [sharing.main, *[question.target] * (sharing.count - 1)]
        strikes = rules.attack(work, question.blow, targets, question.situation, TypedDice(None))
        return [strike for strike in strikes[sharing.place : sharing.place + 1] if strike.locations]
    if question.beside:
        pair = (question.blow, question.beside)
        return list(
            filter(
                None, rules.tactics.attack_with_two(work, pair, [question.target], question.situation, TypedDice(None))
            )
        )
    return rules.attack(work, question.blow, [question.target], question.situation, TypedDice(None))


def receive(rules, question, strikes, dice):
    work = Work(question.target, question.scene(dice))
    for strike in strikes:
        if work.sheet.dead:
            break
        options = rules.reactions.available(work.sheet, strike) if question.reacts and rules.reactions else []
        before = work.sheet
        earlier = work.steps
        work.steps = []
        rules.land(work, strike, next(iter(options), "take"), True)
        copies = [dict(question.inflicts).get(spelling(name)) for name in inflicting.names_in(strike.line)]
        takes_hold = any(copies) and not work.sheet.dead and rules.inflicts(strike, before, work)
        work.steps = earlier + work.steps
        for effect in copies if takes_hold else ():
            own.afflict(Run(rules.effects, work), effect)
    return work


def tally(rules, question, measure):
    """The mean of each figure that `measure(strikes, work)` gives. The `long` profile plays each face of a d100."""
    face_by_face = is_long_run()
    sent = {}

    def sending(dice):
        strikes = send(rules, question, dice)
        key = repr(strikes)
        sent[key] = strikes
        return key

    def receiving(strikes, dice):
        return tuple(measure(strikes, receive(rules, question, strikes, dice)).items())

    means = defaultdict(Fraction)
    for key, chance_sent in every_way(sending, face_by_face).items():
        for figures, chance in every_way(partial(receiving, sent[key]), face_by_face).items():
            for name, value in figures:
                if value:
                    means[name] += chance_sent * chance * value
    return {name: mean for name, mean in means.items() if mean}
