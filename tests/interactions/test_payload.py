from bot.interactions import payload
from bot.render.kit.reply import Card, Reader, Reply


async def test_text_that_is_too_long_for_a_message_keeps_every_title_footer_and_ping():
    cards = [Card("Hit", "wound " * 600, footer="Entry 7"), Card("Round 2", "Kael acts", footer="Page 1")]
    parts = payload.message(Reply(cards, pings={5: "Your turn."}), Reader(embeds=False))
    assert parts["embeds"] == []
    assert len(parts["content"]) == 2000
    assert parts["content"].startswith("<@5> Your turn.\n**Hit**\nwound")
    assert parts["content"].endswith("…\n-# Entry 7\n**Round 2**\nKael acts\n-# Page 1")
