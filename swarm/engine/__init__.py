"""The simulation: documents go in by the batch, and the four tables come out."""
