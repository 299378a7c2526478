"""Facts to answers. Pure: no clock, file, data frame or Dagster."""
