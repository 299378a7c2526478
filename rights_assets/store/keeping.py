"""The old name of store/writing.py, until its importers have moved."""

from rights_assets.store.writing import CACHE, locked, mark_sealed, record, writing

__all__ = ["CACHE", "locked", "mark_sealed", "record", "writing"]
