"""Finding files by name: beside the roster first, then in the shipped folders."""

import shutil
from importlib.resources import files
from pathlib import Path

from swarm.errors import SwarmError, suggest
from swarm.records import DataFile
from swarm.yamlfile import Text, mistake

FOLDERS = ("agents", "configs", "lexicons")
_SUFFIXES = (".yaml", ".yml", "")


def shipped(folder: str) -> Path:
    return Path(str(files(f"swarm.{folder}")))


def copy_shipped(destination: Path) -> None:
    for folder in FOLDERS:
        if (destination / folder).exists():
            raise SwarmError(f"{destination / folder} exists already. Name another folder.")
    for folder in FOLDERS:
        shutil.copytree(shipped(folder), destination / folder, ignore=shutil.ignore_patterns("__*"))


def find_roster(name: str | Path) -> Path:
    given = Path(name)
    in_folder = [given / "roster.yaml", given / "configs" / "default.yaml"]
    for path in [given, *in_folder, shipped("configs") / f"{name}.yaml"]:
        if path.is_file():
            return path
    names = ", ".join(sorted(path.stem for path in shipped("configs").glob("*.yaml")))
    raise SwarmError(f"there is no roster '{name}'. Give the path of a YAML file, or a shipped roster: {names}.")


class Finder:
    def __init__(self, roster: Path) -> None:
        self._home = roster.parent.resolve()
        self._named: dict[Path, DataFile] = {}

    def _places(self, name: Text, folder: str) -> list[Path]:
        places = []
        for home in (self._home, name.file.parent.resolve()):
            places += [home / folder, home.parent / folder] if home.name in FOLDERS else [home / folder]
            if home.name not in FOLDERS or home == self._home:
                places.append(home)
        return [*places, shipped(folder)]

    def voter(self, name: Text) -> Path:
        """A file may extend the shipped voter whose name it has."""
        found = self._files(name, "agents")
        others = [path for path in found if not path.samefile(name.file)]
        if not found:
            raise self._missing(name, "agents", "voter")
        return (others or found)[0]

    def data(self, name: Text) -> DataFile:
        found = [path for path in self._files(name, "lexicons") if not path.samefile(name.file)]
        if not found:
            raise self._missing(name, "lexicons", "file")
        return self._name(found[0])

    def lexicons(self, name: Text) -> list[DataFile]:
        if not name.endswith("/") and self._files(name, "lexicons"):
            return [self.data(name)]
        for place in self._places(name, "lexicons"):
            if paths := sorted(path for path in (place / name).glob("[!.]*") if path.suffix in _SUFFIXES[:2]):
                return [self._name(path) for path in paths]
        raise self._missing(name, "lexicons", "lexicon")

    def folder_or_name(self, name: str) -> str:
        """A model's folder as an absolute path, or else its name as given."""
        path = (name.file.parent if isinstance(name, Text) else self._home) / Path(name).expanduser()
        return str(path.resolve()) if path.is_dir() else str(name)

    def _files(self, name: Text, folder: str) -> list[Path]:
        paths = (place / f"{name}{suffix}" for place in self._places(name, folder) for suffix in _SUFFIXES)
        return [path for path in paths if path.is_file()]

    def _missing(self, name: Text, folder: str, noun: str) -> SwarmError:
        known = {
            path.relative_to(place).with_suffix("").as_posix()
            for place in self._places(name, folder)
            for path in [*place.glob("*.yaml"), *place.glob("*/*.yaml" if place.name == folder else "*.yml")]
        }
        return mistake(name, f"there is no {noun} '{name}'. {suggest(name, known)}")

    def _name(self, path: Path) -> DataFile:
        """Its path from the `lexicons` folder that holds it, or else from the roster."""
        path = path.resolve()
        if path not in self._named:
            root = next((p.parent for p in path.parents[:3] if p.name == "lexicons"), self._home)
            name = (path.relative_to(root) if path.is_relative_to(root) else Path(path.name)).as_posix()
            while name == "roster.yaml" or name in {file.name for file in self._named.values()}:
                name = f"other/{name}"
            self._named[path] = DataFile(path, name)
        return self._named[path]
