"""How long the viewer and `swarm explain` take on a large run: pages.py NEWS.csv

The news gets made-up labels, so that every list has work to do. Each page is asked of a viewer that has just started,
and then of one that has shown the pages before it.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import numpy as np
import pandas as pd

import swarm

SWARM = [sys.executable, "-m", "swarm"]
PAGES = [
    "",
    "stories",
    "stories?q=trade+war&sort=score",
    "stories?entity=Germany&disagreement=on&wrong=on&sort=date",
    "stories/4321",
    *(f"health?part={part}" for part in ("most_fired", "opposing", "never_fired", "unvoted_words")),
    "diff?before=before",
    "index",
    "index?by=voter",
]
TRY = "try?text=Kelmar's+profit+fell"
LOADING = 15  # seconds in which the viewer loads the parser, while a person looks at the first page


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def with_viewer(folder, work):
    with subprocess.Popen(
        [*SWARM, "view", folder, "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        home = server.stdout.readline().decode().strip() + "runs/after/"
        try:
            work(lambda page: seconds(lambda: build_opener(ProxyHandler({})).open(home + page).read()))
        finally:
            server.terminate()


def main(news, folder):
    items = pd.read_csv(news, dtype=str)
    items["label"] = np.random.default_rng(0).choice(["positive", "negative", "neutral"], len(items))
    roster, lexicon = folder / "roster.yaml", folder / "mine.yaml"
    roster.write_text("voters: [{extends: finance, lexicons: [mine]}, politics, economics]")
    for name, words in (("before", "[gizmo]"), ("after", "[gizmo, deal, chief]")):
        lexicon.write_text(f"polarity: {{negative: {words}}}")
        if not (folder / name).exists():
            run_time = seconds(lambda name=name: swarm.run(items, roster, folder / name))
            print(f"{len(items):,} items, run {name}: {run_time:.1f} s")
    first = {}
    for page in PAGES:
        with_viewer(folder, lambda get, page=page: first.update({page: get(page)}))

    def browse(get):
        get("stories/0")
        time.sleep(LOADING)
        for page in PAGES:
            print(f"{get(page):5.2f} s  /{page}, or {first[page]:.2f} s as the first request")
        print(f"{get(TRY):5.2f} s  /try")
        lexicon.write_text("polarity: {negative: [widget]}")
        print(f"{get(TRY):5.2f} s  /try, after an edit")

    with_viewer(folder, browse)
    print(f"{seconds(lambda: with_viewer(folder, lambda get: None)):5.2f} s  starting the viewer")
    command = [*SWARM, "explain", folder / "after", items["id"].iloc[-1]]
    print(f"{seconds(lambda: subprocess.run(command, check=True, capture_output=True)):5.2f} s  swarm explain")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(sys.argv[2] if sys.argv[2:] else scratch))
