from evals.score_contracts import score_whole


def test_no_real_agreement_is_misread(shared):
    counts = score_whole(shared / "cases" / "contracts", show=True)
    assert counts["wrong"] == 0
    assert counts["right"] >= 16
