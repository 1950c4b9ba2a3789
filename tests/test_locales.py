"""The three languages say the same things, and the code and the files agree."""

import itertools
import re
import string
from collections import Counter
from typing import get_args

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent

from bot import locales
from bot.render.doombc.checks import why_forced
from bot.render.doombc.rows import consequence
from bot.render.help import topics
from bot.render.help.pages import CHAPTERS, help_page
from bot.render.kit import figures
from bot.render.kit.reply import Reader
from bot.render.kit.step_writer import describe
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words
from bot.service.access import About
from bot.service.help.queries import HelpView
from bot.service.model import Request
from rules.doombc.effects import DECLARED
from rules.doombc.feature import FEATURES
from rules.doombc.psykers.phenomena import TABLES
from rules.orders import BodyPart, DamageType, Reaction, RowRuling
from rules.parsing.text import fold
from rules.registry import AnyOrder, step_types
from rules.sheet import GearKind
from rules.steps import Step
from tests.support import wording
from tests.support.discord_limits import command_faults
from tests.support.table import text_of
from tests.support.terms import (
    MEMBERS,
    each_language,
    each_rule_set,
    each_translation,
    name,
)

PLURALS = {"one", "few", "many", "other"}


def descendants(base):
    return [each for child in base.__subclasses__() for each in (child, *descendants(child))]


def commands_in(nodes, parent=""):
    """Each command and group, with its path."""
    for node in (each for each in nodes if "options" in each):  # an entry of a context menu has none
        yield parent + node["name"], node
        yield from commands_in([each for each in node["options"] if "options" in each], f"{parent}{node['name']}-")


# The files among themselves


@each_language
def test_the_files_parse_and_define_nothing_twice(language):
    entries = wording.entries(language)
    assert [entry.content for entry in entries if isinstance(entry, fluent.Junk)] == []
    assert [key for key, count in Counter(entry.id.name for entry in entries).items() if count > 1] == []


@each_translation
def test_a_translation_has_the_same_messages_and_variables(language):
    def shapes(language):
        return {key: wording.variables(pattern) for key, pattern in wording.patterns(language).items()}

    assert shapes(language) == shapes("en")


@each_translation
def test_a_translation_makes_the_same_choices(language):
    """Plurals aside, and the `[1]` that stands in for one."""

    def choices(pattern):
        selectors = wording.selectors(pattern).items()
        return {(fact, key) for fact, sets in selectors for keys in sets for key in keys - PLURALS - {"1"}}

    english = wording.patterns("en")
    translated = wording.patterns(language)
    assert [
        key for key in english.keys() & translated.keys() if choices(english[key]) != choices(translated[key])
    ] == []


@each_translation
def test_a_plural_has_all_its_forms(language):
    """A sentence may do without plurals, but not with English ones. The default can serve as `many`."""
    partial = [
        key
        for key, pattern in wording.patterns(language).items()
        for keys in itertools.chain(*wording.selectors(pattern).values())
        if keys & {"one", "few", "many"} and not ({"one", "few"} <= keys and keys & {"many", "other"})
    ]
    assert partial == []


def test_a_russian_singular_shows_its_number():
    """21 and 101 take the singular too."""
    silent = [
        key
        for key, pattern in wording.patterns("ru").items()
        for fact, sets in wording.selectors(pattern).items()
        if any("one" in keys for keys in sets)
        and "21" not in locales.text("ru", key, **dict.fromkeys(wording.variables(pattern), 1) | {fact: 21})
    ]
    assert silent == []


@pytest.mark.parametrize(
    ("wounds", "polish", "russian"),
    [
        (1, "stracono 1 Ranę", "потеряна 1 Рана"),
        (3, "stracono 3 Rany", "потеряно 3 Раны"),
        (5, "stracono 5 Ran", "потеряно 5 Ран"),
        (12, "stracono 12 Ran", "потеряно 12 Ран"),
        (21, "stracono 21 Ran", "потеряна 21 Рана"),
        (1022, "stracono 1022 Rany", "потеряно 1022 Раны"),
    ],
)
def test_a_number_picks_its_plural(wounds, polish, russian):
    assert [locales.text(language, "step-hurt", wounds=wounds) for language in ("pl", "ru")] == [polish, russian]


# The files and the code


def test_every_message_that_the_code_names_exists_and_is_given_its_facts():
    english = wording.patterns("en")
    asked = wording.source().asked
    assert {"error-name-taken", "limit-dice", "button-next-turn"} <= dict(asked).keys()
    missing = sorted(dict(asked).keys() - english.keys())
    assert not missing, " ".join(missing)
    lacking = {message: wording.variables(english[message]) - facts for message, facts in asked if facts is not None}
    assert {message: facts for message, facts in lacking.items() if facts} == {}


def test_every_member_of_a_family_has_a_name():
    assert MEMBERS - wording.patterns("en").keys() == set()


def test_whatever_can_decide_a_test_or_add_to_a_figure_is_named():
    writer = writer_for(Words("en"), "doombc")
    modifiers = (modifier.name for each in DECLARED.by_kind.values() for modifier in each.modifiers if modifier.name)
    for cause in (*DECLARED.by_kind, *itertools.chain(*FEATURES.values()), *modifiers):
        assert figures.name_of(writer, cause) != f"reason-{cause}"
        assert why_forced(writer, cause) != f"forced-{cause}"
    assert why_forced(writer, "eye_off") == "whatever the roll: Bionic eye off"


def test_what_befalls_those_who_are_near_a_psyker_is_worded():
    writer = writer_for(Words("en"), "doombc")
    for row in (*TABLES.phenomena, *TABLES.perils):
        assert all(consequence(writer, each) for each in (*row.all, *row.others)), row.key


def test_every_step_without_a_renderer_is_worded_from_its_fields():
    english = wording.patterns("en")
    plain = [step for step in step_types() if describe.dispatch(step) is describe.dispatch(Step)]
    by_message = {f"step-{step.__struct_config__.tag}": step for step in plain}
    assert by_message.keys() - english.keys() <= {"step-incoming"}  # which only feeds a hit's heading
    for message in by_message.keys() & english.keys():
        assert wording.variables(english[message]) <= {*by_message[message].__struct_fields__, "name"}, message


async def test_no_message_is_unused(client, monkeypatch):
    source = wording.source()
    english = wording.patterns("en")
    used = MEMBERS | source.literals | {message for message, _ in source.asked}
    used |= {f"{kind}-{topic}" for topic in topics.topics(None) for kind in ("about", "also")}
    used |= {f"step-{step.__struct_config__.tag}" for step in step_types()}
    used |= {reference.id.name for reference in wording.nodes([*english.values()], fluent.MessageReference)}
    monkeypatch.setattr(locales, "text", lambda language, message: used.add(message))
    paths = [path for path, _ in commands_in(client.command_manifest())]
    used |= {f"{family}-{path}" for family in ("example", "title") for path in paths}
    # Any other id is built on a prefix, and ends with something that the source spells out.
    listed = ("command-", "option-", "error-", "example-", "about-", "step-", "quality-", "tag-", "trait-", "house-")
    endings = {literal.replace(" ", "-") for literal in source.literals}
    used |= {
        message
        for message in english.keys() - used
        for prefix in source.prefixes.difference(listed) | {"reason-", "armour-"}  # these two are held in variables
        if message.startswith(prefix) and message.removeprefix(prefix).rstrip(string.digits) in endings
    }
    unused = sorted(message for message in english if not {message, message.partition(".")[0]} & used)
    assert not unused, " ".join(unused)


def test_every_change_has_a_title():
    named_by_tag = [each for each in descendants(Request) if each.command is Request.command]
    commands = [each.__struct_config__.tag for each in (*named_by_tag, *get_args(AnyOrder))]
    commands += [f"{kind} {change}" for kind in get_args(GearKind) for change in ("add", "remove")]
    titles = {f"title-{command.replace(' ', '-')}" for command in commands if command.islower()}
    assert "title-damage" in titles
    assert titles - wording.patterns("en").keys() == set()


# Discord's limits


async def test_discord_would_accept_the_commands(client):
    manifest = client.command_manifest()
    assert command_faults(manifest) == []
    for path, command in commands_in(manifest):
        assert command["name_localizations"].keys() == {"pl", "ru"}
        assert command["name"] == name("en", "command", path)
        options = [each for each in command["options"] if "options" not in each]
        assert [each["name"] for each in options if each.get("name_localizations")] == []


@each_language
def test_labels_fit_and_buttons_can_be_told_apart(language):
    def longest(*prefixes):
        keys = [key for key in wording.patterns(language) if key.startswith(prefixes) and not key.endswith("-hint")]
        return max(len(locales.text(language, key, entry=99_999, count=200, place=200)) for key in keys)

    assert longest("form-", "adjust-title", "title-sheet-") <= 45
    assert longest("button-", "reaction-") <= 30
    together = [f"button-{each}" for each in ("undo", "adjust", "details", "apply", "reject", "next-turn", "waiting")]
    together += ["button-figures", "button-previous", "button-more", "status-dead", "status-unconscious"]
    labels = [
        fold(locales.text(language, key)) for key in together + [f"reaction-{each}" for each in get_args(Reaction)]
    ]
    assert [pair for pair in itertools.permutations(labels, 2) if pair[0] in pair[1]] == []


# Everything renders


@each_language
def test_every_critical_row_is_worded(language):
    writer = writer_for(Words(language), "doombc")
    rows = list(itertools.product(get_args(DamageType), get_args(BodyPart), range(1, 11)))
    assert len(rows) == 200
    for row in rows:
        heading, *consequences = writer.style.row(writer, RowRuling(*row))
        assert heading.endswith(f", {row[2]}**")
        assert consequences
        assert ("• " + locales.text(language, "do-death") in consequences) or row[2] < 10, row
        if language == "ru":
            assert not re.search("[a-z]{3}", " ".join(consequences)), row


@each_language
@each_rule_set
def test_every_topic_is_found_by_its_name_and_explained(language, rules):
    about = About(1, rules, language)
    as_line = "\n" + locales.text(language, "rules-as-line", line="").removesuffix("`")
    for topic in topics.topics(rules):
        title = locales.text(language, topic)
        cards = topics.explanation(Reader(), about, title).cards
        own = next(filter(wording.patterns("en").get, (f"{topic}.about", f"about-{topic}")), "about-not-automated")
        assert (title, locales.text(language, own)) in [(card.title, card.text.partition(as_line)[0]) for card in cards]


@each_translation
@each_rule_set
def test_help_is_in_the_readers_language(language, rules):
    view = HelpView(About(1, rules, "en"), True, True, "practise", "Ada", "Thug", "Kael")
    for chapter in CHAPTERS:
        page = text_of(help_page(Reader(language), view, chapter))
        assert page.startswith(locales.text(language, f"help-{chapter}.title"))
        assert page != text_of(help_page(Reader(), view, chapter))


@each_language
def test_an_entry_parsed_alone_is_the_same_as_in_its_file(language):
    alone = {
        name: FluentParser(with_spans=False).parse(locales._source(language, name)).body[0]
        for name in locales._entries(language)
    }
    for entry in wording.entries(language):
        name = ("-" if isinstance(entry, fluent.Term) else "") + entry.id.name
        assert alone[name].equals(entry, ignored_fields=["span", "comment"]), name


@pytest.mark.parametrize("time", ["2 godz.", "2 dni"])
def test_a_sentence_that_ends_in_an_abbreviation_has_one_full_stop(time):
    assert f"{time.removesuffix('.')}. Podejmij" in locales.text("pl", "step-rest-stopped", time=time)
