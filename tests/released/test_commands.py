"""Whatever could be typed at a release can still be typed."""

import json
import math

import pytest

from tests.support.files import sample

RELEASED = json.loads(sample("commands-1.json"))
# A category, a forum and a media channel were offered, but can have no table and were always refused.
RELEASED["table link"]["channel"]["channel_types"] = [0, 2, 5, 10, 11, 12, 13]


def options_by_command(nodes, parent=""):
    for node in (each for each in nodes if "options" in each):  # an entry of a context menu has none
        if subcommands := [each for each in node["options"] if each["type"] <= 2]:
            yield from options_by_command(subcommands, f"{parent}{node['name']} ")
        else:
            yield parent + node["name"], {each["name"]: each for each in node["options"]}


def narrowings(old, new):
    """The ways in which an option takes less than it did."""
    if new["type"] != old["type"]:
        yield "type"
    if old.get("autocomplete") and not new.get("autocomplete"):
        yield "autocomplete"
    for key in ("min_value", "min_length"):
        if new.get(key, -math.inf) > old.get(key, -math.inf):
            yield key
    for key in ("max_value", "max_length"):
        if new.get(key, math.inf) < old.get(key, math.inf):
            yield key
    listed = {"choices": [each["value"] for each in new.get("choices", ())], "channel_types": new.get("channel_types")}
    for key, allowed in listed.items():
        if allowed and not (key in old and set(old[key]) <= set(allowed)):
            yield key


def losses(released, current):
    for command, options in released.items():
        if command not in current:
            yield f"/{command} is gone"
            continue
        for name, old in options.items():
            new = current[command].get(name)
            yield from (f"/{command} {name}: {what}" for what in (narrowings(old, new) if new else ["gone"]))
        for name, new in current[command].items():
            if new.get("required") and not options.get(name, {}).get("required"):
                yield f"/{command} {name}: newly required"


@pytest.mark.parametrize("released", [RELEASED, json.loads(sample("commands-3.json"))], ids=["1", "3"])
async def test_the_command_tree_holds_the_released_ones(client, released):
    assert list(losses(released, dict(options_by_command(client.command_manifest())))) == []


async def test_link_offers_only_channels_that_can_have_a_table(client):
    offered = dict(options_by_command(client.command_manifest()))["table link"]["channel"]["channel_types"]
    assert sorted(offered) == RELEASED["table link"]["channel"]["channel_types"]


async def test_a_loss_would_be_noticed(client):
    current = dict(options_by_command(client.command_manifest()))
    del current["roll"], current["damage"]["cover"]
    current["attack"]["aim"]["choices"] = [{"value": "half"}]
    current["attack"]["weapon"]["required"] = True
    assert sorted(losses(RELEASED, current)) == [
        "/attack aim: choices",
        "/attack weapon: newly required",
        "/damage cover: gone",
        "/roll is gone",
    ]
