"""Series set against prices. Only `findings` can be imported without the extra `market`."""
