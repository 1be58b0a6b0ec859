"""Fine-tuning a small encoder for the transformer slave."""

import math
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from swarm.records import LABELS
from swarm.slaves.transformer import hugging_face, load

_BATCH = 16
_LONGEST_EXAMPLE = 128  # tokens
_RATE_TIMES_WIDTH = 0.03  # wider networks want smaller steps: 8e-5 for MiniLM, 4e-5 for BERT


def fine_tune(encoder: str, texts: Sequence[str], labels: Sequence[str], epochs: int, folder: Path) -> None:
    with hugging_face(encoder) as transformers:
        import torch

    with torch.random.fork_rng():
        torch.manual_seed(0)
        names = {"id2label": dict(enumerate(LABELS)), "label2id": {label: at for at, label in enumerate(LABELS)}}
        tokenizer, network = load(encoder, ignore_mismatched_sizes=True, **names)
        _add_symbols(tokenizer, network, texts)
        device = "cuda" if torch.cuda.is_available() else "cpu"
        network.to(device).train()
        optimiser = torch.optim.AdamW(network.parameters(), _RATE_TIMES_WIDTH / network.config.hidden_size, fused=True)
        # Three times as fast where the hardware has it, and far slower where it has to be emulated.
        has_bfloat16 = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
        steps = epochs * math.ceil(len(texts) / _BATCH)
        schedule = transformers.get_linear_schedule_with_warmup(optimiser, steps // 10, steps)
        lengths, truth = torch.tensor([len(text) for text in texts]), torch.tensor([LABELS.index(x) for x in labels])
        for _ in range(epochs):
            # Texts of about one length go together, which spares most of the padding.
            batches = (lengths * (1 + 0.3 * torch.rand(len(texts)))).argsort().split(_BATCH)
            for number in torch.randperm(len(batches)).tolist():
                batch = [texts[at] for at in batches[number].tolist()]
                inputs = tokenizer(
                    batch, padding=True, truncation=True, max_length=_LONGEST_EXAMPLE, return_tensors="pt"
                )
                with torch.autocast(device, torch.bfloat16, enabled=has_bfloat16):
                    loss = network(**inputs.to(device), labels=truth[batches[number]].to(device)).loss
                loss.backward()
                torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
    network.save_pretrained(folder)
    tokenizer.save_pretrained(folder)


def _add_symbols(tokenizer: Any, network: Any, texts: Sequence[str]) -> None:
    """Many encoders take all emoji for one unknown word. Each gets a token, which starts as the words of its name."""
    counts = Counter(sign for text in texts for sign in set(text) if unicodedata.category(sign) == "So")

    def ids(text: str) -> list[int]:
        return tokenizer.encode(text, add_special_tokens=False)

    unknown = sorted(sign for sign, count in counts.items() if count > 1 and tokenizer.unk_token_id in ids(sign))
    if tokenizer.add_tokens(unknown):
        vectors = network.resize_token_embeddings(len(tokenizer), mean_resizing=False).weight.data
        for sign in unknown:
            vectors[tokenizer.convert_tokens_to_ids(sign)] = vectors[ids(unicodedata.name(sign).lower())].mean(dim=0)
