"""Which reader takes which file. Each is imported when it is first needed."""

import warnings
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from swarm.errors import SwarmError
from swarm.records import Document
from swarm.sources.opening import File, suffix_of

_SUFFIXES = {
    "tables.read_delimited": (".csv", ".tsv", ".tab"),
    "tables.read_excel": (".xlsx", ".xlsm"),
    "tables.read_parquet": (".parquet",),
    "records.read_json": (".json",),
    "records.read_json_lines": (".jsonl", ".ndjson"),
    "texts.read_text": (".txt",),
    "texts.read_word": (".docx",),
    "web.read_page": (".html", ".htm", ".xhtml"),
    "wires.read_xml": (".xml", ".rss", ".atom", ".nml"),
}
READERS = {suffix: reader for reader, suffixes in _SUFFIXES.items() for suffix in suffixes}
ONE_STORY = (".txt", ".docx", *_SUFFIXES["web.read_page"])
"""As a rule. Such a story's id is the name of its file."""
STORY_FILES = (*ONE_STORY, *_SUFFIXES["wires.read_xml"])


def read(file: File) -> Iterator[Document]:
    if file.is_packed:
        file.size()
    module, function = READERS[file.suffix].split(".")
    return getattr(import_module(f"swarm.sources.{module}"), function)(file)


def files_of(path: Path) -> list[Path]:
    kinds = f"{', '.join(READERS)}, each also as .gz"
    if not path.exists():
        raise SwarmError(f"there is no file or folder {path}.")
    if not path.is_dir():
        if suffix_of(path) not in READERS or not path.is_file():
            raise SwarmError(f"{path} is of an unknown kind. Save it as one of {kinds}.")
        return [path]
    files = sorted(file for file in path.rglob("*") if file.is_file() and not _is_hidden(file, path))
    known = [file for file in files if suffix_of(file) in READERS]
    if not known:
        raise SwarmError(f"the folder {path} has no file that can be read ({kinds}).")
    if others := [file for file in files if suffix_of(file) not in READERS]:
        warnings.warn(
            f"Files of other kinds in {path} are skipped: {len(others):,}, such as {others[0].name}.", stacklevel=1
        )
    return known


def _is_hidden(file: Path, top: Path) -> bool:
    """Or Office's lock file, or among the pictures and frames that a browser saves beside a page."""
    beside = [str(folder).removesuffix("_files") for folder in file.parents if folder.name.endswith("_files")]
    is_part_of_a_page = any(Path(page + suffix).is_file() for page in beside for suffix in (".html", ".htm"))
    return is_part_of_a_page or any(part.startswith((".", "~$")) for part in file.relative_to(top).parts)
