import itertools

import pytest

from bot.interactions import payload
from bot.render.kit.component_ids import Undo
from bot.render.kit.reply import Button, Card, Menu, Reader, Reply


async def test_text_that_is_too_long_for_a_message_keeps_every_title_footer_and_ping():
    cards = [Card("Hit", "wound " * 600, footer="Entry 7"), Card("Round 2", "Kael acts", footer="Page 1")]
    parts = payload.message(Reply(cards, pings={5: "Your turn."}), Reader(embeds=False))
    assert parts["embeds"] == []
    assert len(parts["content"]) == 2000
    assert parts["content"].startswith("<@5> Your turn.\n**Hit**\nwound")
    assert parts["content"].endswith("…\n-# Entry 7\n**Round 2**\nKael acts\n-# Page 1")


@pytest.mark.parametrize("sizes", [(3, 2, 1, 1, 4, 2), (7, 3), (2, 1, 1, "menu", 4, 1)])
def test_buttons_are_packed_when_their_rows_would_be_too_many_or_too_long(sizes):
    """The report of a large fight can come to six rows, which Discord would refuse."""
    numbers = itertools.count()

    def row(size):
        if size == "menu":
            return Menu("Pick", Undo(1, next(numbers)), {"a": "A"})
        return [Button("Tap", Undo(1, next(numbers))) for _ in range(size)]

    rows = payload.body(Reply([Card("Title")], list(map(row, sizes))), Reader())["components"]
    assert len(rows) <= 5
    assert all(len(each["components"]) <= 5 for each in rows)
    ids = [part["custom_id"] for each in rows for part in each["components"]]
    assert ids == [Undo(1, number).id for number in range(next(numbers))]
