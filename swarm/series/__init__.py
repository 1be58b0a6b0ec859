"""From verdicts to series over time."""
