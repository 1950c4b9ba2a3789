"""These handlers carry out `/fight`, and the menu that picks who fights."""

from bot.service import parts
from bot.service.attacks.steps import SkippedDead
from bot.service.care.requests import AddEffect
from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.fights.queries import current_fight, lineup, parties_at
from bot.service.fights.requests import (
    EndFight,
    JoinFight,
    LeaveFight,
    NextTurn,
    PickFighters,
    PickSurprised,
    StartFight,
)
from bot.service.fights.steps import FightEnded, Joined, Left
from bot.service.fights.turn_names import slot_name
from bot.service.fights.turn_order import (
    as_played,
    enrol,
    forget_turns,
    let_rounds_lapse,
    living,
    pass_turn,
    regroup,
    settle,
)
from bot.service.model import Character
from bot.service.report import fight_report, needs
from rules.effects import Effect
from rules.errors import Refusal
from rules.time.turns import Fight


def _surprise(draft: Draft, fight: Fight, caught: list[Character]) -> None:
    for character in caught:
        if character.sheet.dead:
            continue
        if not fight.key_of(character.id):
            raise Refusal("not-in-fight", name=character.name)
        draft.dice.scope = f"surprise {character.id} "
        with draft.changing(character.id) as work:
            draft.rules.add_effect(work, Effect(kind=parts.surprise(draft.rules)))


@carry_out.register
def start(request: StartFight, draft: Draft) -> None:
    draft.require_gm()
    if draft.table.fight:
        raise Refusal("fight-under-way")
    for character in draft.table.everyone():
        forget_turns(draft, character, starting=True)
    on_stage = [each for each in draft.table.everyone() if each.visibility != "offstage"]
    named = draft.several(request.characters) if request.characters else on_stage
    if "joining" in draft.pinned:  # picked from the menu
        named = list(map(draft.table.character, draft.pinned["joining"]))
    fighters = [each for each in named if not each.sheet.dead]
    if not fighters:
        raise Refusal("nobody-to-fight")
    for each in named:
        if request.characters and each.sheet.dead:
            draft.say(SkippedDead(), about=each)
    fight = enrol(draft, Fight(number=draft.number), fighters, None)
    if request.surprised is not None or "caught" in draft.pinned:
        _surprise(draft, fight, draft.pin("caught", lambda: draft.several(request.surprised or "")))
    settle(draft, fight)


@carry_out.register
def join(request: JoinFight, draft: Draft) -> None:
    draft.require_gm()
    fight = current_fight(draft)
    characters = draft.pin("joining", lambda: draft.several(request.character))
    for character in characters:
        if request.initiative is None and fight.key_of(character.id):
            raise Refusal("in-fight-already", name=character.name)
    draft.shows_tracker = True
    draft.say(Joined(tuple(character.name for character in characters)))
    settle(draft, enrol(draft, fight, characters, request.initiative))


@carry_out.register
def leave(request: LeaveFight, draft: Draft) -> None:
    draft.require_gm()
    fight = current_fight(draft)
    rows = draft.lookup_list(request.character)
    for row in rows:
        if not fight.key_of(row.id):
            raise Refusal("not-in-fight", name=row.name)
    draft.say(Left(tuple(row.name for row in rows)))
    regroup(draft, [], [row.id for row in rows])


@carry_out.register
def next_turn(request: NextTurn, draft: Draft) -> None:
    fight = current_fight(draft)
    draft.shows_tracker = True
    if as_played(draft, fight):
        pass_turn(draft, fight)
        return
    if request.expected not in (None, (fight.number, fight.round, fight.turn.joined)):
        raise Refusal("turn-passed")
    if living(draft).isdisjoint(fight.members):
        raise Refusal("nobody-to-fight")
    if not (draft.is_gm or any(row.id in fight.acting for row in draft.owned)):
        raise Refusal("not-your-turn", name=slot_name(draft.table, fight.acting))
    pass_turn(draft, fight)


@carry_out.register
def end(request: EndFight, draft: Draft) -> None:
    draft.require_gm()
    fight = current_fight(draft)
    everyone = draft.table.everyone()
    draft.table.set_fight(None)
    draft.now = None
    draft.say(FightEnded(fight.round, tuple(each.id for each in everyone if each.group and fight.key_of(each.id))))
    for character in everyone:
        let_rounds_lapse(draft, character.id, fight.now)
        forget_turns(draft, draft.table.character(character.id))
    told = {each.id for each in fight_report.tell(draft, fight)}
    concerned = (each.id for each in everyone if each.id in told or each.waiting or not each.npc)
    needs.ask(draft, concerned, with_wounds=True)


def _pin_choice(request: PickFighters, draft: Draft) -> None:
    shown = lineup(draft, request.page)
    if shown.checksum != request.seen:
        raise Refusal("lineup-stale")
    picked = shown.ticked_with(request.caught) if request.picked is None else request.picked
    if caught := shown.among(request.caught):
        draft.pinned["caught"] = [member for party in caught for member in party.members]
    moved = [party for party in shown.parties if party.fighting != (party.members[0] in picked)]
    if shown.fight is None:  # the players' characters on other pages are ticked there
        elsewhere = [party for party in parties_at(draft) if not party.npc and party not in shown.parties]
        moved = [*elsewhere, *moved]
    if not moved:
        raise Refusal("lineup-unchanged")
    draft.pinned["joining"] = [member for party in moved if not party.fighting for member in party.members]
    draft.pinned["leaving"] = [member for party in moved if party.fighting for member in party.members]


@carry_out.register
def pick_fighters(request: PickFighters, draft: Draft) -> None:
    draft.require_gm()
    if not draft.replayed:
        _pin_choice(request, draft)
        if draft.table.fight is None:
            carry_out_as(StartFight(), draft)
            return
    fight = current_fight(draft)
    table = draft.table
    joining = [each for each in map(table.character, draft.pinned["joining"]) if not fight.key_of(each.id)]
    leaving = [each for each in map(table.character, draft.pinned["leaving"]) if fight.key_of(each.id)]
    if joining:
        draft.say(Joined(tuple(each.name for each in joining)))
    if leaving:
        draft.say(Left(tuple(each.name for each in leaving)))
    regroup(draft, joining, [each.id for each in leaving])


@carry_out.register
def pick_surprised(request: PickSurprised, draft: Draft) -> None:
    shown = lineup(draft, request.page)
    if shown.checksum != request.seen:
        raise Refusal("lineup-stale")
    members = [member for party in shown.among(request.caught) for member in party.members]
    caught = draft.pin("target", lambda: map(draft.table.character, members))
    draft.shows_tracker = True
    carry_out_as(AddEffect(", ".join(each.name for each in caught), parts.surprise(draft.rules)), draft)
