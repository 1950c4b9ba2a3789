"""The odds of a question found the slow way: by playing it through the rule set with every sequence of dice."""

from collections import Counter, defaultdict
from fractions import Fraction

from rules.dice import Dice, TypedDice
from rules.work import Work


def every_way(play):
    """What `play(dice)` returns for each sequence of dice that it can draw, with that sequence's chance."""
    sequence = []
    while True:
        drawn = []

        def source(sides, drawn=drawn):
            if len(drawn) == len(sequence):
                sequence.append(1)
            drawn.append(sides)
            return sequence[len(drawn) - 1]

        result, ways = play(Dice(source)), 1
        for sides in drawn:
            ways *= sides
        yield result, Fraction(1, ways)
        while sequence and sequence[-1] == drawn[len(sequence) - 1]:
            sequence.pop()
        if not sequence:
            return
        sequence[-1] += 1


def send(rules, question, dice, work=None):
    if isinstance(question.blow, str):
        return rules.aim_damage(question.blow, 1, question.attacker, question.situation, TypedDice(None), dice)
    work = work or Work(question.attacker, question.scene(dice))
    if question.beside:
        pair = (question.blow, question.beside)
        return list(
            filter(None, rules.attack_with_two(work, pair, [question.target], question.situation, TypedDice(None)))
        )
    return rules.attack(work, question.blow, [question.target], question.situation, TypedDice(None))


def receive(rules, question, strikes, dice):
    work = Work(question.target, question.scene(dice))
    for strike in strikes:
        if work.sheet.dead:
            break
        options = rules.reactions(work.sheet, strike) if question.reacts else []
        rules.land(work, strike, next(iter(options), "take"), True)
    return work


def tally(rules, question, measure):
    """The mean of each figure that `measure(strikes, work)` gives."""
    sent, chances, means = {}, Counter(), defaultdict(Fraction)
    for strikes, chance in every_way(lambda dice: send(rules, question, dice)):
        sent[repr(strikes)] = strikes
        chances[repr(strikes)] += chance
    for key, strikes in sent.items():
        ends = Counter(
            (tuple(measure(strikes, work).items()), chance.denominator)
            for work, chance in every_way(lambda dice, strikes=strikes: receive(rules, question, strikes, dice))
        )
        for (figures, ways), count in ends.items():
            for name, value in figures:
                means[name] += chances[key] * Fraction(count * value, ways)
    return {name: mean for name, mean in means.items() if mean}
