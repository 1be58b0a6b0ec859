"""Keeping other web pages out."""

import base64
import hashlib

from flask import Flask, Response, abort, request

from swarm.report.html import asset

HOST = "127.0.0.1"


def guard(app: Flask) -> None:
    # A site whose own name has been pointed at this machine still sends that name.
    app.config["TRUSTED_HOSTS"] = [HOST, "localhost"]
    script = base64.b64encode(hashlib.sha256(asset("page.js").encode()).digest()).decode()
    headers = {
        "Content-Security-Policy": f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{script}'; "
        "img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Cross-Origin-Opener-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
    }

    @app.before_request
    def refuse_other_sites() -> None:
        """A link that the user follows may lead here, but not to reading a roster."""
        is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        is_followed = request.headers.get("Sec-Fetch-Dest") == "document" and request.endpoint != "try_sentence"
        if (is_foreign and not is_followed) or request.origin not in (None, request.host_url.rstrip("/")):
            abort(403, "Other sites may not use this viewer. Paste the address into the address bar.")

    @app.after_request
    def restrict(response: Response) -> Response:
        response.headers.update(headers)
        return response
