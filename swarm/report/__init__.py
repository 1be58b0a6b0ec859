"""Traces and summaries, as data and for the terminal."""
