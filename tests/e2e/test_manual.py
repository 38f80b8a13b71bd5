"""The manual's links lead somewhere, its scripts can be run, and the README leads to every page."""
import os
import re

import pytest

from programs import ROOT

README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/*.md"))
PAGES = [README, *MANUAL, *sorted(ROOT.glob("assets/*/README.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", text) if "://" not in link]


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", prose(page), flags=re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    listed = {ROOT / link.partition("#")[0] for link in links(README)}
    assert [page.name for page in MANUAL if page not in listed] == []


def test_the_scripts_that_pages_name_can_be_run():
    named = {script for page in PAGES for script in re.findall(
        r"tests/(?:bench|gallery)/\w+\.py", page.read_text(encoding="utf-8"))}
    assert named
    for script in named:
        assert os.access(ROOT / script, os.X_OK), script
        assert (ROOT / script).read_bytes().startswith(b"#!"), script
