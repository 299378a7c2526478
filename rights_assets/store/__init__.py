"""Parquet for each asset and quarter, under DuckDB views."""
