"""What `swarm fit` can be asked."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class FitOptions(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    learner: Literal["maxent", "svm", "bernoulli-nb", "complement-nb", "neighbours", "max-votes", "transformer"] = (
        "maxent"
    )
    select: int | None = Field(None, ge=1)
    thread_column: str | None = None
    max_volatility: float = Field(0.5, gt=0)
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    epochs: int = Field(4, ge=1)
