"""Do the series wander, do they wander together, and on which time scales do they move?"""

import numpy as np
import pandas as pd
import pywt
from arch.unitroot import ADF, KPSS
from arch.unitroot.cointegration import engle_granger

from swarm.market.days import Days
from swarm.market.testing import LEVEL, Rows, corrected, listed, p_is

WAVELET, MOST_LEVELS = "sym4", 5
_VERDICTS = {(True, False): "stationary", (False, True): "wanders"}


def stationarity(days: Days, _lags: int) -> tuple[str, Rows, Rows]:
    rows: Rows = []
    for name, own in (("log price", np.log(days.close)), ("return", days.returns), *days.tone.items()):
        adf, kpss = _unit_root(own), KPSS(own.dropna()).pvalue
        verdict = _VERDICTS.get((adf < LEVEL, kpss < LEVEL), "unclear")
        rows.append({"series": name, "p_adf": adf, "p_kpss": kpss, "verdict": verdict})
    phrases = {"stationary": "keep to a mean", "wanders": "wander", "unclear": "leave the two tests at odds"}
    parts = [
        f"{listed(names)} {'is' if len(names) == 1 else 'are'} found to {phrase}"
        for verdict, phrase in phrases.items()
        if (names := [row["series"] for row in rows if row["verdict"] == verdict])
    ]
    limit = "wandering series correlate by accident, which is why tone is set against returns and not prices"
    return f"By the ADF and KPSS tests, {', while '.join(parts)}; {limit}.", rows, []


def cointegration(days: Days, _lags: int) -> tuple[str, Rows, Rows]:
    if _unit_root(np.log(days.close)) < LEVEL:
        return "The price keeps to a mean on these days, and only series that wander can be cointegrated.", [], []
    rows: Rows = []
    points: Rows = []
    for name, tone in days.tone.items():
        is_summed = _unit_root(tone) < LEVEL
        level = (tone.cumsum() if is_summed else tone).dropna()
        test = engle_granger(np.log(days.close[level.index]), level.to_frame("tone"), trend="ct", method="aic")
        form = "running sum" if is_summed else "level"
        rows.append({"series": name, "tone_as": form, "statistic": test.stat, "p": test.pvalue})
        points += [{"series": name, "day": str(day.date()), "gap": 100 * gap} for day, gap in test.resid.items()]
    rows = corrected(rows)
    names, least = [row["series"] for row in rows if row["significant"]], p_is(min(row["p_holm"] for row in rows))
    if names:
        limit = "which does not say which of them follows the other"
        return f"The log price and {listed(names)} drift together in the long run ({least}), {limit}.", rows, points
    limit = "though the test seldom finds a slow one in a few years of data"
    return f"No long-run tie between the log price and tone is found (Engle-Granger, {least}), {limit}.", rows, points


def wavelets(days: Days, _lags: int) -> tuple[str, Rows, Rows]:
    rows: Rows = []
    points: Rows = []
    for name, tone in days.tone.items():
        both = pd.DataFrame({"tone": tone, "return": days.returns}).dropna()
        both = (both - both.mean()) / both.std()
        levels = min(MOST_LEVELS, pywt.dwt_max_level(len(both), WAVELET))
        scales = [f"{2**level}-{2 ** (level + 1)} days" for level in range(1, levels + 1)] + ["slower"]
        parts = [
            pywt.mra(np.array(both[own]), WAVELET, levels, transform="dwt", mode="symmetric")[::-1] for own in both
        ]
        for scale, own, returns in zip(scales, *parts, strict=True):
            shares = {"share_of_tone": own.var(), "share_of_return": returns.var()}
            rows.append({"series": name, "scale": scale, **shares, "correlation": np.corrcoef(own, returns)[0, 1]})
            if name == days.tone.columns[0]:
                points += [
                    {"day": str(day.date()), "scale": scale, "series": series, "value": value}
                    for series, values in ((name, own), ("return", returns))
                    for day, value in zip(both.index, values.tolist(), strict=True)
                ]
    widest, closest = (max(rows, key=lambda row: abs(row[key])) for key in ("share_of_tone", "correlation"))
    return (
        f"The tone of {widest['series']} varies most at the scale '{widest['scale']}' "
        f"({widest['share_of_tone']:.0%}), and that of {closest['series']} goes most closely with returns at "
        f"'{closest['scale']}' (r = {closest['correlation']:+.2f}); each part is drawn from later days too, so it "
        "tests and forecasts nothing.",
        rows,
        points,
    )


def _unit_root(series: pd.Series) -> float:
    return float(ADF(series.dropna()).pvalue)
