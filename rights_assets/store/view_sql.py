"""The SQL behind a view of one stored file: its period's label, then every column that its record has today."""

import re
from collections.abc import Iterable
from pathlib import Path

import msgspec
import pyarrow as pa
import pyarrow.parquet as pq

from rights_assets.rules.quarter import Day, Period
from rights_assets.rules.terms import Record
from rights_assets.store.columns import default_of, schema_of, sql_type
from rights_assets.store.manifest import quarter_of


def stored_rows(path: Path, period: Period, record: type[Record] | None, dated: bool = False) -> str:
    """With `dated`, a position's rows begin with its day in place of its quarter."""
    label = f"DATE '{period}' AS as_of" if dated and isinstance(period, Day) else f"'{quarter_of(period)}' AS quarter"
    stored = pq.read_schema(path)
    if record is None:
        columns = [f'"{name}"' for name in stored.names if name != "quarter"]  # format 1 has it in every file
    else:
        columns = [f'{value} AS "{name}"' for name, value in _filled(record, stored).items()]
    return f"SELECT {label}, {', '.join(columns)} FROM {scan(path)}"


def _filled(record: type[Record], stored: Iterable[pa.Field], within: str = "") -> dict[str, str]:
    """SQL for each field of `record`: the stored column, or the default of a field that was added since."""
    found, wanted, values = {each.name: each.type for each in stored}, schema_of(record), {}
    for field in msgspec.structs.fields(record):
        column, kind = f'{within}"{field.name}"', wanted.field(field.name).type
        if field.name not in found:
            values[field.name] = "NULL" if field.required else _constant(default_of(record, field.name))
        elif pa.types.is_struct(kind) and found[field.name] != kind:
            parts = _filled(field.type, found[field.name], f"{column}.")
            values[field.name] = "{" + ", ".join(f"'{name}': {value}" for name, value in parts.items()) + "}"
        else:
            values[field.name] = column
    return values


def _constant(value: pa.Scalar) -> str:
    if pa.types.is_struct(value.type):
        return "{" + ", ".join(f"'{name}': {_constant(part)}" for name, part in value.items()) + "}"
    return f"{literal(str(value.as_py())) if value.is_valid else 'NULL'}::{sql_type(value.type)}"


def scan(path: Path) -> str:
    return f"read_parquet({literal(not_a_glob(path))}, hive_partitioning = false)"


def not_a_glob(path: Path) -> str:
    """DuckDB takes every path for a glob, and a folder may be called "Rights [2026]"."""
    return re.sub(r"([*?\[])", r"[\1]", str(path))


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
