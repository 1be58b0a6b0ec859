"""Runs the examples in the docs: titled blocks are files; console blocks are commands with parts of their output."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

import swarm
from swarm.cli import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
RUNNABLE = [page for page in PAGES if re.search("^```(console|python)", page.read_text("utf-8"), re.MULTILINE)]


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for registry in (swarm.slave_kinds, swarm.voting_rules):
        monkeypatch.setattr(registry, "_classes", {})
    namespace = {}
    for language, title, body in BLOCK.findall(page.read_text("utf-8")):
        if title:
            Path(title).parent.mkdir(exist_ok=True)
            Path(title).write_text(body, "utf-8")
        elif language == "python":
            exec(body, namespace)
        elif language == "console":
            for example in body.split("$ swarm ")[1:]:
                command, *expected = example.splitlines()
                result = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
                assert result.exit_code == 0, result.output
                for line in expected:
                    assert " ".join(line.split()) in " ".join(result.stdout.split()), command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        text = (page.parent / (target or page.name)).read_text("utf-8", "replace")
        assert not anchor or anchor in [
            title.lower().replace(" ", "-") for title in re.findall("^#+ (.*)", text, re.MULTILINE)
        ]


def test_the_reference_names_every_slave_and_rule_with_its_options():
    reference = (ROOT / "docs" / "rosters.md").read_text("utf-8")
    for registry in (swarm.slave_kinds, swarm.voting_rules):
        for name in registry.names():
            assert f"| `{name}` |" in reference
            assert all(f"`{option}" in reference for option in registry.get(name).model_fields.keys() - {"rule"})
