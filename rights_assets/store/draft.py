"""The old name of `Staging`, until its importers have moved."""

from rights_assets.store.staging import Staging

Draft = Staging
