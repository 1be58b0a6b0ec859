"""Fine-tuning a small encoder for the transformer slave."""

import math
from collections.abc import Sequence
from pathlib import Path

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
