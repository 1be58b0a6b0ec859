"""Electing several winners. A ballot is the set of candidates that it approves. Of equals, the first listed wins."""

from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction


def approval(candidates: Sequence[str], ballots: Sequence[Collection[str]], seats: int) -> list[str]:
    approvals = Counter(candidate for ballot in ballots for candidate in ballot)
    return sorted(filter(approvals.get, candidates), key=lambda candidate: -approvals[candidate])[:seats]


def proportional_approval(candidates: Sequence[str], ballots: Sequence[Collection[str]], seats: int) -> list[str]:
    """Thiele's sequential method: a ballot counts 1/2 once one of its candidates is elected, then 1/3, and so on."""
    elected: list[str] = []
    standing = approval(candidates, ballots, len(candidates))
    while standing and len(elected) < seats:
        support = {candidate: Fraction() for candidate in candidates if candidate in standing}
        for ballot in ballots:
            worth = Fraction(1, 1 + sum(winner in ballot for winner in elected))
            for candidate in support.keys() & ballot:
                support[candidate] += worth
        elected.append(max(support, key=support.__getitem__))
        standing.remove(elected[-1])
    return elected
