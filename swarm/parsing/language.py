"""Telling that a text is not English."""

import re
import runpy
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import spacy

_ENGLISH = ("en", "pcm", "zxx")  # with the pidgin and the "no language" that tables of figures pass for
_SAMPLE = 600  # characters
_NO_WORDS = re.compile(r"https?://\S+|www\.\S+|[$#@&]\w+|\w*\d\w*")
_ENDING = re.compile(r"(?<=[a-z]{4})(est|ly)$")
_LETTERS = re.compile("[a-z]{2,}")
_WORD = re.compile(r"[^\W\d_]+")
_OTHER_SCRIPT = re.compile("[\u0370-\u1cff\u2e80-\ud7ff]")


def foreign_language(text: str, is_english: Callable[[str], bool]) -> str | None:
    """Its code. An identifier goes by the names in a headline, so it is believed only where other words bear it out."""
    middle = max(len(text) // 2, _SAMPLE)
    sample = f"{text[:_SAMPLE]} {text[middle : middle + _SAMPLE]}"
    glance = _LETTERS.findall(sample.lower())
    if sample.isascii() and 4 * sum(map(is_english, glance)) > 3 * len(glance):
        return None  # most English stops here
    sample = _NO_WORDS.sub(" ", sample)
    words = _WORD.findall(sample)
    if not sample.isascii() and _other_letters(sample) > sum(len(word) for word in words if word.isascii()):
        return _identifier().classify(" ".join(word for word in words if not word.isascii()))[0]
    words = [word for word in words if len(word) > 1]
    strange = {word for word in words if not any(map(is_english, {word.lower(), _ENDING.sub("", word)}))}
    if 4 * sum(word in strange for word in words) < len(words) or not strange:
        return None
    code, chance = _identifier().classify(sample.lower() if sample.isupper() else sample)
    if code in _ENGLISH:
        return None
    small, is_cased = _small_words(code), any(word.islower() for word in words)
    signs: dict[str, float] = {}  # for the other language, or against it
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        is_particle = (
            len(word) < 4 and word.islower() and before[:1].isupper() and after[:1].isupper()
        )  # Banco de Chile
        if word.lower() in small:
            signs[word] = not is_particle and word.lower() not in _small_words("en")
        else:
            signs[word] = word.islower() if word in strange else -0.25 if is_cased and not word.islower() else -1
    lead, has_small_words = sum(signs.values()), any(signs[word] for word in signs if word.lower() in small)
    if not any(signs[word] > 0 for word in strange):  # "man dies" is German too
        return None
    return code if lead > (0 if chance > 0.9 else 1 if has_small_words else 1.5) else None


def _other_letters(text: str) -> int:
    """A character of East Asia stands for about three."""
    return sum(3 if letter >= "\u2e80" else 1 for letter in _OTHER_SCRIPT.findall(text))


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


@cache
def _small_words(code: str) -> frozenset[str]:
    """Importing them would import the language's tokenizer too, which takes seconds for French."""
    path = Path(spacy.__file__).parent / "lang" / code / "stop_words.py"
    return frozenset(runpy.run_path(str(path))["STOP_WORDS"] if path.is_file() else ())
