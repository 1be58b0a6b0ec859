"""Arguments and options that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

RunFolder = Annotated[Path, Argument(metavar="RUN", help="A run folder.")]
Labelled = Annotated[list[Path], Argument(metavar="INPUT...", help="Tables with a label column.")]
Roster = Annotated[str, Option(help="A roster file, a folder that holds one, or the name of a shipped roster.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
TextColumn = Annotated[str | None, Option(help="The column that holds the text.")]
DateOrder = Annotated[
    Literal["dmy", "mdy", "ymd"] | None, Option(help="Whether 03/04/2020 has the day or the month first.")
]
Encoding = Annotated[str | None, Option(help="For text files in neither Unicode nor Windows-1252.")]
Workers = Annotated[int | None, Option(min=1, help="Processes. Default: one for each core, if the input is large.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Work on this Dask cluster.")]
Sheet = Annotated[str | None, Option(help="The sheet of an Excel file, where several have texts.")]
LabelColumn = Annotated[str, Option(help="The column that holds the labels.")]
LabelMapping = Annotated[str | None, Option(help="What other labels mean: 0=negative,1=positive or 1..4=negative.")]
Period = Literal["day", "week", "month", "quarter", "year"]
Part = Annotated[
    Literal["all", "training", "held-out"],
    Option(help="Which rows to use. Held out are the texts whose SHA-256 is divisible by 5."),
]


def sources(names: Iterable[str]) -> list[Any]:
    from swarm.sources.fetching import Url

    return [Url(name) if Url.is_one(name) else Path(name) for name in names]
