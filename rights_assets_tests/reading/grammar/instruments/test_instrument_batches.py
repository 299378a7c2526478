import pytest

from evals.score_instruments import BATCHES, tally


@pytest.mark.parametrize("batch", sorted(BATCHES.glob("*.jsonl")), ids=lambda path: path.stem)
def test_no_labelled_instrument_is_read_wrongly(batch):
    counts = tally(batch)
    assert counts["wrong"] == 0
    assert counts["read"] >= 0.8 * counts["readable"] > 0
