"""A table's export brings back who ran and played it, in the same server."""

from bot.service.corrections.requests import Apply
from bot.service.tables.requests import SetGm, Setup
from tests.support.files import exported, import_table
from tests.support.table import ADA, BOR, GM, PlayTable, read

ROLE = 777


async def deleted(table):
    await table.do(Setup("doombc", gm_role=ROLE))
    await table.do(SetGm(BOR))
    for name in ("Ada", "Ida"):
        await table.new(name, "Wounds 9", by=ADA)
    await table.service.use_character(table.caller(ADA), "Ida")
    document = await exported(table)
    await table.service.delete_table(table.caller(), await table.ask(lambda access: access.table.id))
    return document


async def people(table):
    settings = (await table.state())[0]
    usual = await table.ask(lambda access: access.usual(), by=ADA)
    return settings.gms, settings.gm_role, usual and usual.name


async def test_they_come_back_after_the_table_is_deleted(doombc):
    document = await deleted(doombc)
    await doombc.setup()
    said = read(await import_table(doombc, document))
    assert await people(doombc) == ((GM, BOR), ROLE, "Ida")
    assert f"<@{BOR}> is a GM" in said
    assert f"<@&{ROLE}>" in said
    assert "people" not in said


async def test_a_table_with_characters_is_asked_first(doombc):
    document = await deleted(doombc)
    await doombc.setup()
    await doombc.new("Trial", "Wounds 1")
    asked = await import_table(doombc, document)
    assert f"<@{BOR}>" in read(asked)
    assert await people(doombc) == ((GM,), None, None)
    await doombc.do(Apply(asked.shown.entry.number))
    assert await people(doombc) == ((GM, BOR), ROLE, "Ida")


async def test_another_server_gets_none_of_them(doombc):
    document = await deleted(doombc)
    document["people"]["server"] = "2"
    other = await PlayTable(doombc.service).setup()
    await import_table(other, document)
    assert await people(other) == ((GM,), None, None)


async def test_a_table_that_goes_back_to_its_export_keeps_a_dismissal(doombc):
    await doombc.do(SetGm(BOR))
    await doombc.new("Ada", "Wounds 9")
    document = await exported(doombc)
    await doombc.do(SetGm(BOR, remove=True))
    await doombc.do(Apply((await import_table(doombc, document)).shown.entry.number))
    assert (await doombc.state())[0].gms == (GM,)
