"""Commands that make and read runs."""

import io
import itertools
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import swarm
from swarm.cli import options, output
from swarm.errors import SwarmError
from swarm.sample import SAMPLE

app = typer.Typer()
_PROBLEMS_SHOWN = 20


@app.command()
def run(
    inputs: Annotated[
        list[str] | None,
        Argument(
            metavar="[INPUT...]",
            help="Files, folders or feeds' addresses; or - for JSON Lines from a pipe. Default: a fictional sample.",
        ),
    ] = None,
    roster: options.Roster = "default",
    out: Annotated[Path | None, Option(help="The run folder to write. Default: a new one in runs/.")] = None,
    resume: Annotated[bool, Option("--resume", help="Go on with the broken run in --out.")] = False,
    entities: Annotated[bool, Option("--entities", help="Add a table with a verdict for each entity.")] = False,
    names: Annotated[Path | None, Option(help="A CSV file of your own entities: name, aliases, ticker.")] = None,
    since: Annotated[str | None, Option(help="Only items from this day, month or year on.")] = None,
    until: Annotated[str | None, Option(help="Only items up to and including this day, month or year.")] = None,
    keyword: Annotated[list[str] | None, Option(help="Only items with this word or phrase, or another given.")] = None,
    sample: Annotated[int | None, Option(min=1, help="Only so many items, drawn at random.")] = None,
    seed: Annotated[int, Option(help="For --sample.")] = 0,
    text_column: options.TextColumn = None,
    id_column: Annotated[str | None, Option(help="The column that holds the ids.")] = None,
    date_column: Annotated[str | None, Option(help="The column that holds the dates.")] = None,
    date_order: options.DateOrder = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    no_cache: Annotated[bool, Option("--no-cache", help="Neither read nor write the parse cache.")] = False,
    json: options.Json = False,
) -> None:
    """Let the committee read news, and store its verdicts with their audit trail."""
    from swarm.report import tables
    from swarm.store.writer import fresh_folder

    is_live = inputs == ["-"]
    if resume and not out:
        raise SwarmError("name the run to resume with --out.")
    if not inputs:
        output.tell("No input was named, so the fictional sample is read.")
    with fresh_folder(Path("runs"), out) as folder, output.progress_bar(not is_live) as progress:
        try:
            result = swarm.run(
                sys.stdin.buffer if is_live else options.sources(inputs or ()) or SAMPLE,
                roster,
                folder,
                entities=entities,
                names=names,
                since=since,
                until=until,
                keywords=keyword or (),
                sample=sample,
                seed=seed,
                text_column=text_column,
                id_column=id_column,
                date_column=date_column,
                date_order=date_order,
                sheet=sheet,
                encoding=encoding,
                cache=not no_cache,
                resume=resume,
                workers=workers,
                scheduler=scheduler,
                progress=progress,
                on_verdict=output.show_line,
            )
        except KeyboardInterrupt as interruption:
            output.tell(" ".join(["Stopped.", *getattr(interruption, "__notes__", ())]))
            raise
    if is_live:  # standard output has the verdicts alone
        output.tell(tables.headline(result.summary()))
    else:
        _summarise(result, json)
    output.tell(f"Stored in {folder}. Next: swarm show {folder}, or swarm view {folder.parent}")


def _summarise(result: swarm.Run, json: bool) -> None:
    from swarm.report import tables

    if json:
        output.show_json({"run": str(result.path), **result.summary()})
    else:
        output.show(tables.summary(result.summary()))


@app.command()
def show(
    run: options.RunFolder,
    limit: Annotated[int, Option(min=0, help="The most verdicts to list.")] = 30,
    json: options.Json = False,
) -> None:
    """List a run's first verdicts, and summarise it."""
    from swarm.report import tables

    result = swarm.Run(run)
    parts = zip(result.folder.parts("verdicts"), result.folder.parts("documents", ["text", "target"]), strict=True)
    rows = (
        v | d for verdicts, documents in parts for v, d in zip(verdicts.to_pylist(), documents.to_pylist(), strict=True)
    )
    items = list(itertools.islice(rows, limit))
    if json:
        output.show_json({**result.summary(), "verdicts": items})
    else:
        output.show(tables.verdicts(items), "", tables.summary(result.summary()))


@app.command()
def explain(
    run: Annotated[Path | None, Argument(metavar="[RUN]", help="A run folder.")] = None,
    id: Annotated[str | None, Argument(metavar="[ID]", help="The item's id.")] = None,
    row: Annotated[int | None, Option(help="The item's position in the input, from 0, for ids that repeat.")] = None,
    voter: Annotated[str | None, Option(help="Show only this voter.")] = None,
    text: Annotated[str | None, Option(help="Read this text now, instead of a stored item.")] = None,
    target: Annotated[str | None, Option(help="Read the text, or the stored item again, for this entity.")] = None,
    date: Annotated[str | None, Option(help="The date of --text, for what holds only at certain times.")] = None,
    roster: Annotated[str | None, Option(help="The roster for --text.")] = None,
    json: options.Json = False,
) -> None:
    """Show why an item got its verdict."""
    if text is not None and run is None:
        trace = swarm.explain(text, roster or "default", target=target, date=date, voter=voter)
    elif run is None or text is not None or roster or date:
        raise SwarmError('give either a run and an id, or --text "..." with an optional --roster and --date.')
    else:
        trace = swarm.Run(run).explain(id, row=row, voter=voter)
        if target:
            item = trace.document
            trace = swarm.explain(item["text"], run / "roster", target=target, date=item["date"], voter=voter)
    if json:
        output.show_json(trace.to_dict())
    else:
        output.show(trace)


@app.command()
def export(
    run: options.RunFolder,
    table: Annotated[
        str, Argument(help="documents, evidence, ballots, verdicts, entities, copies, beliefs or rule_state.")
    ],
    to: Annotated[Path | None, Option(help="A .csv, .xlsx, .jsonl or .parquet file. Default: CSV, printed.")] = None,
    json: Annotated[bool, Option("--json", help="Print JSON Lines.")] = False,
) -> None:
    """Write one of a run's tables."""
    from swarm.store.export import write_csv, write_json_lines

    result = swarm.Run(run)
    if to:
        result.export(table, to)
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    parts = result.folder.parts(table)
    if json:
        write_json_lines(parts, sys.stdout)
    else:
        write_csv(parts, output.Terminal() if sys.stdout.isatty() else sys.stdout)


@app.command()
def revote(
    run: options.RunFolder,
    rule: Annotated[str, Option(help="A voting rule, such as majority, weighted, borda or dawid-skene.")],
    out: Annotated[Path, Option(help="The run folder to write.")],
    epsilon: Annotated[float | None, Option(help="The neutral band of threshold and weighted.")] = None,
    quorum: Annotated[int | None, Option(help="The fewest ballots that make a verdict.")] = None,
    option: Annotated[list[str] | None, Option(help="Another option of the rule, as in confidence=true.")] = None,
    json: options.Json = False,
) -> None:
    """Apply another voting rule to a run's ballots, with no parsing."""
    settings = {key: value for key, value in (("epsilon", epsilon), ("quorum", quorum)) if value is not None}
    others = {key: value for key, _, value in (pair.partition("=") for pair in option or [])}
    if clash := others.keys() & {"rule", "out", "self"}:
        raise SwarmError(f"'{clash.pop()}' is no option of a rule.")
    _summarise(swarm.Run(run).revote(rule, out, **(others | settings)), json)


@app.command()
def verify(run: options.RunFolder, json: options.Json = False) -> None:
    """Recompute every ballot from its evidence and every verdict from its ballots."""
    audit = swarm.Run(run).verify()
    if json:
        output.show_json({"ok": audit.ok, **vars(audit)})
    elif audit.ok:
        output.show(f"Verified: {audit.ballots:,} ballots and {audit.verdicts:,} verdicts follow from the evidence.")
    else:
        output.show(*audit.problems[:_PROBLEMS_SHOWN])
    if not audit.ok:
        raise SwarmError(f"{run} does not verify. Problems found: {len(audit.problems):,}.")
