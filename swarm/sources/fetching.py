"""Feeds by their address. Only what the user names is ever fetched."""

import http.client
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlsplit

from swarm.errors import SwarmError
from swarm.sources.opening import LARGEST_WHOLE_FILE, MEGABYTE

SILENCE, PATIENCE = 20, 120
"""The most seconds without an answer, and for the whole of it."""


class Url(str):
    @staticmethod
    def is_one(text: str) -> bool:
        return text.lower().startswith(("http://", "https://")) and len(text.split()) == 1

    @property
    def shown(self) -> str:
        """Without a password or query, where a key may stand."""
        parts = urlsplit(self)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"

    def download(self, to: Path) -> None:
        deadline, request = (
            time.monotonic() + PATIENCE,
            urllib.request.Request(self, headers={"User-Agent": "polarity-swarm"}),
        )
        try:
            with urllib.request.urlopen(request, timeout=SILENCE) as answer, to.open("wb") as file:
                while block := answer.read1(MEGABYTE):
                    file.write(block)
                    if file.tell() > LARGEST_WHOLE_FILE or time.monotonic() > deadline:
                        raise TimeoutError(f"the limits are {LARGEST_WHOLE_FILE // MEGABYTE} MB and {PATIENCE} seconds")
                if answer.length:
                    raise ConnectionError("the answer broke off")
        except ValueError, http.client.InvalidURL:
            raise SwarmError(f"{self.shown} is no address that can be fetched.") from None
        except (OSError, http.client.HTTPException) as error:
            raise SwarmError(f"{self.shown} could not be fetched: {getattr(error, 'reason', error)}.") from None
