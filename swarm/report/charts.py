"""Charts, as Vega-Lite specifications, and drawing them without a browser."""

from typing import Any

Chart = dict[str, Any]
FORMATS = ("svg", "png")
# Okabe and Ito's colours, which colour-blind readers can tell apart.
PALETTE = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555", "#f0e442"]
_STYLE = {
    "font": "Helvetica, Arial, sans-serif",
    "view": {"stroke": None},
    "axis": {"labelFontSize": 12, "titleFontSize": 12, "titleFontWeight": "normal", "gridColor": "#e8e8e8"},
    "legend": {"labelFontSize": 12, "titleFontSize": 12, "titleFontWeight": "normal", "labelLimit": 300},
    "range": {"category": PALETTE},
}


def draw(chart: Chart, suffix: str) -> bytes:
    import vl_convert

    styled = chart | {"config": _STYLE}
    if suffix == "png":
        return vl_convert.vegalite_to_png(styled, scale=2, allowed_base_urls=[])
    return vl_convert.vegalite_to_svg(styled, allowed_base_urls=[]).encode()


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
