"""Means for each series and period, with decay and bootstrap bands. Nothing here looks at a later period."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, vstack

FEWEST_FOR_A_BAND = 5
_HASHES = 8  # of 64 bits, each of which is a replicate
_STORIES_AT_ONCE = 2000


class Cells:
    """Stories sorted into cells, by `series` and the number of their `period`."""

    def __init__(self, stories: pd.DataFrame) -> None:
        # Sorted by score too, so that the order of the input leaves no mark on the bands.
        self.stories = stories.sort_values(["series", "period", "score"], ignore_index=True)
        self.starts = np.flatnonzero(~self.stories.duplicated(["series", "period"]))
        self.keys = self.stories.iloc[self.starts][["series", "period"]].reset_index(drop=True)
        self.bounds = np.append(self.starts, len(self.stories))
        self.volume = np.diff(self.bounds)
        self.scores = self.stories["score"].to_numpy(float)

    def sums(self, values: np.ndarray, half_life: float | None) -> np.ndarray:
        """Of the stories' values, a row for each, in the cell and fading in the earlier ones of its series."""
        return _faded(np.add.reduceat(values.astype(float), self.starts), self._carried(half_life), 0)

    def means(self, half_life: float | None) -> pd.DataFrame:
        signs, ones = self.stories["sign"].to_numpy(), np.ones(len(self.scores))
        measures = {"tone": self.scores, "positive": signs > 0, "negative": signs < 0, "dispersion": self.scores**2}
        measures |= {name: self.stories[name].to_numpy(float) for name in ("disagreement", "uncertainty")}
        sums = self.sums(np.column_stack([ones, *measures.values()]), half_life)
        table = pd.DataFrame(sums[:, 1:] / sums[:, :1], columns=list(measures))
        table["dispersion"] = np.sqrt((table["dispersion"] - table["tone"] ** 2).clip(lower=0))
        # As many stories of equal weight would say as much.
        table["worth"] = sums[:, 0] ** 2 / self.sums(ones[:, None], half_life and half_life / 2)[:, 0]
        return pd.concat([self.keys, table.assign(volume=self.volume)], axis=1)

    def bands(self, half_life: float | None, means: pd.DataFrame) -> np.ndarray:
        """95%, by the double-or-nothing bootstrap: each replicate leaves each story out with a chance of one half."""
        bands, carried = np.full((len(self.starts), 2), np.nan), self._carried(half_life)
        tones, is_enough = means["tone"].to_numpy(), means["worth"].to_numpy() >= FEWEST_FOR_A_BAND - 1e-9
        cell = np.repeat(np.arange(len(self.starts)), self.volume)
        keys = (self.stories["period"].to_numpy() << 32) + (np.arange(len(cell)) - self.starts[cell]) * _HASHES
        last: np.ndarray | float = 0
        blocks = np.flatnonzero(np.diff(self.starts // _STORIES_AT_ONCE)) + 1
        for cells in np.split(np.arange(len(self.starts)), blocks):
            own = np.arange(self.bounds[cells[0]], self.bounds[cells[-1] + 1])
            own = own if half_life else own[is_enough[cell[own]]]
            bits = np.unpackbits(pd.util.hash_array((keys[own, None] + np.arange(_HASHES)).ravel()).view(np.uint8))
            kept, places = bits.reshape(len(own), 64 * _HASHES), (cell[own] - cells[0], np.arange(len(own)))
            sides = [csr_array((w, places), (len(cells), len(own))) for w in (self.scores[own], np.ones(len(own)))]
            both = vstack(sides, dtype=np.float32) @ kept  # each product converts all of `kept`, so there is only one
            sums = _faded(np.stack(np.split(both, 2), axis=1, dtype=float), carried[cells], last)
            last, sums, cells = sums[-1], sums[is_enough[cells]], cells[is_enough[cells]]
            replicates = np.where(sums[:, 1] > 0, sums[:, 0] / np.maximum(sums[:, 1], 1e-300), tones[cells, None])
            bands[cells] = np.quantile(replicates, [0.025, 0.975], axis=1).T
        return bands

    def _carried(self, half_life: float | None) -> np.ndarray:
        """The share that each cell keeps of the one before it."""
        if not half_life:
            return np.zeros(len(self.starts))
        gaps = self.keys["period"].diff().where(self.keys["series"].duplicated(), np.inf).to_numpy()
        return np.asarray(0.5 ** (gaps / half_life))


def _faded(sums: np.ndarray, carried: np.ndarray, before: np.ndarray | float) -> np.ndarray:
    for at in np.flatnonzero(carried).tolist():
        sums[at] += carried[at] * (sums[at - 1] if at else before)
    return sums
