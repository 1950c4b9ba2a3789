"""A ready-made character or a whole first fight is made as one entry, which one Undo takes away."""

from bot.service.characters.requests import Spawn
from bot.service.draft import Draft, carry_out
from bot.service.fights.requests import StartFight
from bot.service.fights.steps import Joined
from bot.service.help.queries import ready_made, requests_for, sides_present, unused_name
from bot.service.help.requests import Practise
from bot.service.model import Request
from rules.errors import Refusal
from rules.practice import Spawned


def _enemies(draft: Draft, name: str) -> list[Request]:
    enemies = draft.rules.practice.enemies
    if isinstance(enemies, Spawned):
        return [Spawn(enemies.key, enemies.count, name)]
    return requests_for(enemies, name, npc=True)


def _carry_out_all(draft: Draft, requests: list[Request]) -> None:
    for request in requests:
        draft.pinned.clear()  # each means other characters by the same roles
        carry_out(request, draft)


@carry_out.register
def practise(request: Practise, draft: Draft) -> None:
    settings = draft.table.settings
    hero = ready_made(settings.rules, unused_name(draft, "hero", settings.language))
    if not draft.is_gm:
        if draft.owned:
            raise Refusal("already-answered")
        _carry_out_all(draft, hero)
        return
    if draft.table.fight:
        raise Refusal("fight-under-way")
    present = sides_present(draft)
    known = draft.table.names()
    if False not in present:
        _carry_out_all(draft, hero)
    if True not in present:
        _carry_out_all(draft, _enemies(draft, unused_name(draft, "enemy", settings.language)))
    draft.sections.clear()
    if new := tuple(row.name for row in draft.table.names() if row not in known):
        draft.say(Joined(new))
    _carry_out_all(draft, [StartFight()])
