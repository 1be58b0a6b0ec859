import itertools

import pandas as pd
import pytest


@pytest.fixture(scope="session")
def slang():
    """Labels that hang on words which no lexicon knows."""
    verbs = {"positive": ["zibs", "zorks"], "negative": ["glumps", "frobs"], "neutral": ["murrs", "tilps"]}
    rows = [
        {"text": f"The {thing} {verb} {when}.", "label": label}
        for label, words in verbs.items()
        for verb, thing, when in itertools.product(
            words, ["company", "bank", "firm", "stock"], ["today", "again", "now"]
        )
    ]
    return pd.DataFrame(rows)
