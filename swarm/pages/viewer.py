"""The viewer's addresses. Every page is a GET request, and nothing is ever written."""

import math
from typing import Any, get_args

from flask import Flask, Response, abort, redirect, request
from pydantic import BaseModel
from werkzeug.exceptions import HTTPException

from swarm.errors import SwarmError
from swarm.market.findings import stored_studies
from swarm.pages.bench import Bench
from swarm.pages.guard import guard
from swarm.pages.shelf import Addresses, Shelf
from swarm.pages.timeline import Choice
from swarm.periods import Every
from swarm.report import charts
from swarm.report.html import render
from swarm.report.trace import Trace
from swarm.roster.shape import validate
from swarm.store.snapshot import Snapshot
from swarm.studies import health
from swarm.studies.catalogue import Query

PAGE = 50
_LINES_AROUND = 25
_DIFF_STORIES = 5


def viewer(shelf: Shelf, bench: Bench) -> Flask:
    app = Flask(__name__, static_folder=None)
    guard(app)

    def page(template: str, name: str, **context: Any) -> str:
        catalogue = shelf.catalogue(name)
        html = render(template, name=name, catalogue=catalogue, links=Addresses(name, catalogue.run), **context)
        bench.warm_up(catalogue.run, lambda: (catalogue.fired, shelf.timeline(name, Choice()).drawings))
        return html

    @app.get("/")
    def runs() -> Any:
        if shelf.folder in shelf.paths().values():
            return redirect(Addresses(shelf.folder.name).page(""))
        return render("runs", runs=shelf.listing(), folder=shelf.folder.name)

    @app.get("/runs/<name>/")
    def overview(name: str) -> str:
        return page("overview", name, overview=shelf.overview(name))

    @app.get("/runs/<name>/charts/<chart>.<any(svg, png):suffix>")
    def chart(name: str, chart: str, suffix: str) -> Response:
        known = shelf.timeline(name, _asked(Choice)).charts if chart == "index" else shelf.overview(name).charts
        for study in stored_studies(shelf.catalogue(name).run.path).values() if chart not in known else ():
            known = known | study.charts()
        drawing = charts.draw(known.get(chart) or abort(404), suffix)
        return Response(drawing, mimetype=charts.FORMATS[suffix], headers={"Content-Disposition": "attachment"})

    @app.get("/runs/<name>/index")
    def index(name: str) -> str:
        timeline = shelf.timeline(name, _asked(Choice))
        return page("timeline", name, timeline=timeline, periods=get_args(Every))

    @app.get("/runs/<name>/market")
    def market(name: str) -> str:
        studies = stored_studies(shelf.catalogue(name).run.path)
        if not studies:
            return page("market", name, studies=studies)
        study = studies.get(request.args.get("study") or next(iter(studies))) or abort(404)
        return page("market", name, studies=studies, study=study, drawings=charts.drawings(study.charts()))

    @app.get("/runs/<name>/stories")
    def stories(name: str) -> str:
        query = _asked(Query)
        catalogue = shelf.catalogue(name)
        rows = catalogue.find(query)
        shown = catalogue.stories(rows[(query.page - 1) * PAGE : query.page * PAGE])
        given = query.model_dump(exclude_defaults=True, exclude={"page"})
        return page(
            "stories", name, query=query, given=given, found=len(rows), pages=math.ceil(len(rows) / PAGE), stories=shown
        )

    @app.get("/runs/<name>/stories/<int:row>")
    def story(name: str, row: int) -> str:
        catalogue = shelf.catalogue(name)
        if row >= len(catalogue):
            raise LookupError(f"there is no row {row}.")
        trace = Trace.of_row(catalogue.run, row)
        return page(
            "story", name, trace=trace.only(request.args.get("voter") or trace.leading), label=catalogue.label_of(row)
        )

    @app.get("/runs/<name>/source")
    def source(name: str) -> str:
        file, line = (
            Snapshot(shelf.catalogue(name).run).file(request.args.get("file", "")),
            request.args.get("line", 1, int),
        )
        lines = list(enumerate(file.path.read_text("utf-8", "replace").split("\n"), 1))
        return page(
            "source", name, file=file.name, line=line, lines=lines[max(line - _LINES_AROUND, 0) : line + _LINES_AROUND]
        )

    @app.get("/runs/<name>/health")
    def lexicon_health(name: str) -> str:
        catalogue, part = shelf.catalogue(name), request.args.get("part", "most_fired")
        studies = {"most_fired": health.most_fired, "opposing": health.opposing, "unvoted_words": health.unvoted_words}
        if part == "never_fired":
            return page("health", name, part=part, found=health.never_fired(catalogue), file=request.args.get("file"))
        return page("health", name, part=part, found=(studies.get(part) or abort(404))(catalogue, 2 * PAGE))

    @app.get("/runs/<name>/try")
    def try_sentence(name: str) -> str:
        run, trace, problem = shelf.catalogue(name).run, None, None
        asked = {key: request.args.get(key) or None for key in ("text", "target", "date")}
        try:
            if asked["text"]:
                found = bench.read(run, **asked)
                trace = found.only(request.args.get("voter") or found.leading)
        except SwarmError as error:
            problem = str(error)
        return page("try", name, asked=asked, roster=bench.roster_of(run), trace=trace, problem=problem)

    @app.get("/runs/<name>/diff")
    def diff(name: str) -> str:
        others, before = [run["name"] for run in shelf.listing() if run["name"] != name], request.args.get("before")
        if not before:
            return page("compare", name, others=others)
        found, group, number = (
            shelf.diff(before, name),
            request.args.get("group", type=int),
            request.args.get("page", 1, int),
        )
        context = {"others": others, "before": before, "earlier": Addresses(before), "group": group, "page": number}
        if group is None:
            return page("compare", name, diff=found.to_dict(_DIFF_STORIES, PAGE), **context)
        if not 0 < group <= len(found.groups) or number < 1:
            abort(404)
        items = found.groups[group - 1].items
        shown = vars(found.groups[group - 1]) | {
            "items": len(items),
            "stories": found.stories(items[(number - 1) * PAGE : number * PAGE]),
        }
        return page(
            "compare",
            name,
            diff=found.to_dict(0, 0) | {"groups": [shown]},
            pages=math.ceil(len(items) / PAGE),
            **context,
        )

    @app.errorhandler(Exception)
    def problem(error: Exception) -> tuple[str, int]:
        if isinstance(error, HTTPException):
            return render("problem", message=error.description), error.code or 400
        if isinstance(error, SwarmError) or type(error) is LookupError:
            return render("problem", message=str(error)), 400 if isinstance(error, SwarmError) else 404
        raise error

    return app


def _asked[Form: BaseModel](form: type[Form]) -> Form:
    return validate(form, {key: value.strip() for key, value in request.args.items() if value.strip()}, literal=True)
