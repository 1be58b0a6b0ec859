"""Commands that turn a run into series, and set them against prices."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

import swarm
from swarm.cli import options, output

app = typer.Typer()
By = Annotated[str, Option(help="committee, voter, theme, entity, or a column of the input such as source.")]


@app.command()
def index(
    run: options.RunFolder,
    every: Annotated[Literal["hour", options.Period], Option(help="The period.")] = "day",
    by: By = "committee",
    decay: Annotated[float | None, Option(help="Let earlier news fade, with a half-life of so many periods.")] = None,
    zone: Annotated[str, Option(help="Whose days and hours these are, as in America/New_York.")] = "UTC",
    limit: Annotated[int, Option(min=0, help="The most rows to print: the latest of the largest series.")] = 20,
    turns: Annotated[int, Option(min=0, help="The most turning points to explain.")] = 8,
    to: Annotated[Path | None, Option("--to", "--out", help="A .csv, .xlsx, .jsonl or .parquet file.")] = None,
    json: options.Json = False,
) -> None:
    """Turn verdicts into series of tone, volume, disagreement and uncertainty, and find their turning points."""
    from swarm.report import series

    found = swarm.Run(run).index(every, by, decay, zone)
    if to:
        found.export(to)
    if json:
        output.show_json(found.to_dict(turns))
    else:
        output.show(series.index(found.latest(limit), len(found.table), found.turns(turns), found.count_turns()))


@app.command()
def market(
    run: options.RunFolder,
    prices: Annotated[Path, Argument(help="Daily prices, as Yahoo, FRED or Stooq export them.")],
    by: By = "committee",
    series: Annotated[list[str] | None, Option(help="Only this series, or a voter's. Repeat it for more.")] = None,
    lags: Annotated[int, Option(help="The most trading days by which one series may lead the other.")] = 5,
    close: Annotated[str, Option(help="The time at which the market closes.")] = "16:00",
    zone: Annotated[str, Option(help="The market's time zone.")] = "America/New_York",
    column: Annotated[str | None, Option(help="The column of prices. Default: Adj Close, or else Close.")] = None,
    date_order: options.DateOrder = None,
    encoding: options.Encoding = None,
    to: Annotated[Path | None, Option("--to", "--out", help="A table of prices and series by trading day.")] = None,
    json: options.Json = False,
) -> None:
    """Test whether a run's news leads, follows or forecasts a price."""
    from swarm.report.series import study
    from swarm.store.export import require_new

    if to:
        require_new(to)
    found = swarm.Run(run).market(
        prices, by, series or (), lags, close=close, zone=zone, column=column, date_order=date_order, encoding=encoding
    )
    if to:
        found.export(to)
    output.show_result(found.to_dict(), json, study)
    output.tell(f"For the charts and every figure: swarm view {run}, or swarm report {run} --to FILE")
