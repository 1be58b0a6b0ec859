import pandas as pd
import pytest

from swarm.errors import SwarmError
from swarm.sources import Columns, Inputs

CLEAN = [("007", "Sales rose, again"), ("NA", "Café closes")]


def items(source, **options):
    return [(document.id, document.text) for document in Inputs(source, **options)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'id,text\n007,"Sales rose, again"\nNA,Café closes\n'),
        ("a.CSV", "\ufeffID;Text\r\n007;Sales rose, again\r\n;\r\n\r\nNA;Café closes"),
        ("a.csv", 'News of March\n\nid, Body,,\n007, "Sales rose, again",,\nNA, Café closes,,\n'),
        ("a.tsv", "Headline\tId\nSales rose, again\t007\nCafé closes\tNA\n"),
        ("a.jsonl", '{"id": "007", "text": "Sales rose, again"}\n\n{"text": "Café closes", "id": "NA", "x": [1]}\n'),
    ],
)
def test_files_as_people_save_them(write, name, content):
    assert items(write(name, content.encode())) == CLEAN


def test_a_folder_of_texts(write, tmp_path):
    write("news/b/two.txt", "Second")
    write("news/one.txt", "First")
    write("news/.hidden.txt", "No")
    assert items(tmp_path / "news") == [("b/two", "Second"), ("one", "First")]


def test_strings_and_data_frames():
    assert items("Sales rose.") == [("0", "Sales rose.")]
    frame = pd.DataFrame({"id": [7, 7], "Title": ["Up", None], "text": ["Sales rose.", "Two"], "row": [1.5, None]})
    first, second = Inputs(frame)
    assert (first.id, first.text, first.extra) == ("7", "Up\n\nSales rose.", {"Title": "Up", "input_row": "1.5"})
    assert (second.id, second.text, second.extra["input_row"]) == ("7", "Two", None)


def test_named_columns_and_encodings(write):
    path = write("a.csv", "key,words\n1,Café\n".encode("cp1252"))
    assert items(path, columns=Columns("words", "key"), encoding="cp1252") == [("1", "Café")]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", b"", "is empty"),
        ("a.csv", b"id,words\n1,x\n", "found: id, words. Name the column with --text-column"),
        ("a.csv", b"kind,stuff\nwire,Up\narticle,Down\n", "found: kind, stuff"),
        ("a.csv", b"body,content\nx,y\n", "body and content could each be the text"),
        ("a.pdf", b"x", "unknown kind"),
    ],
)
def test_bad_input_names_its_cause(write, name, content, message):
    with pytest.raises(SwarmError, match=message):
        items(write(name, content))


@pytest.mark.parametrize("name", ["missing.csv", "my news.xlsx", "data/news"])
def test_a_missing_file_is_not_read_as_news(name):
    with pytest.raises(SwarmError, match="no file or folder"):
        items(name)


def test_tab_separated_text_may_open_with_a_quotation(write):
    assert items(write("a.tsv", 'id\ttext\n1\t"Ruined" says boss\n')) == [("1", '"Ruined" says boss')]


def test_other_shapes_of_python_data():
    assert items({"text": ["a", "b"]}) == [("0", "a"), ("1", "b")]
    assert items(pd.Series(["a", None], index=[3, 9], dtype="string")) == [("3", "a"), ("9", "")]


def test_files_of_other_kinds_in_a_folder_are_reported(write, tmp_path):
    write("a.txt", "Read")
    write("b.pdf", "Not read")
    with pytest.warns(UserWarning, match=r"b\.pdf"):
        assert items(tmp_path) == [("a", "Read")]
