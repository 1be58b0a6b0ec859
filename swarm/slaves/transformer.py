"""Any Hugging Face text classifier, as a slave. It needs the extra `transformer`."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache
from typing import Any, Literal

from swarm.errors import SwarmError
from swarm.records import LABEL_OF_SPELLING, LABELS, Role
from swarm.slaves.base import Slave, Stage
from swarm.slaves.features import sentences_to_read
from swarm.slaves.reading import Reading
from swarm.slaves.warehouse import Opinion

_LONGEST_INPUT = 512
_SMALLEST_SHARE = 1e-4  # also the share of a label that the model lacks


class Transformer(Slave):
    """Reports a term for each sentence. Its opinion is their mean."""

    stage = Stage.MODELS
    folders = ("model",)

    model: str
    """A name on the Hugging Face hub, or a folder. Only safetensors weights are loaded, and no code."""
    labels: dict[str, Literal["positive", "negative", "neutral"]] = {}
    """What the model's labels mean, where they have other names."""
    together: bool = False
    """Also read the sentences as one text, and take that opinion: for a model that learned from whole texts."""

    @cached_property
    def meanings(self) -> list[str]:
        given = {name.lower(): label for name, label in self.labels.items()}
        known = LABEL_OF_SPELLING | given
        names = [name for _, name in sorted(load_classifier(self.model)[1].config.id2label.items())]
        if any(name.lower() not in known for name in names):
            raise SwarmError(
                f"the model '{self.model}' has the labels {', '.join(names)}. Say what each means, "
                f"as in 'labels: {{{names[0]}: negative, ...}}'."
            )
        return [known[name.lower()] for name in names]

    def prepare(self) -> None:
        _ = self.meanings

    def read(self, reading: Reading) -> None:
        sentences = [reading.parse.sentences[number] for number in sentences_to_read(reading)]
        lean = charge = 0.0
        for sentence in sentences:
            entry, opinion = self._judge(reading, sentence)
            part = Opinion(round(opinion.lean / len(sentences), 4), round(opinion.charge / len(sentences), 4))
            reading.report(Role.TERM, entry, part.lean, sentence, charge=part.charge)
            lean, charge = lean + part.lean, charge + part.charge
        if self.together and len(sentences) > 1:
            whole = range(sentences[0].start, sentences[-1].stop)
            entry, opinion = self._judge(reading, whole)
            lean, charge = round(opinion.lean - lean, 4), round(opinion.charge - charge, 4)
            reading.report(Role.TERM, entry, lean, whole, charge=charge, note="what reading them together adds")

    def _judge(self, reading: Reading, span: range) -> tuple[str, Opinion]:
        by_label = dict.fromkeys(LABELS, 0.0)
        text = model_input(reading.parse.quote(span), reading.target)
        for label, share in zip(self.meanings, _classify(self.model, text), strict=True):
            by_label[label] += share
        entry = ", ".join(f"{label} {share:.2f}" for label, share in by_label.items())
        return entry, Opinion.of(*(math.log(max(share, _SMALLEST_SHARE)) for share in by_label.values()))


def model_input(text: str, target: str | None) -> str:
    return f"{target}: {text}" if target else text


@contextmanager
def hugging_face(model: str) -> Iterator[Any]:
    """The `transformers` module, with its failures turned into messages."""
    try:
        import torch  # noqa: F401
        import transformers
    except ImportError:
        raise SwarmError("transformers need an extra. In the project's folder: pip install '.[transformer]'") from None
    try:
        yield transformers
    except (OSError, ValueError) as error:
        raise SwarmError(f"the model '{model}' does not load. Check its name and the network. {error}") from None


def load(model: str, **options: Any) -> tuple[Any, Any]:
    """The tokenizer and the network."""
    with hugging_face(model) as transformers:
        network = transformers.AutoModelForSequenceClassification.from_pretrained(
            model, trust_remote_code=False, use_safetensors=True, **options
        )
        return transformers.AutoTokenizer.from_pretrained(model, trust_remote_code=False), network


load_classifier = cache(load)


@lru_cache(10_000)  # several voters ask about the same sentence
def _classify(model: str, text: str) -> list[float]:
    """A sentence that is too long for the model is read in windows."""
    import torch

    tokenizer, network = load_classifier(model)
    longest = min(
        tokenizer.model_max_length, getattr(network.config, "max_position_embeddings", math.inf), _LONGEST_INPUT
    )
    windows = tokenizer(text, truncation=True, max_length=longest, return_overflowing_tokens=True)["input_ids"]
    with torch.inference_mode():
        shares = [network(input_ids=torch.tensor([window])).logits[0].softmax(0) for window in windows]
    return torch.stack(shares).mean(0).tolist()
