"""The Dagster graph: thin assets, their checks, resources and the sensor."""
