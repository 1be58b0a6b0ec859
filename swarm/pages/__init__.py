"""Runs in the browser: the viewer, and the report in one file."""
