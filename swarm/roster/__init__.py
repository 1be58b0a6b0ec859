"""Rosters: who sits on the committee and how it votes, read from YAML and checked."""
