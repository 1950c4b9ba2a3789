"""Own effects may lead to one another, but never in a circle and never without bound."""

from collections.abc import Iterable, Mapping
from functools import cache

from rules import limits, time
from rules.dice import Dice, parse, roll
from rules.effects.consequence import walk
from rules.effects.declaration import INSTANT, Declaration
from rules.effects.own import named_in
from rules.effects.run import with_figures
from rules.errors import Refusal

_HIGH_FIGURE = 10
"""A duration that names a figure of the sheet is judged as if that figure were this high."""


def _longest(duration: str, figure: int = _HIGH_FIGURE) -> int:
    """Return the seconds of a duration whose dice all show their highest face."""
    formula, unit = time.duration(duration)
    count = roll(parse(with_figures(formula, lambda name: figure)), Dice(lambda sides: sides), "").total
    return max(1, count) * time.SECONDS_IN[unit]


def _require_few_periods(name: str, declaration: Declaration) -> None:
    """A rest plays every period, so an effect that acts too often would let nobody rest."""
    span = time.DAY
    if declaration.lasts not in ("", INSTANT):
        span = min(span, _longest(declaration.lasts))
    if sum(span // _longest(trigger.every, figure=1) for trigger in declaration.periodic) > limits.PERIODS_A_DAY:
        raise Refusal("effect-too-often", name=name, limit=limits.PERIODS_A_DAY)


def require_bounded(effects: Mapping[str, Declaration], names: Iterable[str]) -> None:
    """Refuse if one of the named effects goes round in a circle or sets off too much. One that is absent is an end."""
    path: list[str] = []

    @cache
    def reach(name: str) -> tuple[int, int]:
        """Return how many consequences can follow from an effect, and the length of its longest chain."""
        if name in path:
            raise Refusal("effect-circle", chain=" → ".join([*path[path.index(name) :], name]))
        if name not in effects:
            return 0, 0
        if len(path) >= limits.EFFECT_CHAIN:
            raise Refusal("effect-chain-long", name=path[0], limit=limits.EFFECT_CHAIN)
        path.append(name)
        following = [reach(each) for each in named_in(effects[name])]
        path.pop()
        own = len(list(walk(effects[name].consequences())))
        return own + sum(count for count, _ in following), 1 + max((length for _, length in following), default=0)

    for name in names:
        count, length = reach(name)
        if length > limits.EFFECT_CHAIN:
            raise Refusal("effect-chain-long", name=name, limit=limits.EFFECT_CHAIN)
        if count > limits.EFFECT_CONSEQUENCES:
            raise Refusal("effect-sets-off", name=name, count=count, limit=limits.EFFECT_CONSEQUENCES)
        _require_few_periods(name, effects[name])
