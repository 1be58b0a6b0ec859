"""Speed, memory and size of a whole run, each against a peer on the same texts: speed.py NEWS.csv [MORE.csv]

Every measure has a process of its own, and leaves its start-up out. The row for BERT needs the extra `transformer`.
"""

import argparse
import multiprocessing
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import swarm
from swarm.parsing import model
from swarm.parsing.startup import claim_process
from swarm.sources import Inputs

PEER_WORDS, BERT_WORDS = 150_000, 15_000  # the peers are slow and steady, so a random sample gives their rate
EDIT = "polarity: {negative: [probe, glitch, miss ... deadline], positive: [milestone]}"
WARM_UP = ["Kelmar's profit rose.", "Der Umsatz ist gesunken."]


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def words_in(texts):
    return sum(len(text.split()) for text in texts)


def sample(news, words):
    texts = [document.text for document in Inputs(news)]
    return random.Random(0).sample(texts, min(len(texts), len(texts) * words // words_in(texts)))


def stock_spacy(news):
    import spacy

    nlp, texts = spacy.load(model.locate(model.DEFAULT_MODEL)), sample(news, PEER_WORDS)

    def parse(some, size):
        return seconds(lambda: sum(1 for _ in nlp.pipe(some, batch_size=size)))

    trial = texts[: len(texts) // 8]
    parse(trial, 16)
    return words_in(texts) / parse(texts, min((16, 64, 256), key=lambda size: parse(trial, size)))


def bert(news):
    import torch
    import transformers

    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    name, texts = "google-bert/bert-base-uncased", sorted(sample(news, BERT_WORDS), key=len)
    tokenizer, network = transformers.AutoTokenizer.from_pretrained(name), transformers.AutoModel.from_pretrained(name)

    @torch.inference_mode()
    def classify(some):
        windows = sorted(tokenizer(some, truncation=True, return_overflowing_tokens=True)["input_ids"], key=len)
        for first in range(0, len(windows), 8 if len(windows[-1]) > 128 else 32):
            batch = windows[first : first + (8 if len(windows[-1]) > 128 else 32)]
            network(**tokenizer.pad({"input_ids": batch}, return_tensors="pt"))

    classify(WARM_UP)
    return words_in(texts) / seconds(lambda: classify(texts))


def run(news, out, roster="default", share=1, **options):
    """Its seconds, and the megabytes that the process took at most."""
    claim_process()  # as the command does
    swarm.run(WARM_UP, roster, **options)
    start_up = seconds(lambda: swarm.run(WARM_UP, roster, **options))  # of a pool, which every run starts anew
    items = Inputs(news)
    source = news if share == 1 else (document for row, document in enumerate(items) if row % share == 0)
    taken = seconds(lambda: swarm.run(source, roster, out, **options).summary())
    return taken - start_up * (options["workers"] > 1), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def revote(folder):
    import pandas  # noqa: F401 - Arrow would import it in the middle

    stored = swarm.Run(folder)
    return seconds(lambda: stored.revote("majority", folder.with_name("revoted")))


def alone(work, *arguments, cores=1, **options):
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[-cores:])
    try:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            return process.submit(work, *arguments, **options).result()
    finally:
        os.sched_setaffinity(0, allowed)


def heavy_imports(folder):
    commands = (["--help"], ["show", folder], ["explain", folder, "--row", "0"])
    logs = (
        subprocess.run([sys.executable, "-X", "importtime", "-m", "swarm", *own], capture_output=True)
        for own in commands
    )
    imported = {line.rpartition(b"|")[2].strip().decode() for log in logs for line in log.stderr.splitlines()}
    return ", ".join(imported & {"spacy", "mesa"}) or "neither"


def measure(news, scratch):
    (scratch / "models").symlink_to(Path(model.locate(model.DEFAULT_MODEL)).parent)
    (scratch / "mine.yaml").write_text(EDIT)
    edited = scratch / "roster.yaml"
    edited.write_text("voters: [{extends: finance, lexicons: [mine]}, politics, economics]")
    os.environ["SWARM_CACHE"] = str(scratch)
    words, stock = words_in(document.text for document in Inputs(news)), alone(stock_spacy, news)
    cold, memory = alone(run, news, scratch / "cold", workers=1)
    rerun, _ = alone(run, news, scratch / "rerun", edited, workers=1)
    shutil.rmtree(scratch / "runs")
    reread, _ = alone(run, news, scratch / "reread", edited, workers=1)
    shutil.rmtree(scratch / "runs")
    _, small_memory = alone(run, news, scratch / "tenth", share=10, cache=False, workers=1)
    for cache in scratch.glob("*.sqlite"):
        cache.unlink()
    pooled, _ = alone(run, news, scratch / "pooled", workers=2, cores=2)
    stored = sum(file.stat().st_size for file in (scratch / "cold").rglob("*") if file.is_file())
    figures = {
        "Words": f"{words:,}",
        "Stock spaCy, words a second": f"{stock:,.0f}",
        "One core, empty cache, words a second": f"{words / cold:,.0f}",
        "The same, against stock spaCy": f"{words / cold / stock:.1f}x",
        "The same, against BERT": f"{words / cold / alone(bert, news):.0f}x" if find_spec("torch") else "not run",
        "A rerun after a lexicon edit, against stock spaCy": f"{words / rerun / stock:.1f}x",
        "A rerun that reads every item again, parses cached": f"{words / reread / stock:.1f}x",
        "`revote`, against the first run": f"{cold / alone(revote, scratch / 'cold'):.0f}x",
        "Two workers, against one": f"{cold / pooled:.2f}x",
        "Peak memory, and against a tenth of the input": f"{memory:.0f} MB, {memory / small_memory:.2f}x",
        "The run folder, against the input file": f"{stored / news.stat().st_size:.1f}x",
        "spaCy or Mesa in `--help`, `show`, `explain`": heavy_imports(scratch / "cold"),
    }
    del os.environ["SWARM_CACHE"]
    return figures


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("news", type=Path, nargs="+")
    columns = {}
    for news in arguments.parse_args().news:
        with tempfile.TemporaryDirectory() as scratch:
            columns[news.stem] = measure(news, Path(scratch))
    print(f"| Measure | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
    for name in next(iter(columns.values())):
        print(f"| {name} | {' | '.join(figures[name] for figures in columns.values())} |")
