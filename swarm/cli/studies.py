"""Commands that study who votes how, and what the rules make of it."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import swarm
from swarm.cli import options, output

app = typer.Typer()


@app.command()
def stances(
    run: options.RunFolder,
    topic: Annotated[str, Option(help="A topic or entity of the lexicons, or any phrase.")],
    seats: Annotated[int, Option(min=1, help="The size of each elected group.")] = 5,
    every: Annotated[options.Period, Option(help="Each such period casts one ballot.")] = "week",
    sentences: Annotated[int, Option(min=0, help="How many sentences to show for each holder.")] = 2,
    to: Annotated[Path | None, Option(help="A .csv, .jsonl or .parquet file for every stance found.")] = None,
    json: options.Json = False,
) -> None:
    """Find who is for and who against a topic, and elect the two groups."""
    from swarm.report import studies

    result = swarm.Run(run).stances(topic, seats, every)
    if to:
        result.export(to)
    output.show_result(result.to_dict(), json, lambda found: studies.stances(found, sentences))


@app.command()
def coalitions(
    run: options.RunFolder,
    every: Annotated[options.Period, Option(help="The periods over which blocs are followed.")] = "quarter",
    stories: Annotated[int, Option(min=0, help="How many divisive stories to name.")] = 10,
    to: Annotated[Path | None, Option(help="A GraphML file for the agreement graph.")] = None,
    json: options.Json = False,
) -> None:
    """Find the blocs in which voters vote, and the stories that divide them."""
    from swarm.report import studies

    result = swarm.Run(run).coalitions(every, stories)
    if to:
        result.write_graphml(to)
    output.show_result(result.to_dict(), json, studies.coalitions)


@app.command()
def rules(
    source: Annotated[Path, Argument(metavar="RUN|TABLE", help="A run, or a CSV file with item, voter and label.")],
    rule: Annotated[
        list[str] | None, Option(help="A rule, with any options: auction,format=vickrey. Default: every rule.")
    ] = None,
    to: Annotated[Path | None, Option(help="A .csv, .jsonl or .parquet file for each rule's verdicts.")] = None,
    label_column: Annotated[str, Option(help="The column of a run's input that holds the true labels.")] = "label",
    labels: options.LabelMapping = None,
    date_order: options.DateOrder = None,
    encoding: options.Encoding = None,
    json: options.Json = False,
) -> None:
    """Compare voting rules on the same ballots: accuracy, each voter's power, and the lure of insincere voting."""
    from swarm.report import studies
    from swarm.store.export import export

    result = swarm.compare_rules(
        source, rule, label_column=label_column, labels=labels, date_order=date_order, encoding=encoding
    )
    if to:
        export([result.table], to)
    output.show_result(result.to_dict(), json, studies.comparison)


@app.command()
def sweep(
    experiment: Annotated[str, Argument(help="A YAML file, or a shipped experiment: crowd, faults or outdated.")],
    input: Annotated[Path | None, Option(help="News or a run, in place of the experiment's own input.")] = None,
    out: Annotated[Path | None, Option(help="The folder for tables and charts. Default: a new one in runs/.")] = None,
    text_column: options.TextColumn = None,
    sheet: options.Sheet = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    date_order: options.DateOrder = None,
    encoding: options.Encoding = None,
    json: options.Json = False,
) -> None:
    """Vary rules, weights, committees and faults on the same news."""
    from swarm.report import studies
    from swarm.store.writer import fresh_folder

    with fresh_folder(Path("runs"), out) as folder, output.progress_bar() as progress:
        result = swarm.sweep(
            experiment,
            input,
            folder,
            text_column=text_column,
            sheet=sheet,
            workers=workers,
            scheduler=scheduler,
            date_order=date_order,
            encoding=encoding,
            progress=progress,
        )
    output.show_result(result.to_dict(), json, studies.sweep)
    output.tell(f"The tables and charts are in {folder}.")
