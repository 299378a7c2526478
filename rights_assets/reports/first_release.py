"""What the lists need of a quarter stored by the first release, which kept no questions and no table of what is due."""

from collections.abc import Iterable
from datetime import date

from rights_assets.reports import lines
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.due import Due, tasks_of, what_is_due
from rights_assets.rules.quarter import Period
from rights_assets.store.store import Store
from rights_assets.store.tables import DUE

LINES = f"""
    SELECT * REPLACE (
        licence_id AS deal_id,
        CASE WHEN outlook = 'RENEWABLE' THEN window_close END AS act_by,
        CASE WHEN outlook = 'RENEWABLE' THEN window_close END AS settle_by,
        to_json(list_filter([
            CASE
                WHEN has_faults THEN {{need: 'FAULT', words: reason}}
                WHEN reason <> '' AND renewal_type IS NULL THEN {{need: 'CLAUSE', words: reason}}
                WHEN contains(reason, 'which is not on file') THEN {{need: 'DATE', words: reason}}
                WHEN reason <> '' THEN {{need: 'CONFLICT', words: reason}}
                WHEN read_by = 'model' THEN {{need: 'MODEL', words: 'Nobody has confirmed the model''s reading.'}}
                WHEN contains(alerts, 'NEXT_TERM_UNKNOWN') OR (term_ends_on IS NULL AND outlook <> 'PERPETUAL')
                    THEN {{need: 'DATE', words: 'The end of the term, or the next deadline, cannot be worked out.'}}
                WHEN NOT in_book THEN {{need: 'ABSENT', words: 'The book no longer holds this licence.'}}
            END
        ], lambda question: question IS NOT NULL))::VARCHAR AS questions
    )
    FROM ({lines.LINES})
"""


def stored_it(store: Store, period: Period) -> bool:
    return not store.holds(DUE.name, period)


def due_in(states: Iterable[CarriedState], day: date) -> list[Due]:
    return what_is_due((task for state in states for task in tasks_of(state, day, since=day)), day)
