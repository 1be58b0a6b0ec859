"""The committee of one setting and seed: who sits on it, what is broken, and how it votes."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from swarm.errors import suggest
from swarm.experiments.plan import Trial
from swarm.lexicon.files import read_lexicon
from swarm.roster.load import load_rule
from swarm.roster.lookup import Finder
from swarm.roster.model import Roster, Voter, draw
from swarm.roster.shape import options_of
from swarm.voting import Ballots, Rule
from swarm.voting.base import SIGNS
from swarm.yamlfile import key_of, mistake


@dataclass(frozen=True)
class Committee:
    voters: list[Voter]
    weights: np.ndarray
    rule: Rule
    seed: int = 0
    noisy: tuple[int, ...] = ()
    hostile: tuple[int, ...] = ()

    @classmethod
    def intact(cls, roster: Roster) -> Committee:
        return cls(list(roster.voters), np.array([voter.seat.weight for voter in roster.voters]), roster.rule)

    @classmethod
    def of(cls, roster: Roster, trial: Trial, seed: int, finder: Finder) -> Committee:
        """A voter's draws depend on its seat and the seed alone, so a larger committee holds the smaller one."""
        setting, written = trial.setting, trial.written
        size, names = setting.size or len(roster.voters), [voter.seat.name for voter in roster.voters]
        for name in setting.weights.keys() - names:
            raise mistake(key_of(written["weights"], name), f"there is no voter '{name}'. {suggest(name, names)}")
        order = sorted(roster.voters, key=lambda voter: draw(seed, voter.seat.name)) if setting.size else roster.voters
        outdated = [read_lexicon(file) for file in finder.lexicons(written["outdated"])] if setting.outdated else []
        misinformed = _some(size, setting.outdated_voters, seed, "outdated") if outdated else ()
        voters = []
        for seat in range(size):
            voter = order[seat % len(order)]
            knows = (voter.knows if setting.knows is None else setting.knows) * (1 - setting.dropped_entries)
            alive = tuple(slave for slave in voter.swarm if draw(seed, seat, slave.label) >= setting.dead_slaves)
            if knows != voter.knows:
                voter = replace(voter, knows=knows, seed=int(draw(seed, seat) * 2**32))
            if len(alive) < len(voter.swarm) or seat in misinformed:
                voter = replace(voter, swarm=alive, lexicons=(*voter.lexicons, *outdated * (seat in misinformed)))
            voters.append(voter)
        weights = np.array([setting.weights.get(voter.seat.name, voter.seat.weight) for voter in voters])
        noisy, hostile = (
            _some(size, setting.noisy_voters, seed, "noisy"),
            _some(size, setting.hostile_voters, seed, "hostile"),
        )
        return cls(voters, weights, _rule(roster.rule, trial), seed, noisy, hostile)

    def cast(self, sincere: Ballots) -> Ballots:
        """A noisy voter votes at random on every item. A hostile one swaps positive and negative."""
        ballots = sincere
        for voter in self.noisy:
            sign = np.random.default_rng([abs(self.seed), voter]).choice(SIGNS, len(sincere.cast))
            shares = 1.0 * (sign[:, None] == SIGNS)
            ballots = ballots.instead(voter, cast=True, sign=sign, score=sign, confidence=1.0, shares=shares)
        for voter in self.hostile:
            own = ballots[:, voter]
            swapped = own.preferences[:, [1, 0, 2]] - 2 * own.choices[:, [1, 0, 2]]
            ballots = ballots.instead(voter, sign=-own.sign, score=-own.score, shares=swapped)
        return replace(ballots, weight=self.weights * ballots.cast)


def _some(size: int, share: float, *seed: object) -> tuple[int, ...]:
    """That share of the seats. A fraction of a seat is drawn by chance, so that a lone voter runs the same risk."""
    count = math.floor(round(size * share, 9) + draw(*seed))
    return tuple(sorted(range(size), key=lambda seat: draw(*seed, seat))[:count])


def _rule(own: Rule, trial: Trial) -> Rule:
    """The roster's options hold for its own rule. `epsilon` goes to the rules that have one."""
    options: dict[Any, Any] = options_of(trial.written["rule"], "rule") if trial.setting.rule else {"rule": own.rule}
    kept = own.model_dump(mode="json", exclude_none=True) if options["rule"] == own.rule else {}
    rule = load_rule(options | {key: value for key, value in kept.items() if key not in options})
    if "epsilon" in options and trial.setting.epsilon is not None:
        raise mistake(options["epsilon"], "'epsilon' is both varied and set in this rule. Keep one.")
    varied = {
        "epsilon": trial.setting.epsilon,
        "by_weight": ("weights" in trial.written and "by_weight" not in options) or None,
    }
    fields = type(rule).model_fields
    return rule.model_copy(update={key: value for key, value in varied.items() if value is not None and key in fields})
