"""The viewer."""

import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from swarm.api.running import explain
from swarm.errors import SwarmError
from swarm.studies.catalogue import Catalogue

USUAL_PORT = 8642


def view(
    runs: str | Path = "runs",
    port: int | None = None,
    *,
    roster: str | None = None,
    label_column: str = "label",
    labels: str | None = None,
    ready: Callable[[str], object] = print,
) -> None:
    """Serve a folder of runs, or one run, to this machine alone, until interrupted. `ready` is told the address."""
    from werkzeug.serving import make_server

    from swarm.pages.bench import Bench
    from swarm.pages.guard import HOST
    from swarm.pages.shelf import Shelf
    from swarm.pages.viewer import viewer
    from swarm.report.charts import warm_up

    shelf = Shelf(Path(runs), partial(Catalogue, label_column=label_column, labels=labels))
    app = viewer(shelf, Bench(explain, roster))
    logging.getLogger("werkzeug").setLevel(logging.WARNING)  # or it would print every search and sentence
    with _listen(HOST, port) as listener:
        server = make_server(HOST, 0, app, threaded=True, fd=listener.fileno())
        warm_up()
        shelf.open_the_newest()
        ready(f"http://{HOST}:{listener.getsockname()[1]}/")
        server.serve_forever()


def _listen(host: str, port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((host, USUAL_PORT))
    try:
        return socket.create_server((host, port or 0))
    except (OSError, OverflowError) as error:
        raise SwarmError(f"the port {port} cannot be used: {error}. Name another with --port.") from None
