"""The run folder: a manifest, a snapshot of the roster, and Parquet tables in parts."""
