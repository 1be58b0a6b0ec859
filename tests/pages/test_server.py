import http.client
import re
from urllib.parse import urlsplit

import pytest


@pytest.fixture
def get(address):
    def get(path, **headers):
        connection = http.client.HTTPConnection(urlsplit(address).netloc)
        connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response.status, response.read().decode()

    return get


def test_it_listens_on_loopback_and_only_under_its_own_name(address, get):
    assert address.startswith("http://127.0.0.1:")
    assert get("/")[0] == get("/", Host="localhost")[0] == 200
    assert get("/", Host="rebound.example")[0] == 400
    assert get("/", Origin="http://other.example")[0] == get("/", Sec_Fetch_Site="cross-site")[0] == 403


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("verdict=positive", [0]),
        ("status=no_votes", [4]),
        ("voter=finance&vote=abstains&status=no_votes", [4]),
        ("entity=kelmar", [0, 2]),
        ("entity=kel", []),
        ("entry=gizmo", [2]),
        ("since=2024-01-03&until=2024-01-20", [1, 2]),
        ("disagreement=on", [3]),
        ("wrong=on", [3]),
        ("q=%22did+not%22+SALES", [1]),
        ("q=(%5B*", []),
        ("sort=date&descending=true", [6, 5, 3, 2, 1, 0, 4]),
        ("page=2", []),
    ],
)
def test_filters(get, query, rows):
    status, page = get(f"/runs/after/stories?{query}")
    assert status == 200 and list(map(int, re.findall(r'href="/runs/after/stories/(\d+)"', page))) == rows


@pytest.mark.parametrize(
    "path",
    [
        "/runs/../roster.yaml",
        "/runs/%2e%2e/",
        "/runs/nothing/",
        "/runs/after/source?file=../../../mine.yaml",
        "/runs/after/source?file=../manifest.json",
        "/runs/after/diff?before=../runs/before",
        "/runs/after/diff?before=before&group=9",
        "/runs/after/stories/99",
        "/runs/after/stories/0?voter=nobody",
        "/runs/after/stories?since=soon",
        "/runs/after/stories?voter=nobody",
        "/runs/after/charts/pie.svg",
        "/runs/after/health?part=x",
    ],
)
def test_what_is_not_there_gets_a_message_and_no_file(get, path):
    status, page = get(path)
    assert status in (400, 404) and 'role="alert"' in page and "unseen" not in page


def test_a_port_in_use_and_a_missing_folder(address, command, project):
    assert "--port" in command("view", project / "runs", "--port", urlsplit(address).port, status=1).stderr
    assert "no folder runs" in command("view", status=1).stderr
