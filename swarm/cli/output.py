"""Results go to standard output, and everything else to standard error."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from swarm.report.terminal import safe

_PIPED_WIDTH = 160


class Terminal(io.StringIO):
    """Standard output for raw text, without the escape codes that it may hold."""

    def write(self, text: str) -> int:
        return sys.stdout.write(safe(text).plain)


def show(*renderables: Any) -> None:
    console = Console(highlight=False, width=None if sys.stdout.isatty() else _PIPED_WIDTH)
    with console.capture() as capture:
        for renderable in renderables:
            console.print(safe(renderable) if isinstance(renderable, str) else renderable)
    print("\n".join(line.rstrip() for line in capture.get().splitlines()))


def show_file(text: str) -> None:
    """For text that may be piped into a file, and must be UTF-8 there."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout.write(text)


def show_json(content: Any) -> None:
    print(json.dumps(content, indent=2))


def show_line(content: Any) -> None:
    print(json.dumps(content), flush=True)


def show_result(content: Any, as_json: bool, render: Callable[[Any], Any]) -> None:
    if as_json:
        show_json(content)
    else:
        show(render(content))


def tell(message: str) -> None:
    Console(stderr=True, highlight=False).print(safe(message), soft_wrap=True)


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[Callable[[int, float], None]]:
    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not (wanted and sys.stderr.isatty())
    ) as bar:
        task = bar.add_task("Reading", total=1)
        yield lambda items, share: bar.update(task, completed=share, description=f"{items:,} items")
