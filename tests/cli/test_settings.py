import logging
import sys

import pytest

from bot.cli import terminal
from bot.cli.logs import Redacting
from bot.cli.terminal import Failure, language_in
from bot.settings import Settings, clean_token


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_dotenv_is_read_as_editors_save_it(tmp_path, encoding):
    dotenv = tmp_path / ".env"
    dotenv.write_bytes('DISCORD_TOKEN = "abc.def"\r\nWOUNDKEEPER_RATE_LIMIT=7 \r\n'.encode(encoding))
    settings = Settings({}, dotenv)
    assert (settings.token, settings.rate_limit) == ("abc.def", 7)


def test_dotenv_in_another_encoding_is_refused_with_the_cure(tmp_path):
    dotenv = tmp_path / ".env"
    dotenv.write_text("DISCORD_TOKEN=abc.def", encoding="utf-16")
    with pytest.raises(Failure, match="UTF-8"):
        Settings({}, dotenv)


def test_the_environment_wins_over_dotenv_unless_it_is_empty(tmp_path):
    dotenv = tmp_path / ".env"
    dotenv.write_text("DISCORD_TOKEN=filed\nWOUNDKEEPER_RATE_LIMIT=7")
    settings = Settings({"DISCORD_TOKEN": " ", "WOUNDKEEPER_RATE_LIMIT": "0"}, dotenv)
    assert (settings.token, settings.rate_limit) == ("filed", 0)


def test_defaults(tmp_path):
    settings = Settings({}, tmp_path / ".env")
    assert (settings.token, settings.api_base, settings.rate_limit) == (None, None, 120)
    assert settings.database.parts[-2:] == ("woundkeeper", "woundkeeper.db")


def test_an_api_base_may_end_in_a_slash(tmp_path):
    settings = Settings({"WOUNDKEEPER_API_BASE": "http://127.0.0.1:8080/api/v10/"}, tmp_path / ".env")
    assert settings.api_base == "http://127.0.0.1:8080/api/v10"


@pytest.mark.parametrize(
    ("variable", "setting", "value"),
    [
        *[("WOUNDKEEPER_RATE_LIMIT", "rate_limit", bad) for bad in ("-1", "1.5", "many", "²", "9" * 5000)],
        *[("WOUNDKEEPER_API_BASE", "api_base", bad) for bad in ("proxy:80", "ftp://a", "http://", "http://a:b")],
        ("WOUNDKEEPER_DB", "database", "."),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_value_names_its_variable(tmp_path, variable, setting, value):
    with pytest.raises(Failure, match=variable) as failure:
        getattr(Settings({variable: value}, tmp_path / ".env"), setting)
    assert failure.value.exit_code == terminal.NEEDS_MENDING


@pytest.mark.parametrize("typed", ["a.b-c", " a.b-c\r\n", '"a.b-c"', "Bot a.b-c"])
def test_a_token_as_people_paste_it(typed):
    assert clean_token(typed) == "a.b-c"


@pytest.mark.parametrize("typed", ['""', "secret part", "secret\npart", "secretż"])
def test_a_malformed_token_is_refused_without_being_shown(typed):
    with pytest.raises(Failure) as failure:
        clean_token(typed)
    assert "secret" not in failure.value.message


@pytest.mark.parametrize(
    ("environment", "system", "language"),
    [
        ({"LANG": "pl_PL.UTF-8"}, None, "pl"),
        ({"LC_ALL": "ru_RU.UTF-8", "LANG": "pl_PL.UTF-8"}, None, "ru"),
        ({"LC_ALL": "C", "LANG": "pl_PL.UTF-8"}, None, "en"),
        ({"LANGUAGE": "uk:ru:en"}, None, "ru"),
        ({"LANG": "de_DE"}, None, "en"),
        ({}, "Polish_Poland", "pl"),
        ({}, None, "en"),
    ],
)
def test_the_language_is_the_systems(environment, system, language):
    assert language_in(environment, system) == language


@pytest.mark.parametrize(
    "leak",
    [
        "Authorization: Bot SECRET.of.bot",
        "url='https://discord.com/api/v10/interactions/123/aW50ZXJhSECRET-_/callback?with_response=1'",
        "POST https://discord.com/api/v10/webhooks/123/aW50ZXJhSECRET",
        "{'id': '1', 'token': 'aW50ZXJhSECRET'}",
        '{"token":"aW50ZXJhSECRET"}',
    ],
)
def test_the_log_hides_tokens_in_messages_and_tracebacks(leak):
    try:
        raise OSError(leak)
    except OSError:
        record = logging.LogRecord("bot", logging.ERROR, "", 0, "failed: %s", (leak,), sys.exc_info())
    written = Redacting("SECRET.of.bot").format(record)
    assert "SECRET" not in written
    assert written.count("[token]") == 2
