"""The four free floors, beside the watch on any book: what a desk could get without it."""

from rights_assets.pipeline.step import Work, step
from rights_assets.rules.quarter import Quarter
from rights_assets.scoring.floors import write_countdown, write_keyword_floor
from rights_assets.scoring.tables import FLOORS, Arm
from rights_assets.store import tables as t

_COUNTDOWN_READS = (t.REGISTER, t.POLICY)
_KEYWORDS_READ = (*_COUNTDOWN_READS, t.SECTIONS, t.INSTRUMENTS, t.PROSE_INSTRUMENTS, t.ACTIVITY)


@step(writes=[FLOORS[Arm.B000]], reads=_COUNTDOWN_READS, only=Quarter)
def floor_b000(work: Work) -> None:
    """A spreadsheet's days-to-expiry column. It reads no clause or log, and flags again at every run."""
    write_countdown(work.staging, Arm.B000, remembers=False)


@step(writes=[FLOORS[Arm.B001]], reads=_COUNTDOWN_READS, remembers=[FLOORS[Arm.B001]], only=Quarter)
def floor_b001(work: Work) -> None:
    """The same countdown, flagging once: what memory alone is worth."""
    write_countdown(work.staging, Arm.B001, remembers=True)


@step(writes=[FLOORS[Arm.B002]], reads=_KEYWORDS_READ, remembers=[FLOORS[Arm.B002]], only=Quarter)
def floor_b002(work: Work) -> None:
    """The strongest floor. It follows a defined term, applies instruments and checks the log."""
    write_keyword_floor(work.staging, Arm.B002, follow_definitions=True)


@step(writes=[FLOORS[Arm.B004]], reads=_KEYWORDS_READ, remembers=[FLOORS[Arm.B004]], only=Quarter)
def floor_b004(work: Work) -> None:
    """b002 with one thing taken away: what following a defined term is worth."""
    write_keyword_floor(work.staging, Arm.B004, follow_definitions=False)
