"""A verdict in the same envelope as a sealed quarter. Verifying it runs the checks again on its own evidence."""

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from evals.claims.checks import Finding, Verdict, findings_on, verdict_on
from evals.claims.evidence import Evidence
from rights_assets.audit.canonical import canonical
from rights_assets.audit.envelope import Wire, open_envelope, sign
from rights_assets.audit.refusal import Reason, Refused

FORMAT = "rights-watch-claim/1"


class Audit(Wire, frozen=True):
    evidence: Evidence
    findings: tuple[Finding, ...]
    verdict: Verdict


def audit(evidence: Evidence) -> Audit:
    findings = findings_on(evidence)
    return Audit(evidence, findings, verdict_on(findings))


def sign_audit(audited: Audit, key: Ed25519PrivateKey) -> bytes:
    return canonical(sign(FORMAT, audited, key))


def verify_audit(content: bytes, key: Ed25519PublicKey) -> Audit:
    stated = open_envelope(content, {FORMAT: Audit}, key).sections
    computed = audit(stated.evidence)
    if _statuses(stated) != _statuses(computed):
        raise Refused(Reason.ANSWER_DIFFERS, "findings", f"the evidence gives {_statuses(computed)}")
    if stated.verdict is not computed.verdict:
        raise Refused(Reason.ANSWER_DIFFERS, "verdict", f"the evidence gives {computed.verdict}")
    return stated


def _statuses(audited: Audit) -> str:
    return ", ".join(f"{finding.check} {finding.status}" for finding in audited.findings)
