"""Commands for labelled news."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

import swarm
from swarm.cli import options, output

app = typer.Typer()


@app.command("eval")
def evaluate(
    inputs: options.Labelled,
    roster: options.Roster = "default",
    run: Annotated[Path | None, Option(help="Score this stored run; INPUT is a labelled `swarm sample` of it.")] = None,
    label_column: options.LabelColumn = "label",
    labels: options.LabelMapping = None,
    part: options.Part = "all",
    errors: Annotated[int, Option(min=0, help="How many of the worst errors to explain.")] = 3,
    text_column: options.TextColumn = None,
    date_order: options.DateOrder = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    json: options.Json = False,
) -> None:
    """Score the committee and each voter against labels."""
    from swarm.report import tables

    with output.progress_bar() as progress:
        result = swarm.evaluate(
            inputs,
            roster,
            against=run,
            label_column=label_column,
            labels=labels,
            part=part,
            errors=errors,
            text_column=text_column,
            date_order=date_order,
            sheet=sheet,
            encoding=encoding,
            progress=progress,
        )
    if json:
        output.show_json(result.to_dict())
        return
    output.show(tables.evaluation(result.to_dict()))
    for number, (label, trace) in enumerate(result.errors, 1):
        output.show(f"Error {number}: the label is {label}, and the verdict {trace.verdict['polarity']}", trace, "")


@app.command()
def sample(
    run: options.RunFolder,
    to: Annotated[Path, Option(help="The CSV file to write.")],
    size: Annotated[int, Option(min=1)] = 200,
    seed: Annotated[int, Option(min=0)] = 0,
) -> None:
    """Export a stratified sample of a run, to label in a spreadsheet."""
    from swarm.store.export import export
    from swarm.studies.sampling import stratified_sample

    export([stratified_sample(swarm.Run(run).folder, size, seed)], to)
    output.tell(f"Fill in the label column with positive, negative or neutral. Then: swarm eval {to} --run {run}")


@app.command()
def fit(
    inputs: options.Labelled,
    out: Annotated[Path, Option(help="The folder for roster.yaml and what it needs.")],
    roster: options.Roster = "default",
    learner: Annotated[
        str, Option(help="maxent, svm, bernoulli-nb, complement-nb, neighbours, max-votes or transformer.")
    ] = "maxent",
    select: Annotated[int | None, Option(help="Keep this many features, by information gain.")] = None,
    thread_column: Annotated[str | None, Option(help="Learn only from calm threads; this column names them.")] = None,
    max_volatility: Annotated[float | None, Option(help="How calm, with --thread-column. Default: 0.5.")] = None,
    encoder: Annotated[str | None, Option(help="The Hugging Face model that --learner transformer tunes.")] = None,
    epochs: Annotated[int | None, Option(help="Passes over the labels for --learner transformer.")] = None,
    label_column: options.LabelColumn = "label",
    labels: options.LabelMapping = None,
    part: options.Part = "all",
    text_column: options.TextColumn = None,
    date_order: options.DateOrder = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    json: options.Json = False,
) -> None:
    """Learn from your labels, and write a roster that runs like any other."""
    given = {
        "select": select,
        "thread_column": thread_column,
        "max_volatility": max_volatility,
        "encoder": encoder,
        "epochs": epochs,
    }
    fitted = swarm.fit(
        inputs,
        out,
        roster,
        label_column=label_column,
        labels=labels,
        part=part,
        text_column=text_column,
        date_order=date_order,
        sheet=sheet,
        encoding=encoding,
        learner=learner,
        **{key: value for key, value in given.items() if value is not None},
    )
    if json:
        output.show_json(vars(fitted) | {"roster": str(fitted.roster)})
    else:
        output.show(
            f"Learned from {fitted.items:,} items. On rows left out of training, and used for tuning: "
            f"accuracy {fitted.accuracy:.3f}, macro F1 {fitted.macro_f1:.3f}."
        )
    output.tell(f"Next: swarm run INPUT --roster {fitted.roster}")
