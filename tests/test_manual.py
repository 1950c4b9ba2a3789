"""The manual points only at what exists: its links, their anchors, and the source paths that it names."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCE_FOLDERS = ("bot", "cogs", "rules", "db", "tests", "docs", "deploy", ".ci")

_FOLDER = "|".join(map(re.escape, SOURCE_FOLDERS))
_PATH = re.compile(rf"(?<![\w./~-])(?:{_FOLDER})/[\w./<>*-]*")
_FILE_NAME = re.compile(r"[\w<>*-][\w/<>*-]*\.(?:py|toml|ftl|sql)")
_MODULE_RUN = re.compile(r"python -m ((?:bot|tests)[\w.]*)")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def tokens(text):
    blocks = MarkdownIt("commonmark").enable("table").parse(text)
    return [token for block in blocks for token in (block, *(block.children or ()))]


def anchors(text):
    """Return the anchors that GitHub makes of the headings."""
    found = tokens(text)
    headings = [found[place + 1].content for place, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(text):
    for token in tokens(text):
        if token.type in ("link_open", "image"):
            yield token.attrs.get("href") or token.attrs["src"]
        elif token.type.startswith("html_"):
            yield from re.findall(r'(?:src|href)="([^"]+)"', token.content)


def broken_links(page):
    broken = []
    for link in links(page.read_text(encoding="utf-8")):
        parts = urlsplit(link)
        if parts.scheme:
            continue
        target = page.parent / unquote(parts.path) if parts.path else page
        anchor = unquote(parts.fragment)
        if not target.exists() or (anchor and anchor not in anchors(target.read_text(encoding="utf-8"))):
            broken.append(link)
    return broken


def exists(path, anywhere=False):
    """A part in angle brackets stands for any name, as in `cogs/<feature>.py`."""
    pattern = re.sub(r"<[^>]*>", "*", path).rstrip("/")
    if any(ROOT.glob(pattern)):
        return True
    return anywhere and any(any((ROOT / folder).rglob(pattern)) for folder in SOURCE_FOLDERS)


def missing_paths(text):
    """A path from the top must be there, and a file that is named alone must be somewhere in the source."""
    missing = []
    for token in tokens(text):
        if token.type not in ("code_inline", "fence"):
            continue
        paths = _PATH.findall(token.content)
        missing += [path for path in paths if not exists(path.rstrip("."))]
        if not paths and _FILE_NAME.fullmatch(token.content) and not exists(token.content, anywhere=True):
            missing.append(token.content)
        for module in _MODULE_RUN.findall(token.content):
            path = module.replace(".", "/")
            if not (exists(f"{path}.py") or exists(f"{path}/__main__.py")):
                missing.append(module)
    return missing


@cache
def constants():
    files = [file for folder in ("bot", "cogs", "db", "rules") for file in (ROOT / folder).rglob("*.py")]
    return {name for file in files for name in re.findall(r"(?m)^([A-Z_]+)(?::| =)", file.read_text(encoding="utf-8"))}


@each_page
def test_every_link_and_anchor_resolves(page):
    assert broken_links(page) == []


@each_page
def test_every_source_path_exists(page):
    assert missing_paths(page.read_text(encoding="utf-8")) == []


@each_page
def test_python_examples_use_only_constants_that_exist(page):
    fences = [token.content for token in tokens(page.read_text(encoding="utf-8")) if token.info == "python"]
    used = set(re.findall(r"\b([A-Z][A-Z_]{2,})[.\[]", "\n".join(fences)))
    assert used - constants() == set()


def test_the_readme_links_to_every_page():
    linked = {ROOT / urlsplit(link).path for link in links(PAGES[0].read_text(encoding="utf-8"))}
    assert [page.name for page in PAGES[1:] if page not in linked] == []


@pytest.mark.parametrize("parent", ["bot", "bot/service", "rules", "rules/doombc"])
def test_the_map_of_folders_leaves_none_out(parent):
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    if f"| In `{parent}/` |" in page:
        listed = page.split(f"| In `{parent}/` |")[1].split("\n\n")[0]
        prefix = ""
    else:
        listed = page.split("| Folder |")[1].split("\n\n")[0]
        prefix = f"{parent}/"
    packages = {f"{prefix}{each.parent.name}/" for each in (ROOT / parent).glob("*/__init__.py")}
    assert packages == set(re.findall(rf"`({prefix}\w+/)`", listed)) - {f"{parent}/"}


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `klo` rules\n\n[a](#the-klo-rules) [b](page.md#gone) [c](gone.md) [d](https://example.org/#x)\n\n"
        '<img src="gone.png">\n',
        encoding="utf-8",
    )
    assert broken_links(page) == ["page.md#gone", "gone.md", "gone.png"]


def test_a_missing_path_is_noticed():
    text = "`cogs/<feature>.py` `rules/gone/` `test_manual.py` `gone.py`\n\n```\npython -m tests.gone\nbot/gone.py\n```"
    assert missing_paths(text) == ["rules/gone/", "gone.py", "bot/gone.py", "tests.gone"]
