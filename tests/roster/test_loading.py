import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import swarm
from swarm.errors import SwarmError
from swarm.roster.lookup import copy_shipped, shipped
from swarm.roster.shape import json_schema

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ("voters: [finance]\nvotng: majority", 2, "unknown key 'votng'. Did you mean 'voting'?"),
        ("voters: [finance]\nvoters: [politics]", 2, "the key 'voters' is repeated"),
        ("voters:\n  - finance\n  - econmics", 3, "Did you mean 'economics'?"),
        ("voters:\n  - extends: finance\n    wieght: 2", 3, "Did you mean 'weight'?"),
        ("voters:\n  - extends: finance\n    weight: -2", 3, "greater than 0"),
        ("voters:\n  - name: a\n    swarm:\n      - kind: negaton", 4, "Did you mean 'negation'?"),
        ("voters:\n  - extends: finance\n    add:\n      - {kind: layout, titel: 2}", 4, "Did you mean 'title'?"),
        ("voters:\n  - extends: finance\n    drop: [lerned]", 3, "Did you mean 'learned'?"),
        ("voters:\n  - extends: finance\n    lexicons: [sectors/enrgy]", 3, "Did you mean 'sectors/energy'?"),
        ("voters:\n  - extends: finance\n    theme: finanse", 3, "Did you mean 'finance'?"),
        ("voters:\n  - finance\n  - finance", 3, "two voters are named 'finance'"),
        ("voters: [finance]\nvoting:\n  rule: majorty", 3, "Did you mean 'majority'?"),
        ("voters: [finance]\nvoting: {rule: majority, quorum: 2}", 2, "can never be met"),
        ("voters: [finance\nvoting: x", 2, "not valid YAML"),
        ("voters: !!python/object/apply:os.getcwd []", 1, "at least 1 item"),
    ],
)
def test_a_mistake_in_a_roster_names_its_line(write, content, line, message):
    path = write("roster.yaml", content)
    with pytest.raises(SwarmError) as error:
        swarm.load_roster(path)
    assert str(error.value).startswith(f"{path}:{line}: ") and message in str(error.value)


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ("polarity:\n  positive: [calm]\n  negative: [storm,\n    Calm]", 4, "as 'positive' on line 2"),
        ("polarity:\n  postive: [calm]", 2, "Did you mean 'positive'?"),
        ("terms: [a]\npolarty: {}", 2, "Did you mean 'polarity'?"),
        ("polarity:\n  positive: [calm/ADJECTIVE]", 2, "can never match"),
        ("polarity:\n  positive: [calm ...]", 2, "can never match"),
        ("polarity:\n  positive: ['#calm']", 2, "can never match"),
        ("polarity:\n  positive: [calm*]", 2, "can never match"),
        ("polarity:\n  positive: ['']", 2, "can never match"),
        ("polarity:\n  positive: calm, still", 2, "can never match"),
        ("entities:\n  Ada: politican", 2, "Did you mean 'politician'?"),
        ("entities:\n  Ada: Bea\n  Bea: Ada", 3, "a cycle of entities"),
    ],
)
def test_a_mistake_in_a_lexicon_names_its_line(write, content, line, message):
    path = write("mine.yaml", content)
    with pytest.raises(SwarmError) as error:
        swarm.load_roster(write("roster.yaml", "voters: [{extends: reader, lexicons: [mine]}]"))
    assert str(error.value).startswith(f"{path}:{line}: ") and message in str(error.value)


def test_a_cycle_of_extends(write):
    write("a.yaml", "extends: b")
    write("b.yaml", "weight: 2\nextends: a")
    with pytest.raises(SwarmError, match=r"b\.yaml:2: a cycle of 'extends': a > b > a"):
        swarm.load_roster(write("roster.yaml", "voters: [a]"))


def test_a_file_beside_the_roster_wins_and_may_extend_its_namesake(write):
    write("finance.yaml", "extends: finance\nweight: 3")
    (voter,) = swarm.load_roster(write("roster.yaml", "voters: [finance]")).voters
    assert (voter.seat.name, voter.seat.theme, voter.seat.weight) == ("finance", "finance", 3)


def test_an_edit_to_a_copy_takes_effect_and_is_cited(tmp_path):
    copy_shipped(tmp_path)
    (tmp_path / "lexicons/finance/mine.yaml").write_text("polarity:\n  strongly negative:\n    - yawn")
    trace = swarm.explain("The company yawned.", tmp_path / "configs/rules.yaml")
    assert trace.verdict["polarity"] == "negative"
    assert "lexicons/finance/mine.yaml:3" in str(trace)
    with pytest.raises(SwarmError, match="exists already"):
        copy_shipped(tmp_path)


def test_every_shipped_lexicon_loads_and_a_saved_roster_is_the_same(write, tmp_path):
    roster = swarm.load_roster(
        write("roster.yaml", "voters: [politics, economics, {extends: finance, lexicons: [sectors/, outdated/]}]")
    )
    used = {file.path for voter in roster.voters + swarm.load_roster("moods").voters for file in voter.files()}
    assert used >= {path.resolve() for path in shipped("lexicons").rglob("*.yaml")}
    again = swarm.load_roster(roster.save(tmp_path / "copy"))
    assert [voter.describe() for voter in again.voters] == [voter.describe() for voter in roster.voters]
    assert all(file.path.is_relative_to(tmp_path / "copy") for voter in again.voters for file in voter.files())


def test_the_published_schema_is_current_and_fits_the_shipped_files(command):
    schema = json.loads((ROOT / "docs/roster.schema.json").read_text("utf-8"))
    assert schema["$defs"].keys() == json_schema()["$defs"].keys()
    assert schema == json.loads(command("schema").stdout), "run `make schema`"
    for path in [*shipped("agents").glob("*.yaml"), *shipped("configs").glob("*.yaml")]:
        jsonschema.validate(yaml.safe_load(path.read_text("utf-8")), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"voters": ["finance"], "voting": {"rule": "majority", "epsilon": 1}}, schema)


def test_the_shipped_weights_stay_small():
    assert sum(path.stat().st_size for path in (shipped("lexicons") / "weights").iterdir()) < 5_000_000


def test_two_files_of_one_folder_may_not_take_opposite_sides(write):
    write("mine/a.yaml", "polarity: {positive: [sell-off]}")
    write("mine/b.yaml", "polarity: {negative: [sell off]}")
    write("mine/._a.yaml", "left by another system")
    with pytest.raises(SwarmError, match=r"a\.yaml:1: 'sell off' is listed as 'positive' here .* of .*b\.yaml"):
        swarm.load_roster(write("roster.yaml", "voters: [{extends: reader, lexicons: [mine/]}]"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("voters: " + "[" * 200_000, "nest"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
            "aliases repeat more",
        ),
        ("voters: &all [*all]", "contains itself"),
    ],
    ids=["nesting", "aliases", "cycle"],
)
def test_limits_on_yaml(write, content, message):
    with pytest.raises(SwarmError, match=message):
        swarm.load_roster(write("roster.yaml", content))
