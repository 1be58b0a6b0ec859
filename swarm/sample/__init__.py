"""Fictional news, written for this project, that `swarm run` reads when it is given no input."""

from pathlib import Path

SAMPLE = Path(__file__).with_name("news.csv")
