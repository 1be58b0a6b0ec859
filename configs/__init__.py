"""Lets this folder ship inside the package."""
