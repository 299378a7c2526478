from evals.score_contracts import load
from rights_assets.reading.contracts.read import reading_of
from rights_assets.reading.grammar.clause import read_clause
from rights_assets_tests.reading.contracts.papers import result_of


def test_real_agreements_are_read_as_they_renew(shared):
    read = 0
    for case in load(shared / "cases" / "contracts" / "contracts.jsonl"):
        contract = result_of(case["file"]).agreement.contract
        if terms := reading_of(contract, read_clause(contract.clause)).terms:
            labels = {each["mechanism"] for each in (case, *case.get("also", ()))}
            assert terms.renewal_type in labels or (not terms.closes and labels & {"NONE", "MUTUAL"}), case["id"]
            read += 1
    assert read >= 12
