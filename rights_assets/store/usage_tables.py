"""The tables made from the platforms' statements. All are empty for a book that has none."""

from rights_assets.book.records import BookFile, Problem
from rights_assets.store.table import Table
from rights_assets.usage.records import MatchedLine, MissingPeriod, Reconciled, SavedMappings, StatementLine

STATEMENT_LINES = Table("statement_lines", StatementLine, "a row of a platform's statement, marked as a play or not")
STATEMENT_FILES = Table("statement_files", BookFile, "a statement that the run read, with its hash")
STATEMENT_PROBLEMS = Table("statement_problems", Problem, "a fault found while reading the statements")
STATEMENT_MAPPINGS = Table("statement_mappings", SavedMappings, "the sources, aliases and territories that were obeyed")

STATEMENT_MATCHES = Table("statement_matches", MatchedLine, "a row of a statement, with its one outcome and the reason")
RECONCILIATION = Table("reconciliation", Reconciled, "a licence in one period, as reported and as logged")
MISSING_STATEMENTS = Table("missing_statements", MissingPeriod, "a period for which a source has sent no statement")
