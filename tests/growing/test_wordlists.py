"""The lists here are made up, in the shapes of the published ones."""

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import swarm
from swarm import SwarmError
from swarm.sources.grid import numbers

PLAIN = {"sunny": 1.0, "dry spell": -0.5}
LISTS = {
    "master.csv": (
        "Word,Seq_num,Negative,Positive,Uncertainty\nSUNNY,1,0,2009,0\nSOGGY,2,2011,0,0\nDAMP,3,-2020,0,0\nNULL,4,0,0,2009",
        {"=sunny": 1, "=soggy": -1},
    ),
    "inquirer.tsv": (
        "Entry\tSource\tPositiv\tNegativ\tDefined\nSUNNY\tH4\tPositiv\t\t|\n"
        "DAMP#1\tH4\t\tNegativ\t| 75% adj: wet\nDAMP#2\tH4\t\t\t| 25% verb: to muffle",
        {"sunny": 1, "damp": -0.75},
    ),
    "inquirer.csv": (
        "Entry,Positiv,Negativ,Defined\rSUNNY,Positiv,,| bright\rDAMP,,Negativ,| wet; moist\rMUD,,,| earth; wet",
        {"sunny": 1, "damp": -1},
    ),
    "valences.txt": (
        'sunny\t3.0\t0.5\t[3, 3]\n:-|\t-1\t0.2\t[-1, -1]\n"(\t-1\t0.2\t[-1, -1]\nrained off\t-1.5\t1\t[-1, -2]',
        {"=sunny": 1.5, '="(': -0.5, "=rained =off": -0.75},
    ),
    "synsets.txt": (
        "# A remark, with a comma\n" * 25 + "# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss\n"
        'a\t1\t0.75\t0\tsunny#1 clear#3\t"bright\na\t2\t0\t0\tsunny#2\tx\nn\t3\t0\t0.5\tdry_spell#1\tx\n\t\t\t\t#\t',
        {"sunny/ADJ": 0.5, "clear/ADJ": 0.75, "dry spell": -0.5},
    ),
    "plain.csv": ("word,score\nsunny,1\ndry spell,-0.5\ncloud,0", PLAIN),
    "saved.csv": ("\ufeffMy words;;\r\n\r\nNote;SCORE;Term\r\na, b;1;Sunny\r\n;;\r\n;-0,5;dry-spell\r\n", PLAIN),
    "bare.txt": ("sunny 1\ndry spell −0.5\n", PLAIN),
    "ledger.csv": ("word,score\nsunny,1\ndry spell,(0.5)", PLAIN),
    "other.tsv": ("Wert\tWort\n1\tsunny\n-0.5\tdry spell\n", PLAIN),
    "labels.csv": ("term,sentiment\nsunny,Positive\nsoggy,neg\nsun*,positive", {"sunny": 1, "soggy": -1}),
}


def values(path, **options):
    return {own.entry: float(own.grade) for own in swarm.import_lexicon(path, **options).proposals}


@pytest.mark.parametrize("name", LISTS)
def test_each_shape_becomes_a_lexicon_that_loads(name, write, tmp_path):
    content, expected = LISTS[name]
    path = write(name, content.encode())
    assert values(path) == expected
    swarm.import_lexicon(path).save(tmp_path / "list.yaml")
    lexicon = (
        swarm.load_roster(write("r.yaml", "voters: [{extends: wordlist, lexicons: [list]}]")).voters[0].lexicons[-1]
    )
    assert {entry.text: entry.value for entry in lexicon.entries} == expected


def test_a_workbook_with_a_sheet_for_each_side(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["About these lists"])
    book.create_sheet("Negative").append(["SOGGY"])
    book.create_sheet("Positive").append(["SUNNY"])
    book.save(tmp_path / "sides.xlsx")
    assert values(tmp_path / "sides.xlsx") == {"=sunny": 1, "=soggy": -1}


def test_a_row_of_totals_is_no_word(write):
    rows = "word,score\nsunny,1\nsoggy,-0.25\nTotal,"
    assert values(write("summed.csv", rows + "0.75")) == {"sunny": 1, "soggy": -0.25}
    assert values(write("word.csv", rows + "0.5"))["total"] == 0.5


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_cell_of_two_lines_is_one_phrase(write, ending):
    content = 'word,score\n"dry\nspell",-1\nsunny,1\n'.replace("\n", ending).encode()
    assert values(write("wrapped.csv", content)) == {"dry spell": -1, "sunny": 1}


def test_what_is_ambiguous_is_refused(write):
    ratings = write("ratings.csv", "word,valence\nsunny,8\nsoggy,3.5")
    with pytest.raises(SwarmError, match="--middle"):
        values(ratings)
    assert values(ratings, middle=5) == {"sunny": 1.5, "soggy": -0.75}
    for content, message in (("a,1,2\nb,-1,3", "Name them"), ("sunny\nsoggy", "Name them"), ("\n", "empty")):
        with pytest.raises(SwarmError, match=message):
            values(write("odd.csv", content))


def test_a_list_votes_with_its_own_words_alone(write, tmp_path):
    swarm.import_lexicon(write("plain.csv", LISTS["plain.csv"][0])).save(tmp_path / "list.yaml")
    run = swarm.run(
        ["It is sunny.", "It is not sunny.", "Two dry spells came.", "Profit soared, which is wonderful."],
        write("roster.yaml", "voters: [{extends: wordlist, lexicons: [list]}]"),
    )
    assert run.verdicts.polarity.tolist() == ["positive", "negative", "negative", "neutral"]


@given(st.lists(st.integers(-(10**9), 10**9), min_size=1), st.sampled_from([",.", ".,", " ,", "'."]))
def test_numbers_in_any_local_spelling(cents, marks):
    cells = [f"{own / 100:,.2f}".translate(str.maketrans(",.", marks)) for own in cents]
    assert numbers([*cells, "n/a"]) == [own / 100 for own in cents] + [None]
