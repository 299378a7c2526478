"""The old place of `Desk`, until its importers have moved."""

from rights_assets.pipeline.desk import Desk

__all__ = ["Desk"]
