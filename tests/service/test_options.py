from typing import get_args

import pytest
from msgspec import structs

from bot.service.attacks.requests import Attack
from bot.service.model import Request
from bot.service.options import require_use
from rules.orders import Situation
from rules.registry import RULE_SETS, AnyOrder
from tests.support.refusals import refused

DOOMBC = RULE_SETS["doombc"]
KLO = RULE_SETS["klo"]


class Flanking(Situation, frozen=True):
    flank: bool = False


@pytest.mark.parametrize("rules", RULE_SETS.values())
def test_a_new_option_is_refused_until_a_rule_set_lists_it(rules):
    request = Attack("Ada", situation=Flanking(flank=True))
    with refused("unused", name="flank"):
        require_use(rules, request.command, request, request.common)


def test_an_option_is_listed_for_one_command_and_not_for_all():
    require_use(KLO, "damage", Situation(training="master"), common=())
    with refused("unused", name="training"):
        require_use(KLO, "attack", Situation(training="master"), common=())


def test_a_new_command_is_refused_until_a_rule_set_lists_it():
    with refused("unused", name="/infamy"):
        require_use(KLO, "infamy spend")
    with refused("unused", name="/weapon polish"):
        require_use(KLO, "weapon polish")


async def test_every_option_of_a_command_is_taken_by_some_rule_set(client):
    """Or it could be typed, and would be refused at every table."""
    holders = [each for each in Request.__subclasses__() if each.command is Request.command]
    by_command = {each.__struct_config__.tag: each for each in (*holders, *get_args(AnyOrder))}
    for command in client.tree.walk_commands():
        if holder := by_command.get(command.qualified_name):
            optional = {each.name for each in command.parameters if not each.required}
            taken = {"secret", *(getattr(holder, "common", None) or ())}
            taken.update(*(rules.uses.get(command.qualified_name, ()) for rules in RULE_SETS.values()))
            fields = {each.name for each in (*structs.fields(holder), *structs.fields(Situation)) if not each.required}
            assert optional & fields <= taken, command.qualified_name
