"""The four free floors, each one query. They use none of the watch's readers or rules."""

from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyConnection

from rights_assets.scoring.keywords import ClauseKeywords, InstrumentKeywords, clause_keywords, instrument_keywords
from rights_assets.scoring.tables import FLOORS, Arm
from rights_assets.store import tables as t
from rights_assets.store.columns import to_arrow
from rights_assets.store.staging import Staging
from rights_assets.store.table import ROW_GROUP, Table

# Each floor supplies `windows`. The stage, the flag and the breach then follow in the same way for all four.
_ANSWERS = """
    WITH {windows},
    staged AS (
        SELECT *, CASE
            WHEN anchor IS NULL THEN 'CONTEXT_INCOMPLETE'
            WHEN renewed THEN 'RENEWED'
            WHEN $snapshot > window_close THEN 'REVERTED'
            WHEN window_close IS NULL OR $snapshot < coalesce(window_open, window_close - $lead_days) THEN 'PENDING'
            WHEN window_close < $next_run THEN 'WINDOW_CLOSING'
            ELSE 'WINDOW_OPEN' END AS stage,
            stage IN ('WINDOW_OPEN', 'WINDOW_CLOSING') AS is_open
        FROM windows)
    SELECT licence_id, stage, coalesce(anchor, 'UNDETERMINED') AS anchor, window_open, window_close,
        if(is_open AND NOT was_flagged, 'YES', 'NO') AS raise_flag,
        CASE WHEN stage <> 'REVERTED' THEN 'NO'
             WHEN last_used_on >= expires_on THEN 'YES'
             ELSE if(feed_complete, 'NO', 'CANNOT_CONFIRM') END AS exploitation_breach,
        if(exploitation_breach = 'YES', $snapshot - expires_on, NULL) AS exploitation_gap_days,
        anchor_date, expires_on, amended, renewed, is_open OR was_flagged AS flagged
    FROM staged ORDER BY licence_id
"""

# A spreadsheet's days-to-expiry column: it reads no clause, no instrument and no log.
_COUNTDOWN = """
    windows AS (
        SELECT licence_id, if(expiration_date IS NULL, NULL, 'EXPIRATION') AS anchor,
            NULL::DATE AS window_open, nullif(expiration_date, DATE '9999-12-31') AS window_close,
            window_close AS anchor_date, window_close AS expires_on,
            coalesce(earlier.flagged AND earlier.expires_on = expiration_date, false) AS was_flagged,
            false AS amended, false AS renewed, NULL::DATE AS last_used_on, true AS feed_complete
        FROM (SELECT licence_id, expiration_date FROM register)
        LEFT JOIN (SELECT licence_id, flagged, expires_on FROM remembered) AS earlier USING (licence_id))
"""

_KEYWORDS = """
    filed AS (
        FROM (FROM prose UNION ALL BY NAME
              SELECT licence_id, kind, dated, recorded_on, field, new_date, supersedes <> '[]' AS supersedes
              FROM instruments)
        WHERE greatest(dated, recorded_on) <= $snapshot),
    standing AS (
        SELECT licence_id, field, new_date FROM filed JOIN register USING (licence_id)
        WHERE kind IN ('AMENDMENT', 'CERTIFICATE') AND coalesce(recorded_on > abstracted_on, true)
        QUALIFY dated >= coalesce(
            max(dated) FILTER (kind = 'AMENDMENT' OR supersedes) OVER (PARTITION BY licence_id, field), dated)),
    moved AS (  -- a null day is one that instruments dispute
        SELECT licence_id, field, if(min(new_date) = max(new_date), min(new_date), NULL) AS day
        FROM standing GROUP BY ALL),
    notices AS (SELECT licence_id, list(dated) AS served FROM filed WHERE kind = 'RENEWAL_NOTICE' GROUP BY ALL),
    logged AS (
        SELECT licence_id, max(date) AS last_used_on FROM activity
        WHERE date <= $snapshot AND (date >= $first_day OR listed_in <> '') GROUP BY ALL),
    clauses AS (
        SELECT unnest(licences) AS licence_id, keywords.*,
            coalesce(if($follow_definitions, keywords.defined, NULL), keywords.named) AS measured_from,
            if(measured_from = 'MG_DEADLINE', 'mg_deadline', lower(measured_from) || '_date') AS field
        FROM keyword_readings),
    dated AS (
        SELECT register.licence_id, feed_complete, clauses.* EXCLUDE (licence_id), earlier.renewed AS was_renewed,
            coalesce(earlier.flagged, false) AS was_flagged,
            -- A table shows every instrument at every run. An extract shows one only once, so it is remembered.
            starts_with(file, 'corpus/') AND (
                earlier.amended IS TRUE OR coalesce(anchor_moved.field, expiry_moved.field) IS NOT NULL) AS amended,
            nullif(CASE
                WHEN anchor_moved.field IS NOT NULL THEN anchor_moved.day
                WHEN earlier.amended THEN earlier.anchor_date
                WHEN measured_from = 'EXPIRATION' THEN expiration_date
                WHEN measured_from = 'COMMENCEMENT' THEN commencement_date
                WHEN measured_from = 'DELIVERY' THEN delivery_date
                WHEN measured_from = 'MG_DEADLINE' THEN mg_deadline END, DATE '9999-12-31') AS anchor_date,
            CASE WHEN expiry_moved.field IS NOT NULL THEN expiry_moved.day
                 WHEN earlier.amended THEN earlier.expires_on
                 ELSE expiration_date END AS expires_on
        FROM register
        LEFT JOIN clauses USING (licence_id)
        LEFT JOIN remembered AS earlier USING (licence_id)
        LEFT JOIN moved AS anchor_moved USING (licence_id, field)
        LEFT JOIN (FROM moved WHERE field = 'expiration_date') AS expiry_moved USING (licence_id)),
    windows AS (
        SELECT *, if(anchor_date IS NULL, NULL, measured_from) AS anchor,
            (anchor_date + to_months(open_months::INT))::DATE + open_days::INT AS window_open,
            (anchor_date + to_months(close_months::INT))::DATE + close_days::INT AS window_close,
            was_renewed IS TRUE OR list_max(list_filter(served, lambda day: day <= window_close))
                >= coalesce(window_open, DATE '0001-01-01') IS TRUE AS renewed
        FROM dated LEFT JOIN notices USING (licence_id) LEFT JOIN logged USING (licence_id))
"""

# A licence may have a clause in the tracker and another in its contract. A floor takes the tracker's.
_CLAUSES = """
    SELECT text, list(licence_id) AS licences FROM segmented_sections JOIN register USING (licence_id)
    WHERE section = 'clause' AND register.clause IN ('', text) GROUP BY text
"""


def write_countdown(staging: Staging, arm: Arm, remembers: bool) -> None:
    with _session(staging, arm, remembers=remembers) as session:
        _write(staging, arm, session, _COUNTDOWN)


def write_keyword_floor(staging: Staging, arm: Arm, follow_definitions: bool) -> None:
    with _session(staging, arm, t.SECTIONS, t.INSTRUMENTS, t.ACTIVITY) as session:
        session.register("keyword_readings", _keyword_readings(session))
        prose = [read for each in staging.read(t.PROSE_INSTRUMENTS) if (read := instrument_keywords(each))]
        session.register("prose", pa.Table.from_struct_array(to_arrow(InstrumentKeywords, prose)))
        first_day = staging.quarter.first_day
        _write(staging, arm, session, _KEYWORDS, first_day=first_day, follow_definitions=follow_definitions)


def _session(staging: Staging, arm: Arm, *tables: Table[Any], remembers: bool = True) -> DuckDBPyConnection:
    """The register, `tables`, and as `remembered` the floor's own rows of the previous quarter."""
    if remembers and (earlier := staging.opening_path(FLOORS[arm])):
        return staging.session(t.REGISTER, *tables, remembered=earlier)
    session = staging.session(t.REGISTER, *tables)
    session.register("remembered", FLOORS[arm].schema.empty_table())
    return session


def _keyword_readings(session: DuckDBPyConnection) -> pa.Table:
    """Each distinct clause is read once, and listed with the licences that have it."""
    clauses = session.sql(_CLAUSES).to_arrow_table()
    keywords = to_arrow(ClauseKeywords, [clause_keywords(text) for text in clauses["text"].to_pylist()])
    return pa.table({"licences": clauses["licences"], "keywords": keywords})


def _write(staging: Staging, arm: Arm, session: DuckDBPyConnection, windows: str, **values: object) -> None:
    (policy,), quarter = staging.read(t.POLICY), staging.quarter
    values |= {"snapshot": quarter.snapshot, "next_run": quarter.next.snapshot, "lead_days": policy.lead_days}
    rows = session.sql(_ANSWERS.format(windows=windows), params=values)
    staging.write_batches(FLOORS[arm], rows.to_arrow_reader(ROW_GROUP))
