"""Commands for the loop of running, looking, editing and comparing."""

import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import swarm
from swarm.cli import options, output

app = typer.Typer()


@app.command()
def view(
    runs: Annotated[Path, Argument(metavar="[RUNS]", help="A folder of runs, or one run.")] = Path("runs"),
    port: Annotated[int | None, Option(min=0, help="Default: 8642, or a free one if that is taken.")] = None,
    roster: Annotated[str | None, Option(help="The roster for trying sentences. Default: each run's own.")] = None,
    browser: Annotated[bool, Option(help="Open a browser, if this is a terminal.")] = True,
    label_column: options.LabelColumn = "label",
    labels: options.LabelMapping = None,
) -> None:
    """See runs in the browser. They are served to this machine alone."""

    def ready(address: str) -> None:
        print(address, flush=True)
        output.tell("Press Ctrl-C to stop.")
        if browser and sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    swarm.view(runs, port, roster=roster, label_column=label_column, labels=labels, ready=ready)


@app.command()
def report(
    run: options.RunFolder,
    to: Annotated[Path, Option(help="The HTML file to write.")],
    stories: Annotated[int, Option(min=0, help="The most stories to hold.")] = 100,
    charts: Annotated[Path | None, Option(help="A folder for the charts, as SVG and PNG.")] = None,
    label_column: options.LabelColumn = "label",
    labels: options.LabelMapping = None,
) -> None:
    """Write a run as one HTML file that opens offline."""
    swarm.Run(run, label_column, labels).report(to, stories, charts)
    output.tell(f"Written to {to}. It holds the full text of its stories.")


@app.command()
def diff(
    before: Annotated[Path, Argument(metavar="RUN", help="The run before the edit.")],
    after: Annotated[Path, Argument(metavar="RUN", help="The run after it.")],
    stories: Annotated[int, Option(min=0, help="How many stories to show for each cause. JSON has them all.")] = 3,
    causes: Annotated[int, Option(min=0, help="How many causes to show.")] = 15,
    label_column: options.LabelColumn = "label",
    labels: options.LabelMapping = None,
    json: options.Json = False,
) -> None:
    """Show which verdicts and ballots changed between two runs, and which edits changed them."""
    from swarm.report import edits

    found = swarm.Run(before, label_column, labels).diff(after)
    output.show_result(found.to_dict() if json else found.to_dict(stories, causes), json, edits.diff)


@app.command()
def health(
    run: options.RunFolder,
    limit: Annotated[int, Option(min=0, help="The most rows in each list.")] = 15,
    label_column: options.LabelColumn = "label",
    labels: options.LabelMapping = None,
    json: options.Json = False,
) -> None:
    """Show the entries that fire most, never fire or oppose the labels, and the words of unvoted stories."""
    from swarm.report import edits

    output.show_result(swarm.Run(run, label_column, labels).health(limit), json, edits.health)
