"""What large committees and many rules cost, against one fresh run of the default roster: committees.py NEWS.csv"""

import random
import sys
import tempfile
import time
from pathlib import Path

import yaml

import swarm

PERSONAS = 100
TOPICS = [
    "trade barrier", "free trade", "trade war", "oil price", "interest rate", "inflation", "tax", "stimulus",
    "regulation", "Brexit", "immigration", "United States", "China", "Europe", "Russia", "Iran", "Trump", "Boeing",
    "Apple", "central bank",
]  # fmt: skip
RULE_SETTINGS = [
    {"rule": ["weighted", "threshold"], "epsilon": [step / 50 for step in range(39)]},
    {"rule": swarm.voting_rules.names(), "weights": [{}, {"politics": 3}]},
]


def personas():
    """Each extends one of the default voters, with five views of its own."""
    rng = random.Random(0)
    return [
        {
            "name": f"persona-{number}",
            "extends": ("finance", "politics", "economics")[number % 3],
            "standpoint": {topic: rng.choice([-1, -0.5, 0.5, 1]) for topic in rng.sample(TOPICS, 5)},
        }
        for number in range(PERSONAS)
    ]


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def main(news):
    with tempfile.TemporaryDirectory() as scratch:
        roster, experiment = Path(scratch, "personas.yaml"), Path(scratch, "rules.yaml")
        roster.write_text(yaml.safe_dump({"voters": personas()}))
        experiment.write_text(yaml.safe_dump({"vary": RULE_SETTINGS}))
        swarm.run("Imports and the model load first.", cache=False)
        fresh, run = timed(lambda: swarm.run(news, cache=False, workers=1))
        crowd, _ = timed(lambda: swarm.run(news, roster, cache=False, workers=1))
        rules, result = timed(lambda: swarm.sweep(experiment, run, workers=1))
    print(f"{result.items:,} items")
    print(f"default roster, empty cache   {fresh:6.1f} s")
    print(f"{PERSONAS} personas, empty cache     {crowd:6.1f} s  {crowd / fresh:.2f}x")
    print(f"{len(result.summary)} rule settings, stored run {rules:6.1f} s  {rules / fresh:.2f}x")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
