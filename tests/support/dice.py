"""Sources of dice for tests."""

import random


class Script:
    """Gives these results in order, and fails on one that the die cannot show or on running out."""

    def __init__(self, *results):
        self.left = list(results)

    def __call__(self, sides):
        assert self.left, f"an unexpected d{sides} was rolled"
        result = self.left.pop(0)
        assert 1 <= result <= sides, f"{result} was scripted for a d{sides}"
        return result


def seeded(seed):
    generator = random.Random(seed)
    return lambda sides: generator.randint(1, sides)
