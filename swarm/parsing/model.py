"""Finding and fetching the spaCy model."""

import asyncio
import importlib.util
import json
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from platformdirs import user_cache_path

from swarm.errors import SwarmError

DEFAULT_MODEL = "en_core_web_sm"
_VERSION = "3.8.0"
_PACKAGE = f"spacy-model-{DEFAULT_MODEL}"
_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"


def cache_folder() -> Path:
    return Path(os.environ.get("SWARM_CACHE") or user_cache_path("polarity-swarm"))


def locate(model: str) -> Path:
    """What to give `spacy.load`. The default model is fetched once if it is not installed."""
    if Path(model, "config.cfg").is_file():
        return Path(model)
    if model.isidentifier() and (spec := importlib.util.find_spec(model)) and spec.origin:
        # Loading the package's data by path, not by import, means that a roster cannot run code.
        for config in Path(spec.origin).parent.glob("*/config.cfg"):
            return config.parent
    if model != DEFAULT_MODEL:
        raise SwarmError(
            f"the spaCy model '{model}' is neither installed nor a model folder. "
            "Install it, or correct `model:` in the roster."
        )
    folder = cache_folder() / "models" / f"{DEFAULT_MODEL}-{_VERSION}"
    if not folder.is_dir():
        _fetch(folder)
    return folder


def _fetch(folder: Path) -> None:
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # A thread of its own, because a notebook's event loop is already running.
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch, ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, _download(Path(scratch))).result()
            Path(scratch, "package", "site-packages", DEFAULT_MODEL, folder.name).rename(folder)
    except Exception as error:  # rattler's errors share no base class
        if not folder.is_dir():  # else another process has just fetched it
            raise SwarmError(
                f"the spaCy model {DEFAULT_MODEL} is not installed, and fetching it from conda-forge failed "
                f"({type(error).__name__}). Connect to a network and try again, or install it with "
                f"`python -m spacy download {DEFAULT_MODEL}`, or name its folder with `model:` in the roster."
            ) from None


async def _download(scratch: Path) -> None:
    from rattler import Gateway
    from rattler.networking import Client
    from rattler.package_streaming import download_and_extract

    gateway = Gateway(cache_dir=scratch / "index")
    found = await gateway.query(["conda-forge"], ["noarch"], [f"{_PACKAGE} =={_VERSION}"], recursive=False)
    record = {record.sha256: record for record in found[0]}[bytes.fromhex(_SHA256)]
    await download_and_extract(Client.default_client(), record.url, scratch / "package", record.sha256)


def version_of(location: Path) -> str:
    """Without loading it."""
    try:
        meta = json.loads((location / "meta.json").read_bytes())
        return f"{meta['lang']}_{meta['name']} {meta['version']}"
    except OSError, ValueError, KeyError:
        raise SwarmError(f"the spaCy model in {location} does not load; delete or reinstall it.") from None
