"""The table of logged use that falls outside every grant."""

from rights_assets.rules.use import StrayUse
from rights_assets.store.table import Table

STRAY_USE = Table("stray_use", StrayUse, "an entry of the desk's log that no grant provides for, and why")
