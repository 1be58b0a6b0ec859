"""The one error that users are meant to see."""

import difflib
from collections.abc import Iterable


class SwarmError(Exception):
    """A mistake in the user's input, roster or set-up. Its message says what to do."""


class Unreadable(SwarmError):
    """A file that is damaged, or past a limit. Among a folder's stories, it becomes one with the status `error`."""


def suggest(word: str, options: Iterable[str]) -> str:
    """A sentence that names the closest option, or all of them."""
    names = sorted(options)
    if close := difflib.get_close_matches(word.lower(), names, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(names[:30])}." if names else "There are none to choose from."
