"""All SQL and migrations, and the Parquet tables."""
