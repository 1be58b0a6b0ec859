"""Word lists: reading them, and finding their entries in a parse."""
