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
