import io
from pathlib import Path

import openpyxl
import pytest

import swarm
from swarm.errors import SwarmError
from swarm.slaves import Slave

FOREIGN = (Path(__file__).parents[1] / "data" / "foreign.txt").read_text("utf-8").splitlines()
ENGLISH = [
    "Volkswagen, Daimler, Siemens, Deutsche Bank rally",
    "BANCO SANTANDER, BBVA, TELEFONICA FALL",
    "Banco de Sabadell, Banco do Brasil slump",
    "Société Générale, Crédit Agricole, BNP Paribas",
    "Xi, Abe, Modi meet",
    "Mitsubishi UFJ, Sumitomo Mitsui Q3 EPS",
    "Kelmar Oyj buys Wärtsilä unit",
    "Belgium's richest man Ot Verne dies",
    "Shr 39 cts vs 35 cts Net 11.5 mln vs 10.4 mln Revs 111 mln",
    "$KLMR lol 🚀🚀",
    "Huawei (华为) posts record profit",
    "12345",
]


def test_other_languages_are_never_a_quiet_neutral():
    run = swarm.run(FOREIGN + ENGLISH)
    refused = run.verdicts.query("status == 'unsupported'")
    assert refused.row.tolist() == list(range(len(FOREIGN))) and refused.polarity.isna().all()
    assert "probably in 'de'" in run.summary()["unread"]["unsupported"]["reason"] and run.verify().ok


@pytest.mark.parametrize("fault", [lambda reading: 1 / 0, lambda reading: reading.report("term", "x", float("nan"))])
def test_a_failing_slave_costs_one_item(write, monkeypatch, fault):
    monkeypatch.setattr(swarm.slave_kinds, "_classes", {})

    @swarm.slave_kinds.register("brittle")
    class Brittle(Slave):
        def read(self, reading):
            if "fell" in reading.parse.lower:
                fault(reading)

    run = swarm.run(
        ["Sales rose.", "Sales fell.", " "], write("roster.yaml", "voters: [{extends: finance, add: [brittle]}]")
    )
    assert run.summary()["status"] == {"decided": 1, "error": 1, "empty": 1} and run.verify().ok
    assert "the slave 'brittle' failed with" in run.ballots.reason[1]


def test_a_header_alone_and_a_bad_row(write, command):
    assert "0 items" in command("run", write("none.csv", "id,text\n")).stdout
    shown = command("run", write("bad.csv", "id,text\na,Sales rose.\nb,Sales, too, fell.\n")).stdout
    assert "1 decided, 1 error" in shown and "bad.csv:3: this row has 4 fields" in shown


@pytest.mark.parametrize(
    "filler", ["The board met in the old hall on Monday. " * 4000, "word " * 20_000, "x" * 300_000]
)
def test_long_texts_are_read_to_the_end(filler):
    trace = swarm.explain(f"{filler} profit collapsed", "generalist")
    assert any(item.entry == "collapse" and item.start > len(filler) for item in trace.voters[0].evidence)


def test_copies_are_grouped_and_kept():
    body = "Kelmar said on Monday that it would close its plant by the river. " * 10
    stories = [
        ("UPDATE 1-Kelmar cuts 900 jobs", "2024-03-04T12:00:00Z", 1),
        ("Kelmar cuts 900 jobs", "2024-03-04T12:30:00+01:00", 1),
        ("Kelmar cuts 900 jobs - Daily Ledger", "2024-03-05", 1),
        ("KELMAR CUTS 900 JOBS.", None, 1),
        ("Kelmar adds 900 jobs", "2024-03-04", 4),
        ("Kelmar cuts 90 jobs", "2024-03-04", 5),
        ("Kelmar Third Quarter Results - Profit Falls", "2024-03-04", 6),
        ("Kelmar Third Quarter Results - Profit Rises", "2024-03-04", 7),
        ("Markets fall again", "2024-03-04", 8),
        ("Markets fall again", "2024-04-04", 9),
        (f"Plant to close\n\n{body}", "2024-03-04", 10),
        (f"Kelmar shuts plant\n\n{body}", "2024-03-05", 10),
        ("CORRECTED-UPDATE 2-Plant to close\n\nIt shuts in May.", "2024-03-05", 10),
        ("Market report\n\nShares rose.", "2024-03-04", 13),
        ("Market report\n\nShares fell.", "2024-03-05", 14),
        ("", None, 15),
        ("", None, 16),
        ("Factory output falls in March - Germany", None, 17),
        ("Factory output falls in March - France", None, 18),
        ("Agency rates Kelmar A+", None, 19),
        ("Agency rates Kelmar A-", None, 20),
        ("Kelmar Cuts 900 Jobs - Seeking Beta", "2024-03-05", 1),
        ("(Reuters) - Kelmar cuts 900 jobs - wire.com", "2024-03-05", 1),
    ]
    run = swarm.run([{"text": text, "date": date} for text, date, _ in stories])
    assert run.copies.story.tolist() == [story for _, _, story in stories]
    assert run.copies.new.tolist()[:5] == [False, True, False, False, True] and run.summary()["copies"] == 7
    assert run.revote("majority").copies.equals(run.copies)


def test_a_run_can_be_limited():
    news = [
        {"text": f"{word} number {day}", "date": f"2024-03-{day:02}"}
        for day in range(1, 21)
        for word in ("Tariffs", "Rates")
    ]
    assert swarm.run(news, since="2024-03-19", keywords=["tariff", "oil"]).verdicts.id.tolist() == ["36", "38"]
    assert len(swarm.run(news, until="2024-02").verdicts) == 0
    one, again, other = (swarm.run(news, sample=5, seed=seed).verdicts.id.astype(int).tolist() for seed in (1, 1, 2))
    assert sorted(one) == one == again != other and len(one) == 5
    with pytest.raises(SwarmError, match="no date"):
        swarm.run(news, since="yesterday")


def test_excel_exports_keep_text_as_text(tmp_path):
    texts = ["=1+1", "Sales \x1b[31mrose _x000D_", "007"]
    run = swarm.run(texts)
    run.export("documents", tmp_path / "documents.xlsx")
    cells = [row[2] for row in openpyxl.load_workbook(io.BytesIO((tmp_path / "documents.xlsx").read_bytes())).active][
        1:
    ]
    assert [cell.data_type for cell in cells] == ["s"] * 3
    assert swarm.run(tmp_path / "documents.xlsx").documents.text.tolist() == texts
    with pytest.raises(SwarmError, match="32,767"):
        swarm.run("word " * 7000).export("documents", tmp_path / "long.xlsx")
    assert not (tmp_path / "long.xlsx").exists()


def test_no_result_depends_on_the_zone_or_the_locale(write, command):
    news = write("news.csv", "text,date\nCafé sales rose,4 March 2024 23:30 EST\nSales fell,1709595000\n")
    tables = []
    for name, place in (("a", {"TZ": "EST5EDT", "LC_ALL": "C", "PYTHONUTF8": "0"}), ("b", {"TZ": "XYZ-14"})):
        command("run", news, "--out", name, **place)
        tables.append(command("export", name, "documents", "--json", **place).stdout)
    assert (
        tables[0] == tables[1] and "2024-03-04T23:30:00-05:00" in tables[0] and "2024-03-04T23:30:00+00:00" in tables[0]
    )
