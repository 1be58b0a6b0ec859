"""Learning from labels: models for the learning slaves, and the weights and thresholds around them."""
