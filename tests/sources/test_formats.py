# ruff: noqa: E501 (the samples are easier to read in whole lines)
import functools
import gzip
import http.server
import io
import json
import threading
import zipfile

import docx
import openpyxl
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from swarm.errors import SwarmError
from swarm.sources import Columns, Inputs
from swarm.sources.formats import READERS

TABLE = pd.DataFrame(
    {
        "id": ["007", "NA"],
        "Headline": ["Café’s profit rose", "=Orvane slumps"],
        "Body": ['It earned £3m; "a record".\nNext line.', "Sales fell."],
        "Published": ["2024-03-04T09:30:00-05:00", "2024-03-05"],
    }
)
CLEAN = [(row.id, f"{row.Headline}\n\n{row.Body}", row.Published) for row in TABLE.itertuples()]
STORY = "Kelmar cuts jobs\n\nKelmar will close a plant.\n\nSales fell & costs rose."
BODY = "<p>Kelmar will close\n      a <b>plant</b>.</p><p>Sales fell &amp; costs rose.</p>"
RSS = f"""<rss version="2.0"><channel><title>Wire</title><item><guid>a1</guid><title>Kelmar cuts jobs</title>
<pubDate>Mon, 04 Mar 2024 09:30:00 +0100</pubDate><description><![CDATA[{BODY}]]></description></item></channel></rss>"""
WHEN = "2024-03-04T09:30:00+01:00"
WIRES = {
    "rss": RSS,
    "atom": f"""<feed xmlns="http://www.w3.org/2005/Atom"><entry><id>a1</id><title>Kelmar cuts jobs</title>
        <updated>{WHEN}</updated><summary>Short.</summary><content type="html"><![CDATA[{BODY}]]></content></entry></feed>""",
    "newsml 1.2": f"""<NewsML><NewsItem><PublicIdentifier>a1</PublicIdentifier><HeadLine>Kelmar cuts jobs</HeadLine>
        <FirstCreated>20240304T093000+0100</FirstCreated><DataContent><nitf><body>{BODY}</body></nitf></DataContent>
        <DataContent><p>A caption</p></DataContent></NewsItem></NewsML>""",
    "newsml g2": f"""<newsItem xmlns="http://iptc.org/std/nar/2006-10-01/" guid="a1"><versionCreated>{WHEN}</versionCreated>
        <headline>Kelmar cuts jobs</headline><inlineXML><html xmlns="http://www.w3.org/1999/xhtml">
        <head><title>Again</title></head><body>{BODY}</body></html></inlineXML></newsItem>""",
    "rcv1": f"""<?xml version="1.0" encoding="iso-8859-1" ?><newsitem itemid="a1" date="{WHEN}">
        <title>UK: Kelmar cuts jobs.</title><headline>Kelmar cuts jobs</headline><text>{BODY}</text></newsitem>""",
    "factiva": f"""<PPSResponse><ppsarticle xmlns="urn:x"><accessionNo>a1</accessionNo>
        <headline><paragraph><hlt>Kelmar</hlt> cuts jobs</paragraph></headline>
        <publicationDate><dateTime>{WHEN}</dateTime></publicationDate>
        <leadParagraph><paragraph>Kelmar will close a plant.</paragraph></leadParagraph>
        <tailParagraphs><paragraph>Sales fell &amp; costs rose.</paragraph></tailParagraphs></ppsarticle></PPSResponse>""",
}
LEXISNEXIS = """
                 {0} of 2 DOCUMENTS

                    Daily Ledger

                 March 4, 2024 Monday
                     Edition 1

Kelmar cuts
jobs

BYLINE: A Reporter

LENGTH: 10 words

Kelmar will close a plant.

Sales fell & costs rose.

LOAD-DATE: March 9, 2024

               Copyright 2024 Daily Ledger
"""


def read(source, **columns):
    return [(item.id, item.text, item.date) for item in Inputs(source, Columns(**columns))]


def workbook(**sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet for cell in row if cell.data_type == "f"):
            cell.data_type = "s"
    book.save(content)
    return content.getvalue()


ROWS = [list(TABLE.columns), *TABLE.to_numpy().tolist()]
SAVED = {
    "a.csv": TABLE.to_csv(index=False).encode(),
    "excel.csv": ("Headlines\r\n\r\n" + TABLE.to_csv(index=False, sep=";", lineterminator="\r\n") + ";;;\r\n").encode(
        "cp1252"
    ),
    "marked.CSV": TABLE.to_csv(index=False).encode("utf-8-sig"),
    "unicode.txt": TABLE.to_csv(index=False, sep="\t").encode("utf-16"),
    "big-endian.tsv": ("\ufeff" + TABLE.to_csv(index=False, sep="\t")).encode("utf-16-be"),
    "a.csv.gz": gzip.compress(TABLE.to_csv(index=False).encode()),
    "a.xlsx": workbook(notes=[["Made on Monday"]], news=[["Our news"], [], *ROWS, []]),
    "a.parquet": TABLE.to_parquet(),
    "list.json": TABLE.to_json(orient="records", indent=1).encode(),
    "columns.json": TABLE.to_json().encode(),
    "answer.json": json.dumps({"message": "ok", "data": {"articles": TABLE.to_dict("records")}}).encode(),
    "lines.json": TABLE.to_json(orient="records", lines=True).encode(),
    "a.jsonl.gz": gzip.compress(TABLE.to_json(orient="records", lines=True, force_ascii=False).encode()),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_table_reads_alike_however_it_was_saved(write, name):
    assert read(write(name, SAVED[name])) == CLEAN


def test_an_encoding_shows_late_in_a_file_and_a_stray_byte_costs_one_item(write):
    plain = b"text\n" + b"Sales rose.\n" * 200_000
    assert read(write("late.csv", plain + "£3m\n".encode("cp1252")))[-1][1] == "£3m"
    items = list(Inputs(write("mixed.csv", "text\n£3m\n".encode() + b"\xa34m\nfine\n")))
    assert [bool(item.problem) for item in items] == [False, True, False] and "--encoding" in items[1].problem


def test_excel_cells_and_sheets(write):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["id", "text", "date"])
    book.active.append([7, "Sales rose.", pd.Timestamp("2024-03-04").to_pydatetime()])
    book.active["A2"].number_format = "000"
    book.save(content)
    assert read(write("cells.xlsx", content.getvalue())) == [("007", "Sales rose.", "2024-03-04")]
    two = write("two.xlsx", workbook(raw=ROWS, kept=ROWS[:2]))
    with pytest.raises(SwarmError, match=r"raw and kept.*--sheet"):
        read(two)
    assert read(two, sheet="Kept") == CLEAN[:1]


@pytest.mark.parametrize("kind", WIRES)
def test_wires(write, kind):
    assert read(write("story.xml", WIRES[kind])) == [("a1", STORY, WHEN)]


def test_lexisnexis_and_nexis_uni(write, tmp_path):
    export = "Download Request: 1-2\n" + LEXISNEXIS.format(1) + LEXISNEXIS.format(2)
    word = docx.Document()
    head, *body = STORY.split("\n\n")
    story = [
        head,
        "Daily Ledger",
        "March 4, 2024 Monday",
        "Length: 10 words",
        "Body",
        *body,
        "Load-Date: March 9, 2024",
    ]
    for line in ["Job Number: 1", "Documents (2)", f"1. {head}", *[*story, "\nEnd of Document"] * 2]:
        word.add_paragraph(line)
    word.save(tmp_path / "export.docx")
    for path in (write("export.TXT", export.replace("\n", "\r\n").encode()), tmp_path / "export.docx"):
        assert read(path) == [(row, STORY, "2024-03-04") for row in "01"]
        assert next(iter(Inputs(path))).extra["source"] == "Daily Ledger"


def test_a_saved_page_gives_its_article(write, tmp_path):
    page = f"""<html><head><meta charset="utf-8"><title>Kelmar cuts jobs | Daily Ledger</title>
    <meta property="article:published_time" content="2024-03-04"></head><body><header><a href="/">Daily Ledger</a></header>
    <nav><a href="/a">Winners</a></nav><article><h1>Kelmar cuts jobs</h1>{BODY}</article><aside>Great offers</aside>
    <script>track()</script><footer>Subscribe and profit</footer></body></html>"""
    write("pages/story.html", page)
    write("pages/story_files/advert.html", "<p>Buy now</p>")
    assert read(tmp_path / "pages") == [("story", STORY, "2024-03-04")]


def test_factiva_as_html(write):
    fields = {"HD": "Kelmar cuts jobs", "PD": "4 March 2024", "LP": BODY, "AN": "Document a1"}
    rows = "".join(
        f'<tr><td class="index"><b>{code}</b>&nbsp;</td><td>{cell}</td></tr>' for code, cell in fields.items()
    )
    assert (
        read(write("export.html", f"<html><body>{f'<table>{rows}</table>' * 2}</body></html>"))
        == [("a1", STORY, "2024-03-04")] * 2
    )


def test_a_feed_by_its_address(write, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    write("feed", RSS)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        home = f"http://127.0.0.1:{site.server_port}"
        assert read(f"{home}/feed?key=secret") == [("a1", STORY, WHEN)]
        assert Inputs(f"{home}/feed?key=secret").files[0].short_name == f"{home}/feed"
        with pytest.raises(SwarmError, match="/lost could not be fetched"):
            read(f"{home}/lost?key=secret")
        site.shutdown()


def test_one_bad_row_or_file_is_one_item(write, tmp_path):
    table = 'id,text,label\na,Fine,x\nb,Too, many,x\nc,"Open quote,x\nd,"Two\nlines",x\ne,"Said" he,x\nf,Last,x\n'
    items = list(Inputs(write("a.csv", table)))
    assert [(item.id, (item.problem or "")[:8]) for item in items] == [
        ("a", ""), ("b", "a.csv:3:"), ("c", "a.csv:4:"), ("d", ""), ("e", "a.csv:7:"), ("f", ""),
    ]  # fmt: skip
    assert items[1].extra == {"input_row_text": "b,Too, many,x"}
    lines = write("a.jsonl", '{"text": "One"}\n{"text": \n[1]\n{"text": "Four"}')
    write("folder/a.xml", WIRES["rcv1"])
    write("folder/b.xml", WIRES["rcv1"][:-30])
    assert [bool(item.problem) for item in Inputs([lines, tmp_path / "folder"])] == [
        False,
        True,
        True,
        False,
        False,
        True,
    ]


def bomb():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(70 * 2**20))
    return content.getvalue()


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv.gz", lambda: gzip.compress(b"text\n" + b"a\n" * 35 * 2**20), "100 times its size"),
        ("a.csv.gz", lambda: SAVED["a.csv.gz"][:-12], "damaged"),
        ("a.xlsx", bomb, "100 times its size"),
        ("a.json", lambda: b"[" * 200_000 + b"]" * 200_000, "nested more than 100"),
        ("a.json", lambda: b'{"text":' * 150 + b"1" + b"}" * 150, "nested more than 100"),
        ("a.xml", lambda: b"<NewsML>" + b"<a>" * 9000 + b"</a>" * 9000 + b"</NewsML>", "past a limit"),
        (
            "a.xml",
            lambda: f'<!DOCTYPE x [<!ENTITY e0 "ha">{LAUGHS}]><newsitem><text>&e9;</text></newsitem>',
            "past a limit",
        ),
        ("a.xml", lambda: "<invoice/>", "unknown kind, <invoice>"),
    ],
)
def test_refusals(write, name, content, message):
    with pytest.raises(SwarmError, match=message):
        read(write(name, content()))


@pytest.mark.parametrize("kind", ["rcv1", "rss"])
def test_outside_entities_stay_outside(write, kind):
    secret = write("secret.txt", "PASSWORD")
    declaration = f'<!DOCTYPE x [\n<!ENTITY s SYSTEM "{secret.as_uri()}">\n]>'
    content = declaration + WIRES[kind].partition("?>")[2 * (kind == "rcv1")].replace("cuts jobs<", "cuts &s; jobs<")
    ((_, text, _),) = read(write("a.xml", content))
    assert "PASSWORD" not in text and "plant" in text


SHARES_A_FOLDER = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
SAMPLES = [
    *SAVED.items(),
    *(("a.xml", wire.encode()) for wire in WIRES.values()),
    ("a.txt", LEXISNEXIS.format(1).encode()),
]


@settings(SHARES_A_FOLDER, max_examples=400)
@given(
    st.sampled_from(SAMPLES),
    st.floats(0, 1),
    st.integers(0, 60),
    st.binary(max_size=8),
    st.none() | st.sampled_from(list(READERS)),
)
def test_a_damaged_file_gives_items_or_a_message(write, sample, place, cut, noise, suffix):
    name, content = sample
    at = int(place * len(content))
    try:
        items = read(write(f"a{suffix}" if suffix else name, content[:at] + noise + content[at + cut :]))
    except SwarmError as error:
        assert "/a." in str(error) or name in str(error)
    else:
        assert all(item_id.encode() and isinstance(text.encode(), bytes) for item_id, text, _ in items)


@SHARES_A_FOLDER
@given(
    st.lists(
        st.text(st.characters(categories=["L", "N", "P", "S"]) | st.sampled_from(' "\n,;'), min_size=1).filter(
            str.strip
        ),
        min_size=1,
        max_size=4,
    )
)
def test_any_texts_come_back_from_each_format(write, texts):
    table = pd.DataFrame({"id": [f"n{row}" for row in range(len(texts))], "text": [f"x{text}" for text in texts]})
    saved = {"csv": table.to_csv(index=False).encode(), "json": table.to_json().encode(), "parquet": table.to_parquet()}
    for suffix, content in saved.items():
        assert [text for _, text, _ in read(write(f"a.{suffix}", content))] == table.text.tolist()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "News, March 2020\nid,text\n1,Profit rose\n2,Sales fell"),
        ("a.csv", "Query,tariffs\nId,Headline\n1,Profit rose\n2,Sales fell"),
        ("a.csv", "id,title,maintext\n1,,Profit rose\n2,,Sales fell"),
        ("a.xlsx", workbook(news=[["Title", "Our corpus"], [], ["id", "text"], [1, "Profit rose"], [2, "Sales fell"]])),
        ("a.txt", "id,text\n1,Profit rose\n2,Sales fell"),
        ("a.txt", 'My export\n"id"\t"text"\n1\t"Profit rose"\n2\t"Sales fell"'),
        ("a.json", '{"columns": ["id", "text"], "data": [[1, "Profit rose"], [2, "Sales fell"]]}'),
        ("a.json", '[{"id": 1, "text": ["Profit rose"]}, {"id": 2, "headline": {"main": "Sales fell"}}]'),
    ],
    ids=range(8),
)
def test_more_ways_to_save_two_stories(write, name, content):
    assert read(write(name, content)) == [("1", "Profit rose", None), ("2", "Sales fell", None)]


def test_a_story_that_mentions_column_names_is_no_table(write):
    assert len(read(write("a.txt", "News, as ever, was bad.\nSales, too, fell."))) == 1


@pytest.mark.parametrize("table", ["Headline,Body,Text\na,b,c", "Headline,Copy\nKelmar reports," + "word " * 30])
def test_a_doubtful_text_column_is_asked_about(write, table):
    with pytest.raises(SwarmError, match="--text-column"):
        read(write("a.csv", table))


@pytest.mark.parametrize(
    ("name", "content", "problems"),
    [
        ("a.jsonl", '{"type": "heartbeat"}\n{"text": "One"}\n{"body": "a", "content": "b"}', [True, False, True]),
        ("a.tsv", 'id\ttext\n1\t"We will grow\n2\tSales fell\n3\tWe are done."', [False, False, False]),
        ("a.csv", 'id,text\n1,"We will grow\n2,Sales fell\n3,A screen of 12"', [True, False, False]),
        ("a.csv", "id,date,text,label\n1,Profit rose,positive\n2,2024-01-01,Sales fell", [True, False]),
        ("a.csv", b"text\nNestl\xe9\n" + "It didn’t rise".encode(), [True, False]),
        ("a.xml", RSS.removesuffix("</channel></rss>"), [False, True]),
    ],
    ids=range(6),
)
def test_odd_rows_are_never_lost_or_misread(write, name, content, problems):
    assert [bool(item.problem) for item in Inputs(write(name, content))] == problems


def test_tables_in_word(tmp_path):
    word = docx.Document()
    word.add_paragraph("Results")
    word.add_table(1, 1).cell(0, 0).text = "Profit collapsed."
    word.save(tmp_path / "a.docx")
    assert read(tmp_path / "a.docx") == [("a", "Results\n\nProfit collapsed.", None)]


def test_a_table_copied_with_its_markdown_fence_has_no_more_items(write):
    fenced = write("fenced.csv", "```csv\nid,text\na,Sales rose\n```\n")
    assert [(item.id, item.text) for item in Inputs(fenced)] == [("a", "Sales rose")]
