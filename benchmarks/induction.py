"""How often each method of `swarm lexicon induce` gives our own polar words their sign.

Usage: python benchmarks/induction.py CORPUS
"""

import hashlib
import sys
from collections import defaultdict

import swarm

FREQUENT = 20
SEEDS = [
    ((), ()),  # the default
    ("good, excellent, successful, positive, improvement", "bad, poor, negative, problem, failure"),
    ("strong, success, recovery, optimistic, healthy", "weak, damage, fear, crisis, suffer"),
]


def polar_words() -> dict[str, str]:
    """The single words that have one sign in all of the default roster's `polarity` sections."""
    sides = defaultdict(set)
    for lexicon in swarm.load_roster("default").generalist("reader").lexicons:
        for entry in lexicon.entries:
            if entry.section == "polarity" and entry.value and " " not in entry.text:
                for word in entry.text.partition("/")[0].lstrip("=").split("|"):
                    sides[word].add("positive" if entry.value > 0 else "negative")
    return {word: own.pop() for word, own in sides.items() if len(own) == 1}


def is_held_out(word: str) -> bool:
    return hashlib.sha256(word.encode()).digest()[-1] % 2 == 0


def main(path: str) -> None:
    import pandas as pd

    corpus, truth, rows = swarm.Corpus(path), polar_words(), []
    for number, seeds in enumerate(SEEDS):
        found = {m: corpus.induce(*seeds, m, 100_000, FREQUENT).table for m in ("walk", "pmi", "pagerank")}
        words = sorted({word for table in found.values() for word in table.entry} & truth.keys())
        for method, table in found.items():
            sides = dict(zip(table.entry, table.grade, strict=True))  # a word with no sign is wrong
            rows += [(number, method, is_held_out(w), truth[w], sides.get(w) == truth[w]) for w in words]
    results = pd.DataFrame(rows, columns=["seeds", "method", "held_out", "side", "right"])
    print(results.pivot_table("right", ["held_out", "method"], "seeds", margins=True).round(3))
    held_out = results.query("held_out and seeds == 0")
    print(held_out.pivot_table("right", "method", "side", ["mean", "count"]).round(3))


if __name__ == "__main__":
    main(*sys.argv[1:])
