"""From text to a Parse, made once per document and shared by every agent."""
