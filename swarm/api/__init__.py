"""The Python API, which `swarm` exports and the command line wraps."""
