"""Voting rules. They see arrays of ballots and no text, so a stored run can be voted again."""

from swarm.voting.base import Ballots, Outcome, Rule
from swarm.voting.history import LearningRule

__all__ = ["Ballots", "LearningRule", "Outcome", "Rule"]
