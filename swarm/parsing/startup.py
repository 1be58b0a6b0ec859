"""spaCy imports PyTorch wherever that is installed, which takes seconds and half a gigabyte."""

import sys
from importlib import import_module
from importlib.util import find_spec

_NEED_TORCH = ("spacy_transformers", "spacy_curated_transformers")
_is_our_process = False


def claim_process() -> None:
    """For the command and its workers. In a user's program, spaCy is left as it comes."""
    global _is_our_process
    _is_our_process = True


def import_spacy() -> None:
    """Only spaCy goes without PyTorch: a transformer slave can still import it."""
    if _is_our_process and "torch" not in sys.modules and not any(map(find_spec, _NEED_TORCH)):
        sys.modules["torch"] = None  # type: ignore[assignment]
        try:
            import_module("spacy")
        finally:
            del sys.modules["torch"]
