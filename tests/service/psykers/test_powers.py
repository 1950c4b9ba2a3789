"""Powers through the service: resisted, offered on the panel, shown, and undone."""

import pytest

from bot.locales import LANGUAGES
from bot.render.kit.step_writer import describe
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words
from bot.service.care.requests import AddEffect, Give, RemoveEffect
from bot.service.journal.requests import Undo
from rules.doombc.actions import ACTIONS
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.orders.powers import Manifest
from rules.doombc.psykers.phenomena import TABLES
from rules.doombc.psykers.steps import WarpStirs
from rules.effects.run import Run
from rules.nearby import Nearby
from tests.support.dice import seeded
from tests.support.fighter import Fighter
from tests.support.refusals import refused
from tests.support.table import posted

POWERS = "Traits: Ward (power W+0 sustained), Dominate (power W-10 vs W+0 sustained)"


@pytest.fixture
async def coven(doombc):
    await doombc.new("Ada", f"W 45 PR 4 Wounds 20 Psyker bound Patron Tzeentch {POWERS}", npc=False, weapon="Smite")
    await doombc.new("Bor", "W 40 T 60 Wounds 40 Resistance (Psychic Powers)", npc=False)
    return doombc


def dominate(**options):
    return Give("Ada", Manifest(name="Dominate", **options), other="Bor")


@pytest.mark.parametrize(
    ("dice", "against", "kinds"),
    [
        ([35, 31], None, ["Dominate"]),  # 3 DoS against 55, and 2 DoS against 50
        ([35, 20], None, []),
        ([35, 31], "T+0", []),
        ([56], None, []),
    ],
)
async def test_an_opposed_power_must_pass_and_win(coven, dice, against, kinds):
    await coven.do(dominate(against=against), dice=dice)
    assert await coven.kinds("Ada") == kinds


async def test_a_bar_holds_with_or_without_a_target(coven):
    await coven.do(AddEffect("Ada", "soul drained"))
    for request in (dominate(), Give("Ada", Manifest(name="Ward"))):
        with refused("cannot-act"):
            await coven.do(request)


async def test_a_sustained_power_is_offered_for_dropping(coven):
    class Psyker:
        alone = True

    await coven.do(Give("Ada", Manifest(name="Ward")), dice=[1])
    Psyker.sheet = await coven.sheet("Ada")
    (offer,) = next(each for each in ACTIONS.listed if each.key == "drop_power").offers(Psyker)
    await coven.do(RemoveEffect("Ada", offer.deed.kind))
    assert (offer.choice, await coven.kinds("Ada")) == ("", [])


async def test_perils_are_told_apart_from_the_hit_and_can_be_undone(coven):
    await coven.do(AddEffect("Bor", "stunned"))
    before = await coven.state()
    result = await coven.attack("Bor", attacker="Ada", dice=[11, 75, 25, 2, 2])
    hit, _, warp = "\n".join(posted(result)).partition("**Ada**")
    assert "Mind caged" in warp
    assert "Mind caged" not in hit
    await coven.do(Undo())
    assert await coven.state() == before


ROWS = [((11, row.up_to), row) for row in TABLES.phenomena] + [((11, 75, row.up_to), row) for row in TABLES.perils]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_row_is_carried_out_and_worded(language):
    writer = writer_for(Words(language), "doombc")
    for first, row in ROWS:
        faces = list(first)
        psyker = Fighter("W 45 PR 4 Psyker bound")
        psyker.do(Manifest("W+0").carry_out, dice=lambda sides, faces=faces: faces.pop(0) if faces else sides)
        steps = list(psyker.steps)
        assert psyker.all(WarpStirs)[0].row == row.key
        for near in psyker.all(Nearby):
            bystander = Fighter().do(lambda work, then: Run(EFFECTS, work).run(then, "near"), near.then, dice=seeded(1))
            steps += bystander.steps
        assert not [text for step in steps if "{" in (text := describe(step, writer))]
