"""Growing lexicons from a corpus, after Ahmad (2005), and importing other people's lists."""
