import importlib.util
import socket

import pytest

from swarm.errors import SwarmError
from swarm.parsing import model


@pytest.mark.skipif(importlib.util.find_spec(model.DEFAULT_MODEL), reason="the model is installed")
def test_without_a_network_the_message_says_what_to_do(command, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{closed.getsockname()[1]}"
        offline = {"HTTPS_PROXY": proxy, "https_proxy": proxy, "NO_PROXY": "", "no_proxy": ""}
        done = command("run", status=1, SWARM_CACHE=str(tmp_path / "empty"), **offline)
    assert "spacy download en_core_web_sm" in done.stderr
    assert not list((tmp_path / "runs").iterdir())


@pytest.mark.parametrize("name", ["en_core_web_nothing", "antigravity"])
def test_an_unknown_model_is_refused_and_not_imported(name):
    with pytest.raises(SwarmError, match="neither installed nor a model folder"):
        model.locate(name)
