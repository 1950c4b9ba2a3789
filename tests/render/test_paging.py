from functools import partial

import pytest

from bot.render.kit import component_ids
from bot.render.kit.reply import Card, paged, pages_of
from bot.render.kit.text import Words


@pytest.mark.parametrize(
    ("blocks", "page", "shown", "footer", "buttons"),
    [
        (1000, 0, "0", "Page 1 of many", 1),
        (1000, 7, "7", "Page 8 of many", 2),
        (3, 0, "0", "Page 1 of 3", 1),
        (9, 8, "8", "Page 9 of 9", 1),
        (9, 50, "8", "Page 9 of 9", 1),
        (1, 0, "0", "", 0),
    ],
)
def test_pages_far_beyond_the_one_shown_are_not_worded(blocks, page, shown, footer, buttons):
    card = Card("")
    numbers = iter(range(blocks))
    turning = paged(Words("en"), card, pages_of(map(str, numbers), 2), page, partial(component_ids.RosterPage, 1))
    assert (card.text, card.footer, len(turning)) == (shown, footer, buttons)
    assert next(numbers, blocks) <= page + 5
