import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import swarm

MARKUP = '<img src=x onerror="window.hacked=1"></textarea></title><script>window.hacked=1</script>{{7*7}}'
NEWS = [
    ("up", "2024-01-02", "Kelmar's profit rose.", "positive"),
    ("denied", "2024-01-03", "Orvane's sales did not rise, and its debt may grow.", "negative"),
    ("gizmo", "2024-01-20", "Kelmar's shareholders saw a gizmo.", "negative"),
    ("tariff", "2024-02-05", "Germany raises tariffs.", "negative"),
    ("tulips", None, "The tulips are yellow.", "neutral"),
    (MARKUP, "2024-02-06", f"Profit fell. {MARKUP}", "negative"),
    ("blank", "2024-02-07", "", ""),
]
ROSTER = f"""
voters:
  - {{extends: finance, lexicons: [mine], drop: [learned]}}
  - {{name: '{MARKUP}', extends: economics, standpoint: {{tariff: 1}}}}
  - economics
"""


@pytest.fixture(scope="session")
def project(tmp_path_factory, private_cache):
    """Two runs, with an edit to `mine.yaml` between them."""
    folder = tmp_path_factory.mktemp("project")
    (folder / "roster.yaml").write_text(ROSTER)
    news = [dict(zip(["id", "date", "text", "label"], item, strict=True)) for item in NEWS]
    for name, words in (("before", "[unseen]"), ("after", "[unseen, gizmo]")):
        (folder / "mine.yaml").write_text(f"polarity:\n  negative: {words}\n")
        swarm.run(news, folder / "roster.yaml", folder / "runs" / name)
    shutil.copytree(Path(__file__).parents[1] / "data" / "market-format-1", folder / "runs" / "before" / "market")
    return folder


@pytest.fixture(scope="session")
def address(project):
    command = [sys.executable, "-m", "swarm", "view", "--port", "0"]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().strip().rstrip("/")
        server.terminate()


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not program:
        pytest.skip("the pages were not tested in a browser: there is no Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser, address):
    """Afterwards, it must have had no error, run no markup, and asked no other site for anything."""
    errors, requests = [], []
    with browser.new_context(base_url=address) as context:
        page = context.new_page()
        page.set_default_timeout(30_000)
        page.on("pageerror", errors.append)
        page.on("console", lambda message: errors.append(message.text) if "Security Policy" in message.text else None)
        page.on("request", lambda request: requests.append(request.url))
        yield page
        assert page.evaluate("window.hacked") is None and not errors
        assert all(url.startswith((address, "file:", "data:")) for url in requests)


@pytest.fixture
def markup():
    return MARKUP
