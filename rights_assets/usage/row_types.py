"""The words for a statement's kinds of row that need no setting. This is vocabulary: add to it freely."""

RETURNS = "return, refund, reversal, chargeback, credit, cancellation, cancelled, canceled, void"
ADJUSTMENTS = "adjustment, adj, correction, true-up, advance, minimum guarantee, recoupment, fee, tax, reserve, payment"
PLAYS = (
    "play, sale, stream, view, rental, purchase, download, broadcast, telecast, airing, repeat, premiere, first run, "
    "screening, usage"
)
