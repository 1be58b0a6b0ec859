import json
import shutil
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import swarm
from swarm.engine import batching
from swarm.errors import SwarmError
from swarm.store.manifest import sha256


@pytest.fixture
def copy(sample_run, tmp_path):
    return shutil.copytree(sample_run.path, tmp_path / "moved")


def edit_manifest(folder, change):
    manifest = json.loads((folder / "manifest.json").read_text())
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))


def test_the_fixed_columns_and_spans(sample_run):
    fixed = {
        "documents": "row id text date target title",
        "evidence": "row id voter slave start end entry value frame role modifies",
        "ballots": "row id voter polarity score confidence weight reason",
        "verdicts": "row id polarity score status",
    }
    for table, columns in fixed.items():
        assert set(columns.split()) <= set(pd.read_parquet(sample_run.path / table).columns)
    evidence = sample_run.evidence.merge(sample_run.documents, on="row").query("role == 'direction' and row == 0")
    assert {item.text[int(item.start) : int(item.end)] for item in evidence.itertuples()} == {
        "narrows",
        "narrowed",
        "fall",
    }


def test_each_source_is_a_line_of_the_snapshot_that_holds_the_entry(sample_run):
    cited = sample_run.evidence.dropna(subset="source").query("role not in ('entity', 'theme')")
    files = {
        name: (sample_run.path / "roster" / name).read_text("utf-8").split("\n")
        for name in set(cited.source.str.split(":").str[0])
    }
    assert len(files) > 5
    for entry, source in set(zip(cited.entry, cited.source, strict=True)):
        name, line = source.split(":")
        assert entry in files[name][int(line) - 1]


def test_a_moved_run_verifies_and_explains(copy, sample_run):
    assert swarm.Run(copy).verify().ok
    assert str(swarm.Run(copy).explain("jobless")) == str(sample_run.explain("jobless"))


@pytest.mark.parametrize(
    ("table", "column", "change", "problem"),
    [
        ("evidence", "value", lambda v: v and -v, "ballot of finance"),
        ("ballots", "score", lambda v: v and v / 2, "ballot of finance: score"),
        ("verdicts", "polarity", lambda v: "positive", "verdict: polarity"),
        ("verdicts", "status", lambda v: "empty", "verdict"),
        ("entities", "polarity", lambda v: "positive", "entity: polarity"),
        ("verdicts", "row", lambda v: 0, "rows are missing"),
    ],
)
def test_tampering_is_found_by_arithmetic_even_with_mended_hashes(copy, table, column, change, problem):
    name = f"{table}/part-00000.parquet"
    part = pq.read_table(copy / name)
    changed = pa.array(map(change, part[column].to_pylist()), part[column].type)
    pq.write_table(part.set_column(part.column_names.index(column), column, changed), copy / name)
    edit_manifest(copy, lambda manifest: manifest["hashes"].update({name: sha256(copy / name)}))
    assert any(problem in found for found in swarm.Run(copy).verify().problems)


@pytest.mark.parametrize("name", ["documents/part-00000.parquet", "roster/lexicons/general/grammar.yaml"])
def test_any_changed_file_is_found_and_not_voted_again(copy, name):
    (copy / name).write_bytes(b"changed")
    assert swarm.Run(copy).verify().problems == [f"{name} has changed since the run"]
    with pytest.raises(SwarmError, match="has changed"):
        swarm.Run(copy).revote("majority")


def test_a_revote_equals_a_fresh_run_under_that_rule(sample_run, write):
    roster = write(
        "roster.yaml",
        "voters: [{extends: finance, weight: 2}, politics, economics]\nvoting: {rule: unanimity, quorum: 2}",
    )
    fresh = swarm.run(sample_run.documents[["id", "text", "target"]], roster, entities=True)
    again = sample_run.revote("unanimity", quorum=2)
    assert again.verdicts.equals(fresh.verdicts) and again.entities.equals(fresh.entities)
    assert not again.verdicts.equals(sample_run.verdicts)
    assert again.verify().ok


def test_a_run_is_never_overwritten(copy):
    with pytest.raises(SwarmError, match="never overwritten"):
        swarm.run("Sales rose.", out=copy)
    assert swarm.Run(copy).verify().ok


def test_a_broken_run_does_not_pass_for_a_finished_one(write, tmp_path, monkeypatch):
    monkeypatch.setattr(batching, "BATCH_DOCUMENTS", 1)
    with pytest.raises(SwarmError, match="different orders"):
        swarm.run(
            write("a.csv", "text,date\nOne,25/1/2020\nTwo,26/1/2020\nThree,1/25/2020"), out=tmp_path / "run", workers=1
        )
    with pytest.raises(SwarmError, match="did not finish"):
        swarm.Run(tmp_path / "run")


def test_a_newer_format_is_refused_by_name(copy):
    edit_manifest(copy, lambda manifest: manifest.update(format=99))
    with pytest.raises(SwarmError, match="format 99"):
        swarm.Run(copy)


def test_repeated_ids_stay_apart():
    run = swarm.run([{"id": "a", "text": "Profit rose."}, {"id": "a", "text": "Profit fell."}])
    with pytest.raises(SwarmError, match="rows 0, 1"):
        run.explain("a")
    assert run.explain("a", row=1).verdict["polarity"] == "negative"


@pytest.mark.parametrize(
    ("name", "read"),
    [("v.csv", pd.read_csv), ("v.parquet", pd.read_parquet), ("v.jsonl", lambda path: pd.read_json(path, lines=True))],
)
def test_exports(sample_run, tmp_path, name, read):
    sample_run.export("verdicts", tmp_path / name)
    pd.testing.assert_frame_equal(read(tmp_path / name), sample_run.verdicts)
    with pytest.raises(SwarmError, match="never overwritten"):
        sample_run.export("ballots", tmp_path / name)


def test_columns_that_come_late_are_kept_and_formulas_stay_text(tmp_path, monkeypatch):
    monkeypatch.setattr(batching, "BATCH_DOCUMENTS", 1)
    swarm.run([{"text": "=1+1"}, {"text": "x", "desk": "-5"}]).export("documents", tmp_path / "d.csv")
    assert (tmp_path / "d.csv").read_text().split() == ["row,id,text,date,target,desk", "0,0,'=1+1,,,", "1,1,x,,,-5"]


def test_a_run_and_a_fitted_roster_in_format_1_still_work():
    stored = swarm.Run(Path(__file__).parents[1] / "data" / "format-1")
    assert stored.verify().ok
    assert "Verdict: positive" in str(stored.explain(row=0))
    again = swarm.run(stored.documents[["id", "text", "target"]], stored.path / "roster")
    pd.testing.assert_frame_equal(again.verdicts, stored.verdicts)


def test_a_term_is_given_with_its_line_in_the_weights_although_that_is_not_stored(sample_run):
    terms = sample_run.evidence.query("role == 'term'")
    lines = {
        file: (sample_run.folder.path / "roster" / file).read_text("utf-8").split("\n")
        for file in {source.partition(":")[0] for source in terms.source}
    }
    for entry, source in zip(terms.entry, terms.source, strict=True):
        file, line = source.split(":")
        assert lines[file][int(line) - 1].startswith(f"{entry}\t")
    assert len(lines) == 3 and set(lines) <= set(sample_run.folder.stored("evidence", 0)["source"].to_pylist())
    for trace in (sample_run.explain(row=0), swarm.explain(sample_run.documents.text[0])):
        sources = [item.source for voter in trace.voters for item in voter.evidence if item.role == "term"]
        assert sources == terms.query("row == 0").source.tolist()
