"""A sample of a run for people to label."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from swarm.store.folder import RunFolder


def stratified_sample(run: RunFolder, size: int, seed: int) -> pa.Table:
    """Each verdict and status keeps its share, so scores on the sample need no reweighting. Verdicts are not shown."""
    verdicts = run.read("verdicts")
    verdicts = verdicts.filter(verdicts["polarity"].is_valid())
    strata = np.char.add(*(np.array(verdicts[name].to_pylist(), str) for name in ("polarity", "status")))
    rng = np.random.default_rng(seed)
    by_stratum = np.lexsort((rng.random(len(strata)), strata))
    size = max(min(size, len(strata)), 0)
    evenly_spaced = ((np.arange(size) + rng.random()) * len(strata) / max(size, 1)).astype(int)
    rows = verdicts["row"].take(by_stratum[evenly_spaced])
    parts = run.parts("documents", ["row", "id", "text", "target"])
    sample = pa.concat_tables(part.filter(pc.is_in(part["row"], rows)) for part in parts)
    return sample.append_column("label", pa.nulls(size, pa.string()))
