"""Each command's seconds, start-up included, and its share of a fresh run: commands.py NEWS.csv [MORE.csv]"""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from swarm.parsing import model

COMMANDS = [
    "run {news} --out run",
    "show run",
    "explain run --row 0",
    "revote run --rule majority --out revoted",
    "diff run revoted",
    "verify run",
    "export run evidence --to evidence.parquet",
    "health run",
    "coalitions run",
    "stances run --topic tariff",
    "index run",
    "report run --to report.html",
    "lexicon keywords {news}",
    "lexicon collocates {news} said",
    "lexicon grammar {news}",
    "lexicon induce {news} --positive good,strong,rise --negative bad,weak,loss",
]


def measure(news, folder):
    (folder / "models").symlink_to(Path(model.locate(model.DEFAULT_MODEL)).parent)
    for command in COMMANDS:
        words = [sys.executable, "-m", "swarm", *shlex.split(command.format(news=shlex.quote(str(news.resolve()))))]
        start = time.perf_counter()
        subprocess.run(
            words, cwd=folder, env=os.environ | {"SWARM_CACHE": str(folder)}, check=True, capture_output=True
        )
        yield (taken := time.perf_counter() - start)
        print(f"{news.stem}: {command}: {taken:.1f} s", file=sys.stderr)


if __name__ == "__main__":
    columns = {}
    for news in map(Path, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as scratch:
            columns[news.stem] = list(measure(news, Path(scratch)))
    print(f"| Command | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
    for at, command in enumerate(COMMANDS):
        name = " ".join(command.split()[: 1 + command.startswith("lexicon")])
        print(f"| `{name}` | {' | '.join(f'{own[at]:.1f} s, {own[at] / own[0]:.0%}' for own in columns.values())} |")
