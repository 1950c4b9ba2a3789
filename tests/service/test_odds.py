"""/odds from the question to the reply, with its work done in this process."""

from fractions import Fraction

import pytest

from bot.locales import LANGUAGES
from bot.render.kit import errors
from bot.render.kit.reply import Reader
from bot.render.kit.text import Words
from bot.render.odds import answer, percent
from bot.service import odds
from bot.service.characters.requests import EditSheet
from bot.service.gear.requests import AddGear
from bot.service.tables.requests import SetHouseRule
from rules.errors import Refusal
from rules.orders import Situation
from tests.support.table import ADA, BOR, GM, STRANGER, text_of
from tests.support.workers import InlineWorker

NO_FILES = Reader(files=False)


async def ask(table, target, damage=None, weapon=None, attacker=None, by=GM, reader=NO_FILES, **situation):
    asked = await table.ask(odds.ask, target, damage, weapon, attacker, Situation(**situation), by=by)
    return await answer(reader, asked, InlineWorker())


@pytest.fixture
async def party(doombc):
    await doombc.new("Ada", "BS 40 T 30 Wounds 10", by=ADA, weapon="Lasgun")
    await doombc.new("Bor", "T 42 A 30 Wounds 12 AP 6", by=BOR)
    await doombc.new("Boss", "T 50 Wounds 20", npc=True)
    return doombc


async def test_a_damage_line_is_answered_in_private_with_a_chart_and_changes_nothing(party):
    before = await party.state()
    reply = await ask(party, "Bor", "1d10+5 X Pen 4 Tearing", by=ADA, reader=Reader())
    for fact in ("**99%** to wound", "**91%** to breach", "**19%** to cause", "**0%** to kill", "**6.2**", "Left out"):
        assert fact in text_of(reply)
    assert reply.private
    assert reply.cards[0].image == reply.files[0].name
    assert reply.files[0].alt.startswith("Wounds lost. 0: 1%; 1–2: 8%; 3–4: 16%")
    assert await party.state() == before


async def test_without_files_the_chart_is_told_in_words(party):
    reply = await ask(party, "Bor", "1d10+5 X Pen 4 Tearing")
    assert not reply.files
    assert "0: 1%; 1–2: 8%" in text_of(reply)


async def test_an_attack_follows_the_targets_react_setting(party):
    text = text_of(await ask(party, "Bor", by=ADA))
    assert "Ada → Bor" in text
    assert "**50%** to hit\n**36.3%** to hit and not be evaded" in text  # 45 x 0.70 + 5 x 0.95
    await party.do(EditSheet("Bor", react="never"))
    assert "evaded" not in text_of(await ask(party, "Bor", by=ADA))


async def test_an_attack_that_needs_an_override_says_so(party):
    await party.do(EditSheet("Ada", status="unconscious"))
    assert "`override`: Unconscious" in text_of(await ask(party, "Bor", by=ADA))


async def test_house_rules_count(party):
    await party.do(SetHouseRule("extreme_damage", "off"))
    assert "**0%** to cause" in text_of(await ask(party, "Bor", "Lasgun"))


async def test_refusals_name_their_cause_in_every_language(party):
    await party.new("Gone", "T 30 Wounds 1")
    await party.do(EditSheet("Gone", status="dead"))
    cases = [
        ("players-only", {"target": "Bor", "damage": "5", "by": STRANGER}),
        ("odds-hidden", {"target": "Boss", "damage": "5", "by": ADA}),
        ("not-yours", {"target": "Ada", "attacker": "Boss", "by": ADA}),
        ("not-yours", {"target": "Ada", "damage": "S.b", "attacker": "Boss", "by": ADA}),
        ("odds-dead", {"target": "Gone", "damage": "5"}),
        ("odds-one-each", {"target": "Ada, Bor", "damage": "5"}),
        ("odds-one-each", {"target": "Boss", "attacker": "Ada, Bor"}),
        ("odds-attack-option", {"target": "Bor", "damage": "5", "mode": "semi"}),
        ("odds-attack-option", {"target": "Bor", "damage": "5", "weapon": "Lasgun"}),
        ("option-needs", {"target": "Bor", "attacker": "Ada", "location": "head"}),
        ("unused", {"target": "Bor", "damage": "5", "training": "master"}),
        ("mode-unavailable", {"target": "Bor", "attacker": "Ada", "mode": "full"}),
        ("no-weapon", {"target": "Ada", "by": BOR}),
        ("odds-too-large", {"target": "Bor", "damage": "100d1000"}),
    ]
    for code, options in cases:
        with pytest.raises(Refusal, match=code) as refused:
            await ask(party, **options)
        for language in LANGUAGES:
            assert "/odds target:" in text_of(errors.refused(Reader(language), refused.value, "odds"))


@pytest.mark.parametrize(("language", "wound"), [("en", "83.3%"), ("pl", "83,3%"), ("ru", "83,3%")])
async def test_klo(klo, language, wound):
    await klo.new("Ada", "WYT 6", by=ADA, weapon="Dagger")
    await klo.do(AddGear("armour", "1KLO-12", "Ada"))  # bare points: 2 x k6 + 1 + 12 - 6 must reach 10
    text = text_of(await ask(klo, "Ada", "L+(?x2+1)", reader=Reader(language, files=False)))
    assert f"**{wound}**" in text
    assert "k6" in text_of(await ask(klo, "Ada", by=ADA, reader=Reader(language)))
    with pytest.raises(Refusal, match=r"unused.*cover"):
        await ask(klo, "Ada", "L+1", cover=2)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (1, "100%"), ("1/1000000", "<0.1%"), ("99999/100000", ">99.9%"), ("1/3", "33.3%"), ("1/1000", "0.1%")],
)
def test_rounding_never_makes_the_possible_look_impossible_or_certain(chance, shown):
    assert percent(Words("en"), Fraction(chance)) == shown
