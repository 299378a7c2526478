"""The four free floors, beside the watch on any book: what a desk could get without it."""

from rights_assets.assets.book import segmented_sections
from rights_assets.assets.quarterly import Work, quarterly
from rights_assets.scoring.floors import write_countdown, write_keyword_floor
from rights_assets.scoring.tables import FLOORS, Arm


@quarterly(FLOORS[Arm.B000], after=[segmented_sections])
def floor_b000(work: Work) -> None:
    """A spreadsheet's days-to-expiry column. It reads no clause or log, and flags again at every run."""
    write_countdown(work.draft, Arm.B000, remembers=False)


@quarterly(FLOORS[Arm.B001], after=[segmented_sections], remembers=True)
def floor_b001(work: Work) -> None:
    """The same countdown, flagging once: what memory alone is worth."""
    write_countdown(work.draft, Arm.B001, remembers=True)


@quarterly(FLOORS[Arm.B002], after=[segmented_sections], remembers=True)
def floor_b002(work: Work) -> None:
    """The strongest floor. It follows a defined term, applies instruments and checks the log."""
    write_keyword_floor(work.draft, Arm.B002, follow_definitions=True)


@quarterly(FLOORS[Arm.B004], after=[segmented_sections], remembers=True)
def floor_b004(work: Work) -> None:
    """b002 with one thing taken away: what following a defined term is worth."""
    write_keyword_floor(work.draft, Arm.B004, follow_definitions=False)


FLOOR_ASSETS = (floor_b000, floor_b001, floor_b002, floor_b004)
