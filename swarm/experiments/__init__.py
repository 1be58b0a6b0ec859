"""`swarm sweep`: many committees, faults and rules on the same news."""
