"""Charts of an index and of a market study."""

from collections.abc import Callable
from typing import Any

from swarm.report.charts import LINKS, PALETTE, Chart, linked

Rows = list[dict[str, Any]]
_WIDE = 1000
_INK, _GREY = "#1c2733", "#8b949e"
_SIGNIFICANT = {"field": "significant", "scale": {"domain": [True, False], "range": [_INK, "#c3c9d0"]}, "legend": None}


def index(rows: Rows, turns: Rows, every: str) -> Chart:
    """A strip for each series. With only one, its other measures follow."""
    names = list(dict.fromkeys(row["series"] for row in rows))
    span = [min(row["period"] for row in rows), max(row["period"] for row in rows)]
    time = _time("period", [f"{own}Z" if "T" in own else own for own in span])
    rows, turns = (
        [own | {"period": own["period"] + "Z" * (every == "hour")} for own in some] for some in (rows, turns)
    )
    strips = []
    for name in names:
        own = linked([row for row in rows if row["series"] == name])
        band = {"y": _number("tone_low", "tone") | {"axis": {"tickCount": 4}}, "y2": {"field": "tone_high"}}
        kinds = {"field": "turn", "title": None, "legend": {"orient": "top"}}
        sides = {"domain": ["peak", "trough"]}
        marks = {"shape": kinds | {"scale": sides | {"range": ["triangle-up", "triangle-down"]}}}
        marks |= {"fill": kinds | {"scale": sides | {"range": PALETTE[:2]}}}
        layers = [
            own | {"mark": {"type": "area", "color": "#c9d3de"}, "encoding": {"x": time} | band},
            own | {"mark": _line(_INK), "encoding": {"x": time, "y": _number("tone")}},
            own
            | {"mark": {"type": "circle", "size": 14, "color": _INK}, "transform": [{"filter": "datum.is_marked"}]}
            | {"encoding": LINKS | {"x": time, "y": _number("tone")}},
            linked([turn for turn in turns if turn["series"] == name])
            | {"mark": {"type": "point", "size": 130, "stroke": "white", "opacity": 1}}
            | {"encoding": LINKS | marks | {"x": time, "y": _number("tone")}},
        ]
        strips.append({"title": _title(name), "width": _WIDE, "height": 110 if names[1:] else 240, "layer": layers})
    for measure in () if names[1:] else ("volume", "disagreement", "uncertainty"):
        encoding = {"x": time, "y": _number(measure) | {"axis": {"tickCount": 3}}}
        strips.append(own | {"width": _WIDE, "height": 70, "mark": _line(_GREY), "encoding": encoding})
    return {"vconcat": strips, "spacing": 8}


def of_finding(name: str, table: Rows, points: Rows) -> Chart:
    return _MAKERS[name](table, points)


def _series(_table: Rows, points: Rows) -> Chart:
    strips = []
    for name in dict.fromkeys(point.get("series") for point in points):
        data = _data([point for point in points if point.get("series") == name])
        encoding = {"x": _time("day"), "y": _number("value", "close" if name is None else "tone")}
        smooth = {"window": [{"op": "mean", "field": "value", "as": "value"}], "frame": [-9, 0]}
        values = sorted(own["value"] for own in data["data"]["values"] if own["value"] is not None)
        if name is not None:  # a day with one story may not flatten the rest
            cut = len(values) // 100
            encoding["y"]["scale"] |= {"domain": [values[cut], values[-1 - cut]], "clamp": True}
        layers: list[dict[str, Any]] = [{"mark": _line(_INK if name is None else "#c3c9d0")}]
        layers += [{"transform": [smooth], "mark": _line(PALETTE[0])}] * (name is not None)
        title = _title("price" if name is None else f"{name}, daily and as a mean of the last ten days")
        strips.append(data | {"title": title, "width": _WIDE, "height": 120, "encoding": encoding, "layer": layers})
    return {"vconcat": strips, "spacing": 8}


def _correlations(table: Rows, _points: Rows) -> Chart:
    lead = {"field": "lead", "type": "ordinal", "title": "days by which tone leads", "axis": {"labelAngle": 0}}
    encoding = {"x": lead, "y": _number("correlation", zero=True), "color": _SIGNIFICANT}
    return _panels(table, {"mark": "bar", "encoding": encoding}, "Dark: beyond chance, after Holm's correction")


def _granger(table: Rows, _points: Rows) -> Chart:
    p = _p_axis("p_holm", "corrected p-value")
    way = {"field": "direction", "title": None, "legend": {"orient": "top"}}
    lags = {"field": "lags", "type": "ordinal", "title": "days of the past", "axis": {"labelAngle": 0}}
    points = {"mark": _dots(), "encoding": {"x": lags, "y": p, "color": way | _two_colours(), "shape": way}}
    return _panels(table, {"layer": [_rule("y", 0.05), points]}, "Below the line: beyond chance")


def _stationarity(table: Rows, _points: Rows) -> Chart:
    tests = {"p_adf": "ADF: a low p means stationary", "p_kpss": "KPSS: a low p means wandering"}
    rows = [{"series": row.get("series"), "test": tests[key], "p": row.get(key)} for row in table for key in tests]
    test = {"field": "test", "title": None, "legend": {"orient": "top", "direction": "vertical"}}
    encoding = {"y": _names("series"), "x": _p_axis("p", "p-value"), "color": test | _two_colours(), "shape": test}
    layers = [_rule("x", 0.05), {"mark": _dots(), "encoding": encoding | {"yOffset": {"field": "test"}}}]
    return _data(rows) | {"width": 380, "height": {"step": 14}, "layer": layers}


def _cointegration(_table: Rows, points: Rows) -> Chart:
    encoding = {"x": _time("day"), "y": _number("gap", "gap, in percent")}
    return _panels(points, {"mark": _line(_INK), "encoding": encoding}, "The price less its long-run fit to tone")


def _impact(_table: Rows, points: Rows) -> Chart:
    model = {"field": "model", "title": None, "legend": {"orient": "top"}}
    encoding = {"x": _number("shock", "today's shock, in percent"), "y": _number("variance", "next day's variance")}
    marks = {"mark": "line", "encoding": encoding | {"color": model | _two_colours(), "strokeDash": model}}
    return _data(points) | {"width": 420, "height": 220} | marks


def _variance(table: Rows, _points: Rows) -> Chart:
    title = "change in the next day's variance, for a standard deviation more"
    news = {"field": "news", "title": None, "legend": {"orient": "top"}}
    sides = {"color": news | {"scale": {"domain": ["positive", "negative"], "range": PALETTE[:2]}}}
    shared = sides | {"y": _names("series"), "yOffset": {"field": "news"}}
    layers = [
        _rule("x", 0),
        {"mark": "rule", "encoding": shared | {"x": _number("low", title), "x2": {"field": "high"}}},
        {"mark": _dots(), "encoding": shared | {"x": _number("effect", title), "shape": news | {"legend": None}}},
    ]
    return _data(table) | {"width": 420, "height": {"step": 20 if table[2:] else 50}, "layer": layers}


def _wavelets(table: Rows, points: Rows) -> Chart:
    series = {"field": "series", "title": None, "sort": None, "legend": {"orient": "top"}}
    encoding = {
        "x": _time("day"),
        "y": _number("value", None),
        "color": series | {"scale": {"range": [_INK, "#e69f00"]}},
    }
    header = {"labelAngle": 0, "labelAlign": "left", "labelFontSize": 12}
    return _data(points) | {
        "facet": {
            "row": _names("scale") | {"sort": list(dict.fromkeys(row["scale"] for row in table)), "header": header}
        },
        "spec": {"width": _WIDE - 80, "height": 60, "mark": {"type": "line", "strokeWidth": 1}, "encoding": encoding},
        "resolve": {"scale": {"y": "independent"}},
        "spacing": 8,
    }


def _forecast(table: Rows, _points: Rows) -> Chart:
    model = {"field": "model", "title": None, "sort": None, "legend": {"orient": "top"}}
    models, panels = _data([row for row in table if row.get("model") != "baseline"]), []
    for measure, title in (
        ("mape", "MAPE, in percent; the line is no change"),
        ("direction", "right direction; the line is always up"),
    ):
        encoding = {
            "y": _names("inputs"),
            "x": _number(measure, title),
            "color": model | _two_colours(),
            "shape": model,
        }
        baseline = next((row[measure] for row in table if row.get(measure) is not None), 0)
        layers = [_rule("x", baseline), {"mark": _dots(), "encoding": encoding}]
        panels.append(models | {"width": 380, "height": {"step": 26}, "layer": layers})
    return {"hconcat": panels}


_MAKERS: dict[str, Callable[[Rows, Rows], Chart]] = {
    "series": _series,
    "correlations": _correlations,
    "granger": _granger,
    "stationarity": _stationarity,
    "cointegration": _cointegration,
    "impact": _impact,
    "variance": _variance,
    "wavelets": _wavelets,
    "forecast": _forecast,
}


def _data(rows: Rows) -> Chart:
    return {"data": {"values": rows}}


def _panels(rows: Rows, spec: Chart, title: str) -> Chart:
    """One for each series."""
    is_alone = len({row.get("series") for row in rows}) == 1
    size = {"width": 420, "height": 200} if is_alone else {"width": 200, "height": 100}
    facet = _names("series") | {"header": {"labelFontSize": 12}}
    return _data(rows) | {"title": _title(title), "facet": facet, "columns": 2, "spec": spec | size}


def _title(text: str) -> Chart:
    return {"text": text, "anchor": "start", "fontWeight": "normal", "fontSize": 13, "limit": 600}


def _time(field: str, domain: list[str] | None = None) -> Chart:
    scale = {"type": "utc"} | ({"domain": domain} if domain else {})
    axis = {"grid": False, "tickCount": 8}  # measuring labels takes most of a chart's time
    return {"field": field, "type": "temporal", "scale": scale, "title": None, "axis": axis}


def _number(field: str, title: str | None = "", zero: bool = False) -> Chart:
    return {"field": field, "type": "quantitative", "title": field if title == "" else title, "scale": {"zero": zero}}


def _p_axis(field: str, title: str) -> Chart:
    scale = {"type": "log", "domain": [0.0001, 1], "clamp": True}
    return _number(field, title) | {"scale": scale, "axis": {"values": [0.0001, 0.001, 0.01, 0.1, 1], "format": "~g"}}


def _names(field: str) -> Chart:
    return {"field": field, "type": "nominal", "title": None, "sort": None}


def _line(colour: str) -> Chart:
    return {"type": "line", "color": colour, "strokeWidth": 1.2}


def _dots() -> Chart:
    return {"type": "point", "filled": True, "size": 80, "opacity": 1}


def _two_colours() -> Chart:
    return {"scale": {"range": PALETTE[2:4]}}  # blue and orange mean good and bad


def _rule(axis: str, at: float) -> Chart:
    return {"mark": {"type": "rule", "color": _GREY, "strokeDash": [4, 3]}, "encoding": {axis: {"datum": float(at)}}}
