"""Effects that link two sheets, and timers that pass between a fight and a rest, through the service."""

import pytest

from bot.service.attacks.requests import Damage
from bot.service.care.requests import AddEffect, RemoveEffect, Rest
from bot.service.characters.requests import DeleteSheet
from bot.service.fights.requests import EndFight, LeaveFight, NextTurn, StartFight
from bot.service.files import reading
from bot.service.journal.requests import Undo
from rules.effects import Effect
from tests.support.files import as_bytes, exported, import_sheets

LINK = """
gripping.counterpart = "gripped"
gripping.triggers = [{ on = "turn_end", then = [{ do = "partner", then = [{ do = "prone" }] }] }]
gripped = { counterpart = "gripping" }
"""


@pytest.fixture
async def linked(doombc, declare, monkeypatch):
    """Ada holds Bor, and it is her turn."""
    declare(LINK)
    for name, agility in (("Ada", 300), ("Bor", 30)):
        await doombc.new(name, f"A {agility} Wounds 9")
    await doombc.do(StartFight())
    bor = await doombc.character("Bor")
    rules = await doombc.ask(lambda access: access.rules)
    with monkeypatch.context() as patch:
        patch.setattr(
            rules, "add_effect", lambda work, _: rules.effects.link(work, Effect(kind="gripping"), work.other(bor.id))
        )
        await doombc.do(AddEffect("Ada", "prone"))
    assert (await doombc.kinds("Ada"), await doombc.kinds("Bor")) == (["gripping"], ["gripped"])
    return doombc


async def test_an_effect_acts_on_its_partner_and_undo_restores_both(linked):
    before = await linked.state()
    await linked.do(NextTurn())
    assert await linked.kinds("Bor") == ["gripped", "prone"]
    await linked.do(Undo())
    assert await linked.state() == before


@pytest.mark.parametrize(
    "request_",
    [
        RemoveEffect("Bor", "gripped"),
        Damage("Bor", "99 unsoakable"),
        LeaveFight("Bor"),
        EndFight(),
        DeleteSheet("Bor"),
    ],
    ids=lambda each: each.command,
)
async def test_a_link_ends_on_both_sides(linked, request_):
    await linked.do(request_)
    assert await linked.kinds("Ada") == []


async def test_an_imported_table_keeps_a_link_only_if_it_has_both_sides(linked):
    document = await exported(linked)
    whole = reading.read_table(as_bytes(document))
    ada, bor = whole.characters
    assert [effect.partner for each in (ada, bor) for effect in each.sheet.effects] == [bor.id, ada.id]
    alone = reading.read_table(as_bytes(document | {"characters": document["characters"][:1], "fight": None}))
    assert alone.characters[0].sheet.effects == ()


async def test_an_imported_sheet_is_linked_to_nobody(linked):
    document = await exported(linked)
    await import_sheets(linked, document | {"characters": [document["characters"][0] | {"name": "Cyn"}]})
    assert (await linked.kinds("Cyn"), await linked.kinds("Bor")) == ([], ["gripped"])


async def test_a_drug_taken_in_a_fight_runs_on_into_the_rest(doombc, declare):
    declare("""trial = { lasts = "3d10 rounds", afterwards = [{ do = "fatigue", amount = "1" }] }""")
    await doombc.new("Ada", "Wounds 9")
    await doombc.do(StartFight())
    await doombc.do(AddEffect("Ada", "trial"), dice=[5, 5, 5])
    await doombc.do(NextTurn())
    await doombc.do(EndFight())
    assert [effect.rounds for effect in (await doombc.sheet("Ada")).effects] == [14]
    await doombc.do(Rest(0.5))
    assert await doombc.kinds("Ada") == ["fatigue"]
