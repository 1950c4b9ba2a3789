"""A label of an earlier release stays one, and the GM is told if its name has rules today."""

from bot.render.kit.reply import Reader
from bot.render.tables import news_messages
from tests.released.test_misread_sheets import old_export
from tests.support.files import import_table
from tests.support.table import text_of


async def test_labels_that_look_like_rules_are_named(doombc):
    labels = ["Стимм", "Pinned", "cover", "Hungover"]
    export = old_export({})
    export["characters"][0]["effects"] = [{"kind": label, "own_words": True} for label in labels]
    result = await import_table(doombc, export)
    (message,) = news_messages(Reader(), result.news)
    assert "change no figure: Стимм, Pinned, cover." in text_of(message)
    assert await doombc.kinds("Ada") == labels
