"""Commands for editing rosters."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

import swarm
from swarm.cli import options, output

app = typer.Typer()


@app.command()
def init(folder: Annotated[Path, Argument(metavar="DIR", help="Where the copies go.")]) -> None:
    """Make editable copies of the shipped rosters, voters and lexicons."""
    from swarm.roster.lookup import copy_shipped

    copy_shipped(folder)
    output.tell(f"Copied to {folder}. Next: swarm run --roster {folder / 'configs' / 'default.yaml'}")


@app.command()
def check(
    roster: Annotated[str, Argument(help="A roster file, or a folder that holds one.")] = "default",
    json: options.Json = False,
) -> None:
    """Check a roster with its voters and lexicons."""
    from swarm.report.terminal import grid

    committee = swarm.load_roster(roster)
    voters = []
    for voter in committee.voters:
        for slave in voter.swarm:
            slave.prepare()
        entries = sum(len(lexicon.entries) for lexicon in voter.lexicons)
        seat = voter.seat
        voters.append(
            {
                "voter": seat.name,
                "theme": seat.theme,
                "weight": seat.weight,
                "slaves": len(voter.swarm) + 1,
                "entries": entries,
            }
        )
    if phrases := sorted({view.topic for voter in committee.voters for view in voter.unlisted_views()}):
        output.tell(f"Note: no lexicon lists {', '.join(map(repr, phrases))}, so only those very words will be found.")
    if len({voter["weight"] for voter in voters}) > 1 and not getattr(committee.rule, "by_weight", True):
        output.tell(f"Note: {committee.rule.rule} counts each ballot once. Add 'by_weight: true' to use the weights.")
    if json:
        output.show_json({"ok": True, "voters": voters, "voting": committee.rule.model_dump(mode="json")})
    else:
        output.show(
            grid(voters[0], (voter.values() for voter in voters)),
            f"The roster is in order. Its rule is {committee.rule.rule}.",
        )


@app.command()
def schema() -> None:
    """Print the JSON Schema of roster and voter files, for editors."""
    from swarm.roster.shape import json_schema

    output.show_json(json_schema())
