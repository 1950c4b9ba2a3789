"""Ada has a weapon, and Bor stands to be hit."""

from bot.service.characters.requests import EditSheet

STATS = "WS 50 BS 50 S 50 T 30 W 40 Wounds 90"
SWORD = "melee sword 10 R"
GUN = "100m S/3/10 12 I"


async def start(table, weapon, ada="", npc=False):
    await table.new("Ada", f"{STATS} {ada}", npc=npc, weapon=weapon)
    await table.new("Bor", STATS, npc=False)
    await table.do(EditSheet("Bor", react="never"))
