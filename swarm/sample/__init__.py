"""Fictional news, written for this project, that `swarm run` reads when it is given no input."""
