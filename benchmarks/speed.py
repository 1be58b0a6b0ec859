"""Words per second of a whole run against stock spaCy, on one core, over the same texts.

python benchmarks/speed.py NEWS.csv [--items N] [--roster R]
"""

import argparse
import itertools
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import spacy
from threadpoolctl import threadpool_limits

import swarm
from swarm.parsing import model
from swarm.sources import Inputs

BATCH_SIZES = (16, 64, 256)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("news", type=Path)
    parser.add_argument("--items", type=int)
    parser.add_argument("--roster", default="default")
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    documents = list(itertools.islice(Inputs(arguments.news), arguments.items))
    texts = [document.text for document in documents]
    words = sum(len(text.split()) for text in texts)
    location = model.locate(model.DEFAULT_MODEL)
    stock = spacy.load(location)

    def parse(some: list[str], size: int) -> None:
        for _ in stock.pipe(some, batch_size=size):
            pass

    with threadpool_limits(1), tempfile.TemporaryDirectory() as scratch:
        trial = texts[: max(len(texts) // 30, 300)]
        parse(trial, 16)
        size = min(BATCH_SIZES, key=lambda size: seconds(lambda: parse(trial, size)))
        timings = {f"stock spaCy, batches of {size}, without loading": seconds(lambda: parse(texts, size))}
        os.environ["SWARM_CACHE"] = scratch
        Path(scratch, "models").symlink_to(Path(location).parent)
        for name in ("empty cache", "parses cached"):
            out = Path(scratch, name)
            timings[f"swarm, {name}, with loading"] = seconds(lambda: swarm.run(documents, arguments.roster, out))  # noqa: B023
        stored = sum(file.stat().st_size for file in out.rglob("*"))

    print(
        f"{len(texts):,} items, {words:,} words; the run folder is {stored / sum(map(len, texts)):.1f} times the text"
    )
    baseline = next(iter(timings.values()))
    for name, taken in timings.items():
        print(f"{name:50} {words / taken:8,.0f} words/s {baseline / taken:5.1f}x")


if __name__ == "__main__":
    main()
