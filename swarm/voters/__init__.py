"""Voters: the Mesa agents that own a swarm, and the step from evidence to a ballot."""
