"""Records to Arrow columns and back, by their type annotations.

Dates are DATE, money is DECIMAL and a nested record is a STRUCT. Anything else nested, such as a tuple or an optional
record, is JSON text. Each distinct value is converted once, so a clause that 10,000 licences share is one string.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Context, Decimal
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

import msgspec
import numpy as np
import pyarrow as pa

from rights_assets.rules.terms import Record

R = TypeVar("R", bound=Record)

MONEY = pa.decimal128(38, 4)
_MONEY_PLACES = Decimal("0.0001")
_PLAIN = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_(), date: pa.date32()}
_SQL_TYPES = {
    pa.string(): "VARCHAR",
    pa.int64(): "BIGINT",
    pa.float64(): "DOUBLE",
    pa.bool_(): "BOOLEAN",
    pa.date32(): "DATE",
    MONEY: "DECIMAL(38, 4)",
}
_EPOCH = date(1970, 1, 1).toordinal()
_JSON = msgspec.json.Encoder(order="deterministic")


@dataclass(frozen=True)
class _Column:
    name: str
    arrow_type: pa.DataType
    encode: Callable[[Sequence[Any]], pa.Array]
    decode: Callable[[pa.Array], list[Any]]


def schema_of(record: type[Record]) -> pa.Schema:
    return pa.schema((column.name, column.arrow_type) for column in _columns(record))


def to_arrow(record: type[R], rows: Sequence[R]) -> pa.StructArray:
    columns = _columns(record)
    by_field = zip(*map(msgspec.structs.astuple, rows), strict=False) if rows else [()] * len(columns)
    arrays = list(map(_encoded, columns, by_field))
    return pa.StructArray.from_arrays(arrays, fields=list(schema_of(record)))


def _encoded(column: _Column, values: Sequence[Any]) -> pa.Array:
    """Many columns hold one value throughout, usually their default."""
    if values and values[0] is values[-1] and values.count(values[0]) == len(values):
        return pa.repeat(column.encode(values[:1])[0], len(values))
    return column.encode(values)


def from_arrow(record: type[R], rows: pa.StructArray) -> list[R]:
    """A field that the stored rows lack takes its default, which is how a later release reads an earlier store."""
    stored = dict(zip(rows.type.names, rows.flatten(), strict=True))
    defaults = _defaults(record)
    values = [
        column.decode(stored[column.name]) if column.name in stored else [defaults[column.name]] * len(rows)
        for column in _columns(record)
    ]
    return list(map(record, *values))


def default_of(record: type[Record], name: str) -> pa.Scalar:
    """A field's default, as it would be stored."""
    (column,) = (each for each in _columns(record) if each.name == name)
    return column.encode([_defaults(record)[name]])[0]


def sql_type(kind: pa.DataType) -> str:
    return "STRUCT" if pa.types.is_struct(kind) else _SQL_TYPES[kind]


@cache
def _defaults(record: type[Record]) -> dict[str, Any]:
    optional = (field for field in msgspec.structs.fields(record) if not field.required)
    return {each.name: each.default_factory() if callable(each.default_factory) else each.default for each in optional}


def each_distinct(array: pa.Array, convert: Callable[[Any], Any] | None = None) -> list[Any]:
    coded = array.dictionary_encode(null_encoding="encode")
    distinct: list[Any] = coded.dictionary.to_pylist()
    if convert:
        distinct = [None if value is None else convert(value) for value in distinct]
    if len(distinct) == 1:
        return distinct * len(array)
    places: Any = np.from_dlpack(coded.indices)  # `to_numpy` would import pandas
    values: list[Any] = np.fromiter(distinct, object).take(places).tolist()
    return values


def _dates(array: pa.Array) -> list[date | None]:
    """From their numbers, as Arrow is slow to make a date."""
    return each_distinct(array.cast(pa.date32()).view(pa.int32()), lambda days: date.fromordinal(_EPOCH + days))


@cache
def _columns(record: type[Record]) -> tuple[_Column, ...]:
    return tuple(_column(field.name, field.type) for field in msgspec.structs.fields(record))


def _column(name: str, annotation: Any) -> _Column:
    if isinstance(annotation, type) and issubclass(annotation, Record):
        nested = pa.struct(schema_of(annotation))
        return _Column(name, nested, lambda rows: to_arrow(annotation, rows), lambda a: from_arrow(annotation, a))
    kind = _without_none(annotation)
    if kind is Decimal:
        return _Column(name, MONEY, _money, each_distinct)
    if kind in _PLAIN:
        decode = _dates if kind is date else each_distinct
        return _Column(name, _PLAIN[kind], lambda values: pa.array(values, _PLAIN[kind]), decode)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _Column(
            name, pa.string(), lambda values: pa.array(values, pa.string()), lambda a: each_distinct(a, kind)
        )
    decoder = msgspec.json.Decoder(annotation)
    return _Column(name, pa.string(), _json, lambda array: each_distinct(array, decoder.decode))


def _without_none(annotation: Any) -> Any:
    if get_origin(annotation) in (Union, UnionType):
        (annotation,) = (each for each in get_args(annotation) if each is not NoneType)
    return annotation


def _money(values: Sequence[Decimal | None]) -> pa.Array:
    wide = Context(prec=MONEY.precision)
    return pa.array([value and value.quantize(_MONEY_PLACES, context=wide) for value in values], MONEY)


def _json(values: Sequence[Any]) -> pa.Array:
    identities = list(map(id, values))
    texts = {
        identity: None if value is None else _JSON.encode(value)
        for identity, value in dict(zip(identities, values, strict=True)).items()
    }
    return pa.array(list(map(texts.__getitem__, identities)), pa.binary()).view(pa.string())
