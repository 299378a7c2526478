# DAGSTER_HOME on every machine of a cluster holds this file.
telemetry:
  enabled: false

storage:
  postgres:
    postgres_db:
      scheme: postgresql+psycopg2 # SQLAlchemy 2.1 would otherwise look for psycopg 3
      hostname: { env: RIGHTS_PG_HOST }
      port: { env: RIGHTS_PG_PORT }
      username: { env: RIGHTS_PG_USER }
      password: { env: RIGHTS_PG_PASSWORD }
      db_name: { env: RIGHTS_PG_DATABASE }

# Each quarter begins from the one stored before it, so a backfill takes one at a time.
concurrency:
  runs:
    tag_concurrency_limits:
      - key: dagster/backfill
        limit: 1
