"""The sections that a lexicon file may have, and the value of each named grade."""


def _both_ways(plus: str, minus: str, adverbs: dict[str, float]) -> dict[str, float]:
    sides = ((plus, 1), (minus, -1))
    return {f"{adverb} {side}".strip(): sign * size for side, sign in sides for adverb, size in adverbs.items()}


GRADED: dict[str, dict[str, float]] = {
    "quantities": {**_both_ways("good", "bad", {"": 1.0, "mildly": 0.5}), "neutral": 0.0},
    "directions": _both_ways("up", "down", {"sharply": 1.5, "": 1.0, "slightly": 0.75}),
    "influences": {"more": 1.0, "less": -1.0},
    "judgements": {"better": 1.0, "worse": -1.0},
    "polarity": {
        **_both_ways("positive", "negative", {"strongly": 1.5, "": 1.0, "mildly": 0.5, "faintly": 0.25}),
        "neutral": 0.0,
    },
    "relations": {
        "helps": 0.5,
        "harms": -0.5,
        "wrongs": -0.5,
        "defeats": 0.5,
        "yields": -0.5,
        "supports": 0.25,
        "opposes": -0.25,
        "gives": 0.0,
    },
    "stances": {"for": 1.0, "against": -1.0, "partly against": -0.6, "same": 1.0, "unrelated": 0.0},
    "fortunes": {"gains": 1.0, "loses": -1.0, "same": 1.0},
    "grammar": {"accepted": 1.0, "rejected": 0.0},
    "intensifiers": {},
    "negators": {},
    "hedges": {},
    "conditions": {},
    "connectives": {"joins": 1.0, "explains": 0.6, "concedes": 0.3, "overrides": 0.4},
    "causes": {},
    "units": {},
    "numerals": {},
    "figures": dict.fromkeys(
        ["percent", "currency", "calendar", "level", "price", "baseline", "result", "minus", "zero"], 1.0
    ),
    "parties": dict.fromkeys(["suffix", "self", "rival", "pronoun", "official", "group", "press", "pundit"], 1.0),
}
LISTS = ("terms", "speech", "boilerplate", "fixed")
ENTITIES, TOPICS = HIERARCHIES = ("entities", "topics")
DATED, ROLES = "dated", "roles"

NAMED_GRADES_ONLY = ("grammar", "relations", "connectives", "figures", "parties")
SINGLE_WORDS = ("units", "numerals", "figures", "parties")
"""Looked up where a slave needs them, and not searched for in every text."""
UNOBTRUSIVE = ("terms", "boilerplate", "causes", "stances", "fortunes", "fixed", "grammar", TOPICS)
"""Their matches hide no other match."""
CASED = ("terms", *HIERARCHIES)
MOVERS = ("directions", "influences", "judgements")
