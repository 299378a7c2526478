"""What Dagster loads, through workspace.yaml.

It watches RIGHTS_BOOK in RIGHTS_STORE; else the book last run from this folder; else the sample book.
"""

from datetime import date

import dagster as dg

from rights_assets.assets.graph import definitions_for
from rights_assets.errors import Unusable
from rights_assets.pipeline.desk import Desk
from rights_assets.rules.quarter import Quarter
from rights_assets.settings import celery_broker, path_setting
from rights_assets.store.manifest import MANIFEST
from rights_assets.store.places import last_store, own_store, sample_book
from rights_assets.store.plan import span_of
from rights_assets.store.store import Store
from rights_assets.store.writing import check_ownership


def watched_desk() -> Desk:
    book, store = path_setting("RIGHTS_BOOK"), path_setting("RIGHTS_STORE")
    if book is None and (known := store or last_store()) and (known / MANIFEST).is_file():
        book, store = Store(known).book, known
    book = book or sample_book()
    return Desk(book.resolve(), (store or own_store(book)).resolve())


def first_quarter(desk: Desk) -> Quarter:
    store = check_ownership(desk.store, desk.book)
    if store and store.quarters:
        return store.quarters[0]
    first, last = span_of(desk.book)
    ended = Quarter.of(date.today()).previous
    return first or min(last or ended, ended)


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
    return definitions_for(desk, first_quarter(desk), executor())
