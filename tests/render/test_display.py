"""Whatever is within the limits displays, and users' text stays text."""

import pytest

from bot.interactions import payload
from bot.render import results, sheets, tables
from bot.render.reply import Reader
from bot.render.text import escape
from bot.service import queries, requests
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
        await doombc.do(requests.AddEffect(everyone, effect, rounds=5))
    return doombc, everyone


@pytest.mark.parametrize("reader", READERS)
async def test_a_long_tracker_a_long_result_and_a_long_list_are_paged(crowd, reader):
    table, everyone = crowd
    started = await table.do(requests.StartFight())
    assert message_faults(as_sent(results.message(reader, started.shown), reader), {}) == []
    tracker, roster = await table.ask(queries.tracker), await table.ask(queries.roster)
    hit = await table.damage(everyone, "8 X Flame, Concussive(2) unsoakable")
    for render in (
        lambda page: results.message(reader, tracker, page),
        lambda page: results.message(reader, hit.shown, page),
        lambda page: sheets.roster(reader, roster, page),
    ):
        pages = all_pages(reader, render)
        assert len(pages) > 1
        assert all(escape(long_name(number)) in "".join(pages) for number in range(30))
    log = tables.log(reader, await table.ask(queries.log, None, 0))
    assert message_faults(as_sent(log, reader), {}) == []


async def test_the_tracker_opens_on_the_page_of_the_turn(crowd):
    table, _ = crowd
    await table.do(requests.StartFight())
    await table.do(requests.JoinFight(long_name(0), 99))
    for _ in range(29):
        shown = (await table.do(requests.NextTurn())).shown
    assert "▶ **" in results.message(Reader(), shown).cards[-1].text


@pytest.mark.parametrize("reader", READERS)
async def test_an_overfull_sheet_is_paged(doombc, reader):
    await doombc.new("Ada", "Wounds 3")
    for number in range(50):
        await doombc.do(requests.AddGear("weapon", "Thunder Hammer", name=long_name(number)))
        await doombc.do(requests.AddGear("armour", "Full Plate", name=long_name(number)))
    view = await doombc.ask(queries.sheet_view, "Ada")
    text = "".join(all_pages(reader, lambda page: sheets.sheet(reader, view, page)))
    assert all(text.count(escape(long_name(number))) == 2 for number in range(50))


async def test_the_largest_roll_displays(doombc):
    result = await doombc.do(requests.Roll("+".join(["d999"] * 100)))
    assert all_pages(Reader(), lambda page: results.message(Reader(), result.shown, page))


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
    reply = results.message(Reader(), (await doombc.damage(name, "5")).shown)
    assert reply.cards[0].title.startswith(f"{shown} is hit")
    assert payload.message(reply, Reader())["allowed_mentions"].to_dict() == {"parse": []}


async def test_only_the_player_whose_turn_it_is_is_pinged(doombc):
    await doombc.new("@everyone", "Wounds 10", by=ADA)
    reply = results.message(Reader(), (await doombc.do(requests.StartFight())).shown)
    assert payload.message(reply, Reader())["allowed_mentions"].to_dict() == {"parse": [], "users": [ADA]}


async def test_public_results_use_the_tables_language_and_private_ones_the_readers(doombc):
    await doombc.do(requests.Setup("doombc", "ru"))
    await doombc.new("Ada", "Wounds 10")
    hit = await doombc.damage("Ada", "5")
    details = await doombc.ask(queries.details, hit.shown.entry.number)
    assert "Поглощение" in text_of(results.message(Reader("en"), hit.shown))
    assert "Soak" in text_of(results.message(Reader("en"), details, copy=True))
    assert "Поглощение" in text_of(results.message(Reader(None), details))


async def test_long_lists_and_large_numbers_are_written_out_whole(doombc):
    spawned = await doombc.do(requests.Spawn("Cultist Rabble", 199, "x" * 50))
    text = "".join(all_pages(Reader(), lambda page: results.message(Reader(), spawned.shown, page)))
    assert text.count("x" * 50) == 199
    await doombc.new("Titan", "Wounds 9999")
    hit = await doombc.damage("Titan", "1234 unsoakable")
    assert "1234 Wounds lost" in text_of(results.message(Reader(), hit.shown))


@pytest.mark.parametrize(("language", "word"), [("pl", "Rany 12"), ("ru", "Раны 12")])
async def test_a_stat_line_is_shown_translated_and_reads_back_the_same(doombc, language, word):
    stats = (
        "Wounds 12 AP 4 Flak, Gorget(8) Unnatural T(2) Dodge+10 True Grit not living Field 35/10 immune: bleeding, rad"
    )
    await doombc.do(requests.Setup("doombc", language))
    created = await doombc.do(requests.NewSheet("Ada", stats))
    line = results.message(Reader(), created.shown).cards[0].text.splitlines()[1]
    assert word in line
    assert not any(english in line for english in ("Grit", "Dodge", "immune", "Field"))
    await doombc.new("Bor", line)
    assert await doombc.sheet("Bor") == await doombc.sheet("Ada")
