# `dagster dev` reads this when it is started here without a DAGSTER_HOME.

# These are a licensor's most private files.
telemetry:
  enabled: false

# The history that `rights run` writes, so that its runs show in the UI.
storage:
  sqlite:
    base_dir: .rights/dagster
