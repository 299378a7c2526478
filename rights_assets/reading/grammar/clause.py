"""Read one renewal clause into typed terms with the words behind them, or refer it with a reason."""

from rights_assets.reading.grammar.former.clause import GRAMMAR_VERSION, read_clause

__all__ = ["GRAMMAR_VERSION", "read_clause"]
