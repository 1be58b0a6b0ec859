"""Model-labelled grades from -2 to 2, for public texts that come with no polarity. docs/accuracy.md describes them.

The files beside this one hold only ids, offsets and grades.
"""

import csv
import re
from collections import defaultdict
from pathlib import Path

from swarm.records import LABEL_OF_SIGN, Document
from swarm.sources import Inputs
from swarm.studies.labels import is_held_out

_NEWS = ("headlines_2018_2020.csv", "articles_1987.csv")
_LINK = re.compile(r"https?://\S+")
_AROUND_A_POST = re.compile(r"^\s*(?:\$[A-Z][\w.]*\s*)+[-:] |(?:\s+(?:#\w+|(?:by|via) @\w+))+\s*$")
_TAG_MARK = re.compile(r"(?<!\w)[#@$](?=[A-Za-z])")


def label_of(grade: int) -> str:
    return LABEL_OF_SIGN[(grade > 0) - (grade < 0)]


def topics(folder: Path, held_out: bool) -> list[tuple[Document, int]]:
    """As plain headlines: they were graded as news, and not as the people who label posts would."""
    posts, graded = {post.id: post.text for post in Inputs(folder / "topics.csv")}, []
    for row in _rows("topic_grades.csv"):
        post = posts[row["id"]]
        text, target = _as_a_headline(post), _as_a_headline(_target(row, post))
        if is_held_out(post) == held_out and target in text:
            graded.append((Document(row["id"], text, target=target or None), int(row["grade"])))
    return graded


def news(folder: Path) -> dict[str, list[tuple[Document, int]]]:
    """By kind of news. Offsets count each run of white space as one character."""
    texts = {item.id: " ".join(item.text.split()) for name in _NEWS for item in Inputs(folder / name)}
    graded = defaultdict(list)
    for row in _rows("news_grades.csv"):
        whole = texts[row["id"]]
        text, target = whole[int(row["start"]) : int(row["end"])], _target(row, whole)
        graded[row["set"]].append((Document(row["id"], text, target=target or None), int(row["grade"])))
    return graded


def _rows(name: str) -> list[dict[str, str]]:
    with Path(__file__).with_name(name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def _target(row: dict[str, str], text: str) -> str:
    return text[int(row["target_start"]) : int(row["target_end"])] if row["target_start"] else ""


def _as_a_headline(post: str) -> str:
    return _TAG_MARK.sub("", _AROUND_A_POST.sub("", _LINK.sub("", post))).strip()
