"""The pipeline under Dagster: assets, checks, resources, the sensor and the schedule."""
