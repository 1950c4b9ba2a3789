"""Whatever is within the limits displays, and users' text stays text."""

import pytest

from bot.interactions import payload
from bot.render import characters, journal
from bot.render.kit.reply import Reader
from bot.render.kit.text import escape
from bot.render.results import message
from bot.service.attacks.requests import Roll
from bot.service.care.requests import AddEffect
from bot.service.characters import queries as characters_queries
from bot.service.characters.queries import sheet_view
from bot.service.characters.requests import NewSheet, Spawn
from bot.service.fights import queries as fights_queries
from bot.service.fights.requests import JoinFight, NextTurn, StartFight
from bot.service.gear.requests import AddGear
from bot.service.journal import queries as journal_queries
from bot.service.tables.requests import Setup
from tests.support.discord_limits import message_faults
from tests.support.table import ADA, text_of

READERS = [Reader(), Reader("ru", embeds=False)]


def as_sent(reply, reader):
    parts = payload.message(reply, reader)
    view = parts.get("view")
    embeds = [embed.to_dict() for embed in parts["embeds"]]
    return {"content": parts["content"], "embeds": embeds, "components": view.to_components() if view else []}


def all_pages(reader, render):
    """The text of every page, each checked against Discord's limits and for being cut short."""
    texts = []
    while True:
        reply = render(len(texts))
        sent = as_sent(reply, reader)
        assert message_faults(sent, {}) == []
        assert reader.embeds or reply.cards[-1].text in sent["content"]
        texts.append(text_of(reply))
        if not any(button.label.endswith("▶") for row in reply.rows for button in row):
            return texts


def long_name(number):
    return f"{'*_' * 27}N{number:03}x"


@pytest.fixture
async def crowd(doombc):
    for number in range(30):
        await doombc.new(long_name(number), "Wounds 3", by=ADA)
    everyone = ", ".join(map(long_name, range(30)))
    for effect in ("burning", "bleeding", "~" * 60):
        await doombc.do(AddEffect(everyone, effect, rounds=5))
    return doombc, everyone


@pytest.mark.parametrize("reader", READERS)
async def test_a_long_tracker_a_long_result_and_a_long_list_are_paged(crowd, reader):
    table, everyone = crowd
    started = await table.do(StartFight())
    assert message_faults(as_sent(message.message(reader, started.shown), reader), {}) == []
    tracker = await table.ask(fights_queries.tracker)
    roster = await table.ask(characters_queries.roster)
    hit = await table.damage(everyone, "8 X Flame, Concussive(2) unsoakable")
    for render in (
        lambda page: message.message(reader, tracker, page),
        lambda page: message.message(reader, hit.shown, page),
        lambda page: characters.roster(reader, roster, page),
    ):
        pages = all_pages(reader, render)
        assert len(pages) > 1
        assert all(escape(long_name(number)) in "".join(pages) for number in range(30))
    log = journal.log(reader, await table.ask(journal_queries.log, None, 0))
    assert message_faults(as_sent(log, reader), {}) == []


async def test_the_tracker_opens_on_the_page_of_the_turn(crowd):
    table, _ = crowd
    await table.do(StartFight())
    await table.do(JoinFight(long_name(0), 99))
    for _ in range(29):
        shown = (await table.do(NextTurn())).shown
    assert "▶ **" in message.message(Reader(), shown).cards[-1].text


@pytest.mark.parametrize("reader", READERS)
async def test_an_overfull_sheet_is_paged(doombc, reader):
    await doombc.new("Ada", "Wounds 3")
    for number in range(50):
        await doombc.do(AddGear("weapon", "Thunder Hammer", name=long_name(number)))
        await doombc.do(AddGear("armour", "Full Plate", name=long_name(number)))
    view = await doombc.ask(sheet_view, "Ada")
    text = "".join(all_pages(reader, lambda page: characters.sheet(reader, view, page)))
    assert all(text.count(escape(long_name(number))) == 2 for number in range(50))


async def test_the_largest_roll_displays(doombc):
    result = await doombc.do(Roll("+".join(["d999"] * 100)))
    assert all_pages(Reader(), lambda page: message.message(Reader(), result.shown, page))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", r"\@everyone"),
        ("**x**", r"\*\*x\*\*"),
        ("[a](https://example.com)", r"\[a\](https\://example.com)"),
        ("<@1> <#1> <t:1>", r"\<\@1\> \<\#1\> \<t:1\>"),
        ("`||x||`", r"\`\|\|x\|\|\`"),
        (":skull: { $x }", r"\:skull: { $x }"),
        ("'); DROP TABLE journal; --", "'); DROP TABLE journal; --"),
    ],
)
async def test_a_name_is_plain_text_and_pings_nobody(doombc, name, shown):
    await doombc.new(name, "Wounds 10")
    reply = message.message(Reader(), (await doombc.damage(name, "5")).shown)
    assert reply.cards[0].title.startswith(f"{shown} is hit")
    assert payload.message(reply, Reader())["allowed_mentions"].to_dict() == {"parse": []}


async def test_only_the_player_whose_turn_it_is_is_pinged(doombc):
    await doombc.new("@everyone", "Wounds 10", by=ADA)
    reply = message.message(Reader(), (await doombc.do(StartFight())).shown)
    assert payload.message(reply, Reader())["allowed_mentions"].to_dict() == {"parse": [], "users": [ADA]}


async def test_public_results_use_the_tables_language_and_private_ones_the_readers(doombc):
    await doombc.do(Setup("doombc", "ru"))
    await doombc.new("Ada", "Wounds 10")
    hit = await doombc.damage("Ada", "5")
    details = await doombc.ask(journal_queries.details, hit.shown.entry.number)
    assert "Поглощение" in text_of(message.message(Reader("en"), hit.shown))
    assert "Soak" in text_of(message.message(Reader("en"), details, copy=True))
    assert "Поглощение" in text_of(message.message(Reader(None), details))


async def test_long_lists_and_large_numbers_are_written_out_whole(doombc):
    spawned = await doombc.do(Spawn("Cultist Rabble", 199, "x" * 50))
    text = "".join(all_pages(Reader(), lambda page: message.message(Reader(), spawned.shown, page)))
    assert text.count("x" * 50) == 199
    await doombc.new("Titan", "Wounds 9999")
    hit = await doombc.damage("Titan", "1234 unsoakable")
    assert "1234 Wounds lost" in text_of(message.message(Reader(), hit.shown))


@pytest.mark.parametrize(("language", "word"), [("pl", "Rany 12"), ("ru", "Раны 12")])
async def test_a_stat_line_is_shown_translated_and_reads_back_the_same(doombc, language, word):
    stats = (
        "Wounds 12 AP 4 Flak, Gorget(8) Unnatural T(2) Dodge+10 True Grit not living Field 35/10 immune: bleeding, rad"
    )
    await doombc.do(Setup("doombc", language))
    created = await doombc.do(NewSheet("Ada", stats))
    line = message.message(Reader(), created.shown).cards[0].text.splitlines()[1]
    assert word in line
    assert not any(english in line for english in ("Grit", "Dodge", "immune", "Field"))
    await doombc.new("Bor", line)
    assert await doombc.sheet("Bor") == await doombc.sheet("Ada")
