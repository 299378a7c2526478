from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from evals.claims import checks
from evals.claims.checks import Finding, Status, Verdict
from evals.claims.evidence import Evidence, Forecast, Row, Score
from evals.claims.ours import clause_row, first_sight
from evals.claims.signing import audit, sign_audit, verify_audit
from evals.conformance.build import KEY, OTHER_KEY
from evals.score_grammar import SETS
from rights_assets.audit.refusal import Refused
from rights_assets.audit.verify import verify_pack


def evidence(test=(), tuning=(), right=80, **rest):
    return Evidence("a claim", Score(right, 100), tuple(test), tuple(tuning), **rest)


def on_days(days):
    return [Row(dated=date(2026, 1, 1) + timedelta(day)) for day in days]


def of_forms(forms):
    return [Row(groups={"clause form": str(form)}) for form in forms]


@pytest.mark.parametrize(
    ("test", "status"),
    [
        (on_days(range(10, 20)), "PASS"),
        (on_days(range(9, 19)), "WARN"),
        (on_days(range(8, 18)), "FAIL"),
        ([*on_days(range(10, 20)), Row()], "SKIPPED"),
        ([], "SKIPPED"),
    ],
)
def test_time_overlap(test, status):
    assert checks.time_overlap(evidence(test, on_days(range(10))))[0] == status


@pytest.mark.parametrize(
    ("test", "status"),
    [
        (of_forms(range(10, 20)), "PASS"),
        (of_forms(range(9, 19)), "WARN"),
        ([*of_forms(range(10, 20)), Row()], "WARN"),
        (of_forms(range(8, 18)), "FAIL"),
        ([Row(groups={"contract": "1"})], "SKIPPED"),
    ],
)
def test_shared_groups(test, status):
    assert checks.shared_groups(evidence(test, of_forms(range(10))))[0] == status


def test_a_group_of_any_kind_counts_as_shared():
    tuning, test = ([Row(groups={"clause form": form, "contract": "same"})] for form in "ab")
    assert checks.shared_groups(evidence(test, tuning))[0] == "FAIL"


@pytest.mark.parametrize(
    ("rows", "feature", "status"),
    [
        (100, lambda n: n // 50, "PASS"),
        (100, lambda n: n, "PASS"),  # an id
        (100, lambda n: n % 2 if n >= 6 else 1 - n % 2, "WARN"),
        (100, lambda n: n % 2, "FAIL"),
        (19, lambda n: n % 2, "SKIPPED"),
    ],
)
def test_leaking_feature(rows, feature, status):
    test = [Row(str(n % 2), features={"folder": str(feature(n)), "same": ""}) for n in range(rows)]
    assert checks.leaking_feature(evidence(test))[0] == status


def test_a_lopsided_label_is_no_leak():
    test = [Row("rare" if n == 0 else "common", features={"same": ""}) for n in range(100)]
    assert checks.leaking_feature(evidence(test))[0] == "PASS"


def forecasts(percent, right, rows=50):
    return [Row(forecast=Forecast(percent, n < right)) for n in range(rows)]


@pytest.mark.parametrize(
    ("test", "status"),
    [
        (forecasts(90, 45), "PASS"),
        (forecasts(90, 40), "WARN"),
        (forecasts(100, 40), "FAIL"),
        (forecasts(90, 5) + forecasts(10, 45), "FAIL"),  # right on average, and wrong in each band
        (forecasts(100, 0, rows=49), "SKIPPED"),
    ],
)
def test_calibration(test, status):
    assert checks.calibration(evidence(test))[0] == status


@pytest.mark.parametrize(
    ("tuned", "held_out", "tries", "status", "why"),
    [
        (84, 80, 1, "PASS", "84/100 (84%) tuned and 80/100 (80%) on test"),
        (85, 80, 1, "WARN", "falls"),
        (100, 99, 1, "WARN", "near perfect"),
        (80, 80, 5, "WARN", "best of 5"),
        (None, 80, 40, "WARN", "best of 40"),
        (80, 80, None, "WARN", "nobody counted"),
        (95, 80, 1, "FAIL", "falls"),
        (None, 80, 1, "SKIPPED", "no tuned score"),
    ],
)
def test_overfit(tuned, held_out, tries, status, why):
    found = checks.overfit(evidence(right=held_out, tuned_score=tuned and Score(tuned, 100), tries=tries))
    assert (found[0], why in found[1]) == (status, True)


@pytest.mark.parametrize(
    ("statuses", "verdict"),
    [
        ("PASS PASS PASS PASS PASS", "TRUSTWORTHY"),
        ("SKIPPED PASS SKIPPED SKIPPED PASS", "TRUSTWORTHY"),
        ("PASS PASS SKIPPED SKIPPED SKIPPED", "INCONCLUSIVE"),
        ("PASS PASS PASS PASS WARN", "INCONCLUSIVE"),
        ("SKIPPED SKIPPED SKIPPED SKIPPED SKIPPED", "INCONCLUSIVE"),
        ("PASS PASS PASS WARN FAIL", "NOT_TRUSTWORTHY"),
    ],
)
def test_the_verdict(statuses, verdict):
    pairs = zip(checks.CHECKS, statuses.split(), strict=True)
    assert checks.verdict_on([Finding("", kind, Status(status), "") for (_, kind), status in pairs]) == verdict


def test_an_impossible_score_is_refused():
    with pytest.raises(ValueError, match="101 of 100"):
        Score(101, 100)


def test_a_signed_verdict_is_verified_by_running_the_checks_again():
    def refusal(content):
        with pytest.raises(Refused) as refused:
            verify_audit(content, KEY.public_key())
        return refused.value.reason, refused.value.place

    honest = audit(evidence(of_forms([1]), of_forms([1])))
    signed = sign_audit(honest, KEY)
    assert verify_audit(signed, KEY.public_key()).verdict is Verdict.NOT_TRUSTWORTHY
    assert refusal(sign_audit(honest, OTHER_KEY)) == ("WRONG_SIGNER", "seal.signer")
    assert refusal(signed.replace(b"NOT_TRUST", b"TRUST")) == ("BAD_DIGEST", "verdict")
    assert refusal(sign_audit(replace(honest, verdict=Verdict.TRUSTWORTHY), KEY)) == ("ANSWER_DIFFERS", "verdict")
    assert refusal(sign_audit(replace(honest, findings=()), KEY)) == ("ANSWER_DIFFERS", "findings")
    with pytest.raises(Refused, match="UNKNOWN_FORMAT"):
        verify_pack(signed, KEY.public_key())


def test_a_clause_keeps_its_form_when_only_its_figures_change():
    def form(text):
        return clause_row({"text": text, "determinable": False}).groups["clause form"]

    assert form("Notice is due ninety (90) days before.") == form("NOTICE is due 60 days before")
    assert form("Notice is due 60 days before.") != form("Notice is due 60 days after.")


def test_a_tuning_set_cannot_be_passed_off_as_unseen():
    batch = min(SETS.glob("*.jsonl"))
    audited = audit(first_sight(batch, [batch]))
    failed = [finding.check for finding in audited.findings if finding.status is Status.FAIL]
    assert (audited.verdict, failed) == (Verdict.NOT_TRUSTWORTHY, ["shared_groups"])
