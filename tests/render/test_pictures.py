from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.locales import LANGUAGES
from bot.render import characters
from bot.render.doombc.picture import body as body_figure
from bot.render.kit.reply import Reader
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words
from bot.render.klo.picture import life_table as life_table_figure
from bot.render.pictures import canvas
from bot.render.pictures.figures import draw
from bot.service.characters.queries import sheet_view
from rules import doombc, klo
from rules.doombc.character.sheet import CHARACTERISTICS, LOCATIONS, Ablative, Drain
from rules.effects import Effect
from rules.registry import RULE_SETS
from rules.sheet import Gear
from tests.support.table import ADA, GM, text_of
from tests.support.workers import DeadWorker, InlineWorker

MAIMED = doombc.Sheet(
    wounds=-4,
    max_wounds=12,
    maxima={"T": 35},
    armour=(Gear("4/6/3/2"),),
    pools=(Ablative("", 3, 3),),
    drains=(Drain("T", 12),),
    effects=(
        Effect(kind="lost_helmet"),
        Effect(kind="corroded", part="torso", level=2),
        Effect(kind="lost_arm", part="right_arm"),
        Effect(kind="useless_arm", part="left_arm"),
        Effect(kind="lost_foot", part="left_leg"),
        Effect(kind="lost_leg", part="right_leg", own_words=True),
    ),
)
HUGE = doombc.Sheet(
    wounds=9999,
    max_wounds=9999,
    maxima=dict.fromkeys(CHARACTERISTICS, 9999),
    armour=(Gear("9999"),),
    pools=(Ablative("", 9999, 9999),) * 100,
    drains=tuple(Drain(name, 9999 - place) for place, name in enumerate(CHARACTERISTICS)),
    effects=tuple(Effect(kind="hard_to_treat", part=LOCATIONS[n % 6], level=-9999 + n) for n in range(100)),
)


def body(sheet, language="en"):
    return body_figure(writer_for(Words(language), "doombc"), sheet)


def life_table(box, language="en", stat=6):
    sheet = klo.Sheet(stats=dict.fromkeys(("Atak", "Obrona", "IN", "WYT"), stat), box=box)
    return life_table_figure(writer_for(Words(language), "klo"), sheet)


def picture(figure):
    return Image.open(BytesIO(draw(figure)))


def colours(image, box):
    return {f"#{red:02x}{green:02x}{blue:02x}" for _, (red, green, blue) in image.crop(box).getcolors(2**14)}


async def show(table, name, by=GM, worker=None, **reader):
    view = await table.ask(sheet_view, name, by=by)
    return await characters.illustrated(Reader(**reader), view, worker or InlineWorker())


def test_the_body_tells_armour_and_injuries_by_location():
    figure = body(MAIMED)
    assert figure.alt == (
        "Wounds −4/12, critical · +3 ablative. T 23/35. Head: AP 0, Helmet off. Torso: AP 4, Corroded armour\xa02. "
        "Right arm: AP 3, Lost arm. Left arm: AP 3, Useless arm. Right leg: AP 2, Other effect. "
        "Left leg: AP 2, Lost foot"
    )
    assert [(part.harm, part.end) for part in figure.parts.values()][2:] == [
        ("lost", "lost"),
        ("useless", "useless"),
        ("hurt", "whole"),
        ("hurt", "lost"),
    ]


def test_the_characters_right_is_on_the_readers_left():
    image = picture(body(replace(MAIMED, effects=(Effect(kind="lost_arm", part="right_arm"),))))
    assert canvas.GRAVE in colours(image, (0, 110, 360, 550))
    assert canvas.GRAVE not in colours(image, (360, 110, 720, 550))


@pytest.mark.parametrize("language", LANGUAGES)
def test_extremes_stay_inside_the_picture(language):
    sunk = replace(MAIMED, wounds=-9999, maxima={"T": 0}, drains=())
    bodies = [body(sheet, language) for sheet in (HUGE, sunk, replace(MAIMED, dead=True))]
    for figure in (*bodies, life_table(0, language, 0), life_table(15, language, 9999)):
        image = picture(figure)
        width, height = image.size
        for edge in ((0, 0, 8, height), (width - 8, 0, width, height), (0, height - 8, width, height)):
            assert colours(image, edge) == {canvas.GROUND}


def test_the_life_table_tells_the_marked_box_and_its_penalty():
    figure = life_table(8)
    assert figure.alt == "Life Table: C2. Penalty: −2. Atak 4/6, Obrona 4/6, IN 4/6, WYT 4/6"
    assert [row.penalty for row in figure.rows] == ["0", "−1", "−2", "−3", "−3"]
    assert draw(figure) != draw(life_table(7))


async def test_a_picture_goes_only_to_those_who_may_see_the_figures(doombc):
    await doombc.new("Ada", "T 30 Wounds 10", by=ADA)
    await doombc.new("Boss", "T 50 Wounds 20", npc=True)
    for_gm = await show(doombc, "Boss")
    for_player = await show(doombc, "Boss", by=ADA)
    assert for_gm.private
    assert for_gm.cards[0].image == for_gm.files[0].name
    assert for_gm.files[0].alt.startswith("Wounds 20/20")
    assert (for_player.files, for_player.cards[0].image) == ([], "")


async def test_the_text_is_the_same_when_there_can_be_no_picture(klo):
    await klo.new("Ada", "WYT 6 Life C2", by=ADA)
    whole = await show(klo, "Ada")
    assert whole.files
    assert "C2 (-2)" in text_of(whole)
    for reply in (await show(klo, "Ada", files=False), await show(klo, "Ada", worker=DeadWorker())):
        assert (text_of(reply), reply.files, reply.cards[0].image) == (text_of(whole), [], "")


async def test_the_text_holds_the_facts_of_the_body(doombc):
    await doombc.new("Ada", "T 30 Wounds 10", by=ADA)
    view = await doombc.ask(sheet_view, "Ada")
    glance = replace(view.glance, effects=MAIMED.effects, standing=RULE_SETS["doombc"].standing(MAIMED))
    text = text_of(
        characters.sheet(Reader(), replace(view, glance=glance, character=replace(view.character, sheet=MAIMED)))
    )
    facts = (
        "-4/12",
        ": 3\n",
        "**23**/35",
        "T.b 2",
        "head 0, torso 4",
        "Helmet off",
        "Lost arm (Right arm)",
        "Lost foot",
    )
    assert [fact for fact in facts if fact not in text.replace("−", "-")] == []
