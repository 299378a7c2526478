"""What Dagster loads, through workspace.yaml or pyproject.toml.

It watches RIGHTS_BOOK in RIGHTS_STORE; else the book last run from this folder; else the sample book.
"""

import os

import dagster as dg

from rights_assets.assets.graph import definitions_for
from rights_assets.assets.quarters import quarter_partitions
from rights_assets.errors import Unusable
from rights_assets.pipeline.desk import Desk
from rights_assets.rules.quarter import Quarter
from rights_assets.settings import celery_broker
from rights_assets.store.places import book_and_store
from rights_assets.store.plan import span_of
from rights_assets.store.writing import check_ownership


def watched_desk() -> Desk:
    book, store = (path.resolve() for path in book_and_store(None, None))
    # Each run loads this module again in a child process. It must find this book, even if another has been run since.
    os.environ.update(RIGHTS_BOOK=str(book), RIGHTS_STORE=str(store))
    return Desk(book, store)


def offered_quarters(desk: Desk) -> dg.TimeWindowPartitionsDefinition:
    """The quarters that have ended, up to the book's last. The one under way only if the book or store has it."""
    store, (first, last) = check_ownership(desk.store, desk.book), span_of(desk.book)
    stored, now = store.quarters if store else [], Quarter.of(desk.today())
    first = stored[0] if stored else first or min(last or now.previous, now.previous)
    last = last and max([last, *stored])
    return quarter_partitions(first, last, forecast=now in (first, last, *stored))


def executor() -> dg.ExecutorDefinition | None:
    if (broker := celery_broker()) is None:
        return None
    try:
        from dagster_celery import celery_executor
    except ImportError:
        raise Unusable("RIGHTS_CELERY_BROKER needs the celery extra: pip install '.[celery]'") from None
    distributed: dg.ExecutorDefinition = celery_executor.configured({"broker": broker, "backend": broker})
    return distributed


@dg.definitions
def defs() -> dg.Definitions:
    desk = watched_desk()
    return definitions_for(desk, offered_quarters(desk), executor())
