"""Charts, as Vega-Lite specifications, and drawing them without a browser."""

import re
from typing import Any

from markupsafe import Markup

from swarm.records import LABELS

Chart = dict[str, Any]
FORMATS = {"svg": "image/svg+xml", "png": "image/png"}
# Okabe and Ito's colours, which colour-blind readers can tell apart.
PALETTE = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555", "#f0e442"]
_COLOURS = {"negative": PALETTE[1], "neutral": "#a6a6a6", "positive": PALETTE[0], "abstains": "#e6e6e6"}
_HERE = "http://here.invalid"  # Vega would put its own site in front of a relative link
LINKS: dict[str, Any] = {"href": {"field": "link"}, "description": {"field": "note"}}
_WHOLE = {"tickMinStep": 1, "format": ",d"}
_STYLE = {
    "font": "Helvetica, Arial, sans-serif",
    "view": {"stroke": None},
    "axis": {"labelFontSize": 12, "titleFontSize": 12, "titleFontWeight": "normal", "gridColor": "#e8e8e8"},
    # Numbers and dates are never too long, and checking that takes half of a chart's time.
    **{axis: {"labelLimit": 0} for axis in ("axisQuantitative", "axisTemporal")},
    "legend": {"labelFontSize": 12, "titleFontSize": 12, "titleFontWeight": "normal", "labelLimit": 300},
    "range": {"category": PALETTE},
}


def draw(chart: Chart, suffix: str, with_links: bool = False) -> bytes:
    """With `with_links`, the marks of an SVG lead to their rows' `link`."""
    import vl_convert

    styled = chart | {"config": _STYLE}
    if suffix == "png":
        return vl_convert.vegalite_to_png(styled, scale=2, allowed_base_urls=[])
    svg = vl_convert.vegalite_to_svg(styled, allowed_base_urls=[])
    return (
        re.sub(rf'<a xlink:href="{_HERE}([^"]*)">', r'<a href="\1">' if with_links else "<a>", svg)
        .replace('<a href="">', "<a>")
        .encode()
    )


def drawings(charts: dict[str, Chart]) -> dict[str, Markup]:
    """For a page."""
    return {name: Markup(draw(chart, "svg", with_links=True).decode()) for name, chart in charts.items()}


def warm_up() -> None:
    """The first chart takes half a second more."""
    draw(votes([]), "svg")


def over_time(rows: list[dict[str, Any]], period: str) -> Chart:
    return linked(rows) | {
        "width": 1050,
        "height": 220,
        "mark": {"type": "bar", "stroke": "white", "strokeWidth": 0.5},
        "encoding": LINKS
        | _by_label(LABELS)
        | {
            "x": {
                "field": "start",
                "type": "temporal",
                "bin": "binned",
                "scale": {"type": "utc"},
                "title": None,
                "axis": _days(rows),
            },
            "x2": {"field": "end", "type": "temporal"},
            "y": {"field": "count", "type": "quantitative", "title": f"stories a {period}", "axis": _WHOLE},
        },
    }


def votes(rows: list[dict[str, Any]]) -> Chart:
    voters = list(dict.fromkeys(row["voter"] for row in rows))
    return linked(rows) | {
        "width": 360,
        "height": {"step": 30 if len(voters) < 10 else 18},
        "mark": {"type": "bar", "stroke": "white", "strokeWidth": 0.5},
        "encoding": LINKS
        | _by_label((*LABELS, "abstains"))
        | {
            "y": {"field": "voter", "scale": {"domain": voters}, "title": None},
            "x": {"field": "count", "type": "quantitative", "title": "stories", "axis": _WHOLE | {"tickCount": 4}},
        },
    }


def agreement(rows: list[dict[str, Any]], voters: list[str]) -> Chart:
    step = max(min(300 // len(voters), 64), 16)
    shade = {"field": "agreement", "type": "quantitative", "scale": {"range": ["#f3f1fa", "#a79bd6"]}, "legend": None}
    number = {"field": "agreement", "type": "quantitative", "format": ".0%"}
    figures = [{"mark": {"type": "text", "fontSize": 12}, "encoding": LINKS | {"text": number}}] * (step >= 34)
    return linked(rows) | {
        "width": {"step": step},
        "height": {"step": min(step, 36)},
        "encoding": {
            "x": {"field": "one", "scale": {"domain": voters}, "title": None, "axis": {"labelAngle": -40}},
            "y": {"field": "other", "scale": {"domain": voters}, "title": None},
        },
        "layer": [{"mark": {"type": "rect", "stroke": "white"}, "encoding": LINKS | {"color": shade}}, *figures],
    }


def network(nodes: list[dict[str, Any]], edges: list[dict[str, Any]]) -> Chart:
    place = {
        axis: {"field": axis, "type": "quantitative", "scale": {"domain": [-1.1, 1.1]}, "axis": None} for axis in "xy"
    }
    kinds = {"field": "tie", "title": None, "legend": {"orient": "bottom"}}
    lines = {
        "x2": {"field": "x2"},
        "y2": {"field": "y2"},
        "strokeWidth": {
            "field": "strength",
            "type": "quantitative",
            "scale": {"domain": [0, 1], "range": [0.3, 4]},
            "legend": None,
        },
        "stroke": kinds | {"scale": {"domain": ["allied", "opposed"], "range": ["#444444", "#bbbbbb"]}},
        "strokeDash": kinds | {"scale": {"domain": ["allied", "opposed"], "range": [[1, 0], [4, 4]]}},
    }
    bloc = {"field": "bloc", "type": "nominal", "title": None, "legend": {"orient": "bottom"}}
    colours = {"scale": {"range": PALETTE[2:] + PALETTE[:2]}}  # blue and orange come last, for they mean good and bad
    name = {"type": "text", "fontSize": 12, "align": {"expr": "datum.x < 0 ? 'right' : 'left'"}, "limit": 130}
    return {
        "width": 240,
        "height": 240,
        "layer": [
            linked(edges) | {"mark": "rule", "encoding": LINKS | place | lines},
            linked(nodes)
            | {"mark": {"type": "point", "filled": True, "size": 260, "opacity": 1}}
            | {"encoding": LINKS | place | {"fill": bloc | colours, "shape": bloc}},
            linked(nodes)
            | {"mark": name | {"dx": {"expr": "datum.x < 0 ? -14 : 14"}}}
            | {"encoding": LINKS | place | {"text": {"field": "voter"}}},
        ],
    }


def linked(rows: list[dict[str, Any]]) -> Chart:
    ranks = {label: at for at, label in enumerate(_COLOURS)}
    return {
        "data": {
            "values": [
                row | {"link": _HERE + (row["link"] or ""), "rank": ranks.get(row.get("label", ""))} for row in rows
            ]
        }
    }


def _by_label(labels: tuple[str, ...]) -> dict[str, Any]:
    colours = {label: colour for label, colour in _COLOURS.items() if label in labels}
    scale = {"domain": list(colours), "range": list(colours.values())}
    return {
        "color": {"field": "label", "scale": scale, "title": None, "legend": {"orient": "top"}},
        "order": {"field": "rank"},
    }


def _days(rows: list[dict[str, Any]]) -> dict[str, Any]:
    """Ticks at the starts of about eight periods."""
    starts = sorted({row["start"] for row in rows})
    return {"values": starts[:: len(starts) // 8 + 1], "format": "%Y-%m-%d", "grid": False, "labelOverlap": True}


def sweep(rows: list[dict[str, Any]], axes: list[str], measure: str) -> Chart:
    """The first thing varied runs along the bottom, and the others make a line each."""
    varied = [axis for axis in axes if len({str(row[axis]) for row in rows}) > 1] or axes[:1] or ["grid"]
    along, others = varied[0], varied[1:]

    def words(value: object) -> str:
        return f"{value:g}" if isinstance(value, float) else str(value)

    data = [row | {"x": words(row[along]), "line": ", ".join(words(row[axis]) for axis in others)} for row in rows]
    y = {"type": "quantitative", "scale": {"zero": False}, "title": f"{measure}, with its 95% interval"}
    legend = {"title": ", ".join(others)} if others else None
    lines = list(dict.fromkeys(row["line"] for row in data))
    series = {"field": "line", "scale": {"domain": lines}, "legend": legend}
    layers = [
        {"mark": "rule", "encoding": {"y": y | {"field": f"{measure}_low"}, "y2": {"field": f"{measure}_high"}}},
        {"mark": "line", "encoding": {"y": y | {"field": measure}}},
        {
            "mark": {"type": "point", "filled": True, "size": 70, "opacity": 1},
            "encoding": {"y": y | {"field": measure}, "shape": series},
        },
    ]
    notes = [f"{axis}: {words(rows[0][axis])}" for axis in axes if axis not in varied]
    if measure == "accuracy" and along == "size":
        layers.append({"mark": {"type": "line", "strokeDash": [3, 4]}, "encoding": {"y": y | {"field": "mean_member"}}})
        notes.append("dotted: the mean member")
    x = {
        "field": "x",
        "type": "ordinal",
        "sort": None,
        "title": along,
        "scale": {"paddingInner": 0.8, "paddingOuter": 0.2},
        "axis": {"labelAngle": 0, "labelOverlap": True},
    }
    return {
        "title": {"text": "; ".join(notes), "fontWeight": "normal", "anchor": "start"},
        "width": 520,
        "height": 300,
        "data": {"values": data},
        "encoding": {
            "x": x,
            "color": series,
            "xOffset": {"field": "line", "sort": lines},
        },
        "layer": layers,
    }
