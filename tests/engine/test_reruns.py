"""A run after a lexicon edit takes over what the edit cannot change, and gives the tables of a fresh run."""

import csv
import random
import shutil
from pathlib import Path

import pytest

import swarm
from swarm.engine import batching
from swarm.engine.agents import VoterAgent

with (Path(__file__).parents[1] / "data" / "cases.csv").open(encoding="utf-8") as file:
    NEWS = [{"text": case["text"], "target": case["target"]} for case in csv.DictReader(file)][::4]
NEWS += [{"text": ""}, {"text": "Zorvex wobbles as its gizmos sell."}, {"text": "Zorvex is wobbling.", "target": "ZX"}]
MINE = """
    theme: finance
    polarity:
      negative: [wobble, grumble]
      positive: [sell, rise ... <number>]
    entities: {Zorvex: subject}
"""
ROSTER = """
    voters:
      - {name: one, extends: reader, lexicons: [mine]}
      - {name: two, extends: reader, lexicons: [mine], standpoint: {gizmos: 1}}
"""


@pytest.fixture
def run(write, tmp_path, monkeypatch, private_cache):
    """Gives a run, and the number of items that it read."""
    shutil.rmtree(private_cache / "runs", ignore_errors=True)
    monkeypatch.setattr(batching, "BATCH_DOCUMENTS", 40)
    votes, vote = [], VoterAgent.vote
    monkeypatch.setattr(VoterAgent, "vote", lambda self, item: votes.append(item.parse) or vote(self, item))

    def run(mine=MINE, roster=ROSTER, news=NEWS, **options):
        write("mine.yaml", mine)
        votes.clear()
        return swarm.run(news, write("roster.yaml", roster), entities=True, **options), len(set(map(id, votes)))

    return run


def assert_as_fresh(run, *arguments, **options):
    (again, read), (fresh, _) = run(*arguments, **options), run(*arguments, **options, cache=False)
    assert again.folder.manifest.hashes == fresh.folder.manifest.hashes
    return read


@pytest.mark.parametrize(
    ("old", "new", "read"),
    [
        ("grumble", "mumble", 1),  # the empty item is never taken over
        ("wobble, ", "", 3),
        ("wobble, ", "\n\n        wobble,\n        ", 1),
        ("theme: finance", "# All lines move.\n    theme: finance", 1),
        ("grumble", "gizmos", len(NEWS)),  # a topic
        ("subject", "{is: subject, aliases: [ZX]}", len(NEWS)),
        ("theme: finance", "theme: finance\n    units: {12: [gizmos]}", len(NEWS)),
    ],
)
def test_only_what_an_edit_can_change_is_read_again(run, old, new, read):
    _kept = run()
    assert assert_as_fresh(run, MINE.replace(old, new)) == read


def test_random_edits(run):
    draw = random.Random(0)
    words = sorted({word for item in NEWS[:-3] for word in item["text"].split() if word.isalpha()})
    places = ["polarity: {negative: [%s]}", "directions: {up: [%s]}", "negators: {-1: [%s]}", "terms: [%s]"]
    lines = {place: [] for place in places}
    kept = [run("theme: finance")]
    for _ in range(6):
        for entries in draw.sample(list(lines.values()), 2):
            entries[draw.randint(0, 1) : 1] = [" ... ".join(draw.sample(words, draw.choice([1, 1, 2]))) for _ in "abc"]
        mine = "\n".join(["theme: finance", *(place % ",\n  ".join(entries) for place, entries in lines.items())])
        again, read = run(mine)
        assert 1 < read < len(NEWS)
        assert again.folder.manifest.hashes == run(mine, cache=False)[0].folder.manifest.hashes
        kept.append(again)


def test_other_changes_are_not_missed(run):
    _kept = run()
    assert assert_as_fresh(run, MINE, ROSTER + "    voting: unanimity") == 1
    _kept = run()
    assert assert_as_fresh(run, news=[{"text": "Sales fell."}, *NEWS[1:], {"text": "More."}]) == 3
    assert assert_as_fresh(run, MINE, ROSTER.replace("name: one", "name: one, drop: [negation]")) == len(NEWS)


@pytest.mark.parametrize("damaged", ["ballots/part-00000.parquet", "roster/**/mine.yaml", "manifest.json"])
def test_nothing_is_taken_from_a_damaged_run(run, damaged):
    earlier, _ = run()
    (path,) = earlier.path.glob(damaged)
    path.write_bytes(path.read_bytes() + b" ")
    assert assert_as_fresh(run) >= 40


@pytest.mark.parametrize("order", [1, -1])
def test_voters_who_begin_or_cease_to_share_their_evidence(run, write, order):
    write("more.yaml", "polarity: {negative: [mumble]}")
    first, second = [ROSTER, ROSTER.replace("[mine], standpoint", "[mine, more], standpoint")][::order]
    _kept = run(MINE, first)
    assert assert_as_fresh(run, MINE, second) == len(NEWS)
