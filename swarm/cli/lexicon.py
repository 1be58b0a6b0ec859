"""`swarm lexicon`: commands that grow a lexicon."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer import Argument, Option

import swarm
from swarm.cli import options, output
from swarm.errors import SwarmError

if TYPE_CHECKING:
    from swarm.growing.draft import Draft

app = typer.Typer(help="Grow a lexicon from your own texts, or import a word list.", no_args_is_help=True)
Texts = Annotated[list[str], Argument(metavar="CORPUS...", help="Files, folders or feeds' addresses.")]
To = Annotated[Path | None, Option("--to", "--out", help="The lexicon file to write. Default: it is printed.")]
Theme = Annotated[str | None, Option(help="The theme of which the entries are signs.")]
Limit = Annotated[int, Option(min=1, help="The most entries.")]
MinCount = Annotated[int | None, Option(min=1, help="The fewest occurrences. Default: by the corpus's size.")]
Sample = Annotated[int | None, Option(min=1, help="Only so many texts, drawn at random.")]
_OF_THE_CORPUS = ("roster", "theme", "sample", "text_column", "sheet", "encoding", "workers")


@app.command()
def keywords(
    context: typer.Context,
    corpus: Texts,
    against: Annotated[Path | None, Option(help="A corpus of general English. Default: wordfreq's counts.")] = None,
    limit: Limit = 50,
    min_count: MinCount = None,
    theme: Theme = None,
    to: To = None,
    sample: Sample = None,
    text_column: options.TextColumn = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    workers: options.Workers = None,
    json: options.Json = False,
) -> None:
    """Rank words by how much more common they are here than in general English."""
    _deliver(_grown(context, lambda texts: texts.keywords(against, limit, min_count)), to, json)


@app.command()
def collocates(
    context: typer.Context,
    corpus: Texts,
    word: Annotated[str, Argument(help="A word or phrase, as it is written.")],
    window: Annotated[int, Option(min=1, max=20, help="Words on each side.")] = 5,
    limit: Limit = 20,
    min_count: MinCount = None,
    theme: Theme = None,
    to: To = None,
    sample: Sample = None,
    text_column: options.TextColumn = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    workers: options.Workers = None,
    json: options.Json = False,
) -> None:
    """Find a word's neighbours, by position, that are more common than chance would make them."""
    _deliver(_grown(context, lambda texts: texts.collocates(word, window, limit, min_count)), to, json)


@app.command()
def grammar(
    context: typer.Context,
    corpus: Texts,
    word: Annotated[list[str] | None, Option(help="A word to grow from. Default: the top keywords.")] = None,
    review: Annotated[bool, Option("--review", help="Ask whether to accept each new pattern.")] = False,
    feedback: Annotated[Path | None, Option(help="A grammar that you have reviewed, to go on from.")] = None,
    limit: Limit = 100,
    min_count: MinCount = None,
    roster: options.Roster = "default",
    theme: Theme = None,
    to: To = None,
    sample: Sample = None,
    text_column: options.TextColumn = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    workers: options.Workers = None,
    json: options.Json = False,
) -> None:
    """Grow collocations into a local grammar, with patterns such as "rose <number> pct to <number>"."""
    draft = _grown(context, lambda texts: texts.grammar(word or (), limit, min_count, feedback))
    _deliver(_reviewed(draft) if review else draft, to, json)


@app.command()
def induce(
    context: typer.Context,
    corpus: Texts,
    positive: Annotated[list[str] | None, Option(help="Seed words, with commas between.")] = None,
    negative: Annotated[list[str] | None, Option(help="Seed words, with commas between.")] = None,
    method: Annotated[Literal["walk", "pmi", "pagerank"] | None, Option(help="Default: walk.")] = None,
    label_column: Annotated[str | None, Option(help="In place of seeds: mend the errors against these labels.")] = None,
    labels: options.LabelMapping = None,
    part: options.Part = "all",
    limit: Annotated[int, Option(min=1, help="The most words for each side; with labels, in all.")] = 50,
    min_count: MinCount = None,
    roster: options.Roster = "default",
    theme: Theme = None,
    to: To = None,
    sample: Sample = None,
    text_column: options.TextColumn = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    workers: options.Workers = None,
    json: options.Json = False,
) -> None:
    """Propose polar words: from a few seed words, or from the errors on labelled texts."""
    has_labels = label_column or labels or part != "all"
    if has_labels and (positive or negative or method or min_count):
        raise SwarmError("give either seeds and a method, or labels.")

    def step(texts: swarm.Corpus) -> Draft:
        if has_labels:
            return texts.mend(label_column or "label", labels, part, limit)
        return texts.induce(positive or (), negative or (), method or "walk", limit, min_count)

    _deliver(_grown(context, step), to, json)


@app.command("import")
def import_(
    file: Annotated[
        Path, Argument(help="Loughran-McDonald, General Inquirer, VADER, SentiWordNet, or word and score.")
    ],
    middle: Annotated[float | None, Option(help="A table's neutral score, such as 5 on a scale from 1 to 9.")] = None,
    theme: Theme = None,
    to: To = None,
    encoding: options.Encoding = None,
    json: options.Json = False,
) -> None:
    """Turn your copy of a word list into a lexicon."""
    _require_new(to)
    _deliver(swarm.import_lexicon(file, theme=theme, middle=middle, encoding=encoding), to, json)


def _grown(context: typer.Context, step: Callable[[swarm.Corpus], Draft]) -> Draft:
    given: dict[str, Any] = context.params
    _require_new(given["to"])
    with output.progress_bar() as progress:
        reading = {name: given[name] for name in _OF_THE_CORPUS if name in given}
        return step(swarm.Corpus(options.sources(given["corpus"]), progress=progress, **reading))


def _require_new(to: str | Path | None) -> None:
    from swarm.store.export import require_new

    if to:
        require_new(Path(to))


def _reviewed(draft: Draft) -> Draft:
    """The patterns that have no answer when the user stops are left out."""
    kept, asking = [], True
    for proposal in draft.proposals:
        if proposal.is_reviewed:
            kept.append(proposal)
        elif asking:
            output.tell(
                "\n    ".join([f"\n{proposal.entry}   ({proposal.numbers['count']:,} times)", *proposal.examples])
            )
            grade = _answer()
            kept += [proposal._replace(grade=grade)] if grade else []
            asking = bool(grade)
    draft.proposals = kept
    return draft


def _answer() -> str | None:
    grades = {"y": "accepted", "n": "rejected", "q": None}
    while True:
        try:
            answer = typer.prompt("Accept? y, n, or q to stop", "y", err=True).strip().lower()[:1]
        except typer.Abort:
            return None
        if answer in grades:
            return grades[answer]


def _deliver(draft: Draft, to: Path | None, json: bool) -> None:
    if to:
        draft.save(to)
        output.tell(f"{draft.about}\nWritten to {to}.")
    if json:
        output.show_json(draft.to_dict())
    elif not to:
        output.show_file(str(draft))
