"""The rate limit over time, on a clock of the test's own."""

import pytest

from bot.interactions.throttle import Throttle
from rules.errors import Refusal


def test_the_limit_is_for_any_sixty_seconds_and_refusals_do_not_prolong_it():
    now = 0
    throttle = Throttle(2, lambda: now)
    throttle.admit(1)
    now = 20
    throttle.admit(1)
    for now, wait in ((20, 40), (59.5, 1)):  # noqa: B007
        with pytest.raises(Refusal) as refused:
            throttle.admit(1)
        assert refused.value.facts["seconds"] == wait
        throttle.admit(2)
    now = 60
    throttle.admit(1)
    with pytest.raises(Refusal):
        throttle.admit(1)
