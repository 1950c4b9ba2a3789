"""An edit changes what was typed and nothing else, and says what that came to."""

import pytest

from bot.service.characters.queries import edit_sheet_form
from bot.service.characters.requests import EditSheet
from tests.support.files import exported, import_sheets
from tests.support.forms import form_text, sent
from tests.support.refusals import refused
from tests.support.table import read

MARINE = "T 40 Wounds 20 Unnatural T(4) Daemonic(3) Size 1"


@pytest.mark.parametrize(
    ("typed", "unnatural", "daemonic", "size"),
    [
        ("Unnatural T +1", 5, 3, 1),
        ("Unnatural T -1", 3, 3, 1),
        ("Unnatural T 1", 1, 3, 1),
        ("Unnatural T (+6)", 6, 3, 1),
        ("Traits: Daemonic +2, Size +1", 4, 5, 2),
        ("Daemonic -3 Size -2", 4, 0, -1),
        ("Size (-2)", 4, 3, -2),
    ],
)
async def test_a_signed_rating_is_a_change(doombc, typed, unnatural, daemonic, size):
    await doombc.new("Kael", MARINE)
    await doombc.do(EditSheet("Kael", typed))
    sheet = await doombc.sheet("Kael")
    assert (sheet.unnatural["T"], sheet.trait("daemonic"), sheet.trait("size")) == (unnatural, daemonic, size)


async def test_a_signed_rating_on_a_new_sheet_counts_from_zero(doombc):
    await doombc.new("Kael", "Wounds 9 Unnatural T +4 Size -1")
    sheet = await doombc.sheet("Kael")
    assert (sheet.unnatural, sheet.traits) == ({"T": 4}, {"size": -1})
    with refused("change-impossible", value=-1):
        await doombc.do(EditSheet("Kael", "Unnatural T -5"))


async def test_an_edit_names_each_change_and_what_follows(doombc):
    await doombc.new("Kael", f"{MARINE} Talents: Hardy")
    said = read(await doombc.do(EditSheet("Kael", "WS +5 Unnatural T +1 no Hardy, True Grit")))
    for part in ("WS 30 → **35**", "Unnatural T (4) → **(5)**", "＋ True Grit", "－ Hardy", "T.b 11 → **12**"):
        assert part in said


async def test_the_first_list_of_skills_says_what_becomes_untrained(doombc):
    await doombc.new("Kael", "Wounds 9 Parry+10")
    said = read(await doombc.do(EditSheet("Kael", "Skills: Awareness")))
    assert "As a result: Dodge +0 → **−20** · Medicae +0 → **−20**\n" in said


async def test_a_klo_edit_names_each_change(klo):
    await klo.new("Jan", "Atak 3 WYT 5 Talents: Zwinny")
    said = read(await klo.do(EditSheet("Jan", "Atak +1 no Zwinny, Silny [damage+1]")))
    for part in ("Atak 3 → **4**", "＋ Silny [damage+1]", "－ Zwinny"):
        assert part in said


@pytest.mark.parametrize("name", ["any *3", "a_b_c", "#1 @home", "~x~ <y>", r"back\slash"])
async def test_the_form_sent_unchanged_changes_nothing(doombc, klo, name):
    await doombc.new("Ada", f"Wounds 9 Talents: Hatred ({name}), Own {name} Skills: Trade ({name})+10")
    await klo.new("Ada", f"WYT 5 Talents: Own {name}")
    for table in (doombc, klo):
        before = await table.sheet("Ada")
        form = await table.ask(edit_sheet_form, "Ada")
        assert name in form_text(form)
        assert "Nothing has changed" in read(await table.do(sent(form, form_text(form))))
        assert await table.sheet("Ada") == before


async def test_the_form_leaves_a_name_that_a_stat_line_spells_otherwise(doombc):
    await doombc.new("Ada", "Wounds 9 Talents: Lucky Coin")
    document = await exported(doombc)
    document["characters"][0] |= {"name": "Bor"}
    document["characters"][0]["sheet"]["other_talents"] = ["«Old» coin, T 5 – lucky"]
    await import_sheets(doombc, document)
    form = await doombc.ask(edit_sheet_form, "Bor")
    await doombc.do(sent(form, form_text(form).replace("WS 30", "WS 31")))
    sheet = await doombc.sheet("Bor")
    assert (sheet.value("WS"), sheet.other_talents) == (31, ("«Old» coin, T 5 – lucky",))
