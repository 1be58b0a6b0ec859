"""What can be done with a stored run: auditing it, voting again, scoring it against labels."""
