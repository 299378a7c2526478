"""Compare the two verifiers on random licences: `python -m evals.random_packs [COUNT]`.

The second verifier answers each licence, and the product must accept the pack. Licence n is the same on every run.
"""

import json
import sys
from datetime import date, timedelta
from random import Random
from typing import Any

from evals import second_verifier
from evals.conformance import build, build_2
from evals.conformance.build import KEY, PERPETUITY, Json
from evals.conformance.clauses import UNREAD, incomplete
from rights_assets.audit.refusal import Refused
from rights_assets.audit.verify import verify_pack

FIELDS = ["expiration_date", "commencement_date", "delivery_date", "mg_deadline"]
ANCHORS = [*["EXPIRATION"] * 8, "COMMENCEMENT", "DELIVERY", "MG_DEADLINE", "FIXED_DATE"]
KINDS = [*["AMENDMENT", "RENEWAL_NOTICE", "NON_RENEWAL_NOTICE"] * 4, "CERTIFICATE", "TERMINATION", "CASE_CLOSED"] * 2
KINDS += ["RETIRED", "MEMO", "UNREAD"]
NAMES = ["Alder", "ALDER Screen", "Alder Screen Ltd", "Alder Screen, Ltd.", "Alderney", "Brume", ""]
STEPS = [(30, "day"), (90, "day"), (10, "business_day"), (2, "week"), (1, "month"), (3, "month"), (1, "year")]
BOUNDARIES = ["2024-02-29", "2025-08-31", "2025-12-31", "2026-02-28", "2026-03-31", "2026-06-30", "2026-09-30"]


class Chance(Random):
    """Draws the parts of a licence. Days often coincide, since that is where two readings of a rule part."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.days = [self.choice(BOUNDARIES)]

    def often(self, share: float, value: Any, otherwise: Any = None) -> Any:
        return value if self.random() < share else otherwise

    def day(self, latest: int = 60) -> str:
        fresh = str(date(2026, 6, 30) + timedelta(self.randint(-500, latest)))
        self.days.append(self.often(0.3, self.choice([*self.days, self.choice(BOUNDARIES)]), fresh))
        return self.days[-1]

    def end(self) -> Any:
        return self.often(0.85, self.day(400), self.choice([None, None, PERPETUITY]))

    def steps(self, sign: int) -> list[tuple[int, str]]:
        steps = self.choices(STEPS, k=self.choice([0, 1, 1, 1, 1, 2]))
        return [self.often(0.01, (sign * 9000, "year"), (sign * amount, unit)) for amount, unit in steps]

    def edge(self, anchor: str, *further: tuple[int, str]) -> Json:
        fixed = self.often(1 if anchor == "FIXED_DATE" else 0.04, self.day(300))
        month, day = self.choice([(2, 29), (6, 30), (10, 1), (12, 31)])
        edge = build.edge(*self.steps(self.often(0.9, -1, 1)), *further, fixed=fixed)
        return edge | {"day_of_year": self.often(0.08, {"month": month, "day": day})}

    def clause(self) -> Json:
        kind, anchor = self.choice([*["OPTION", "AUTO_RENEWAL", "ROLLING"] * 2, "MUTUAL", "NONE"]), self.choice(ANCHORS)
        window = {
            "anchor": anchor,
            "opens": self.often(0.4, self.edge(anchor, (-9, "month"))),
            "closes": self.edge(anchor),
        }
        negotiation: Json = {name: self.often(0.7, self.edge("EXPIRATION")) for name in ("opens", "closes")}
        read = build_2.with_terms(
            build.clause("A clause.", kind),
            **window if kind not in ("MUTUAL", "NONE") else {},
            renewal_months=self.choice([None, 0, 6, 12, 12, 12]),
            renewals=self.choice([None, None, 0, 1, 1, 2]),
            party=self.choice([None, None, "LICENSEE", "LICENSOR", "EITHER", "US", "THEM", "NAMED", "NAMED"]),
            party_name=self.choice(NAMES),
            last_run=self.often(0.15, self.randrange(3)),
            negotiation=self.often(0.25, negotiation | {"months_after_term": self.choice([0, 6, 12, 12, 99_999])}),
            **{name: self.random() < 0.2 for name in ("implied", "conditional", "notice_to_month_end")},
        )
        others = [
            {"anchor": each, "edge": self.edge(each)} for each in self.choices(ANCHORS, k=self.choice([0, 0, 1, 2]))
        ]
        read_by = self.choice(["grammar", "grammar", "grammar", "review", "model"])
        return dict(self.often(0.93, read, UNREAD), possible_deadlines=others, read_by=read_by)

    def instrument(self, number: int) -> Json:
        kind, dated = self.choice(KINDS), self.day()
        moves = kind in ("AMENDMENT", "CERTIFICATE")
        return build.filed(
            kind,
            dated,
            self.end() if moves or kind == "TERMINATION" else None,
            id=f"I{number}",
            field=self.often(0.6, "expiration_date", self.choice(FIELDS)) if moves else None,
            recorded_on=self.often(0.8, dated, self.day()),
            supersedes=self.often(0.1, [f"I{self.randrange(3)}"], []),
        )

    def entry(self) -> Json:
        day = self.day(10)
        return build.used(day) | {
            "reported_through": self.often(0.3, self.often(0.7, day, max(day, self.day()))),
            "delivery": self.random() < 0.1,
            "outside_sell_off": self.random() < 0.2,
            "season": self.often(0.04, "1", ""),
            "episode": self.often(0.06, self.choice("12"), ""),
        }

    def state(self) -> Json:
        absorbed = self.choice([0, 0, 0, 1])
        return {
            name: self.often(0.7, self.day(300)) for name in ("window_open", "window_close", "registered_expiry")
        } | {
            "stage": self.choice(["PENDING", "REVERTED", "WINDOW_OPEN"]),
            "breach_case": self.choice([None, "OPEN", "CLOSED"]),
            "absorbed": absorbed,
            "term": absorbed + self.choice([0, 0, 1]),
            "flagged_terms": self.choice([[], [0], [0, 1]]),
            "instrument_days": [],
        }

    def grant(self) -> Json:
        lengths = [
            build_2.length(self.often(0.6, "expiration_date", self.choice(FIELDS)), self.choice(FIELDS), *self.steps(1))
            for _ in range(self.choice([0, 0, 1, 2]))
        ]
        amount, unit = self.choice([*STEPS, (9000, "year")])
        return build_2.grant(
            "A",
            self.clause(),
            self.often(0.5 if lengths else 1, self.end()),
            *[self.instrument(number) for number in range(self.choice([0, 1, 1, 2, 3, 4]))],
            *[self.entry() for _ in range(self.randrange(6))],
            gives=incomplete(None),
            **{name: self.often(0.7, self.day()) for name in FIELDS[1:]},
            **{
                name: self.often(0.15, self.day()) for name in ("abstracted_on", "sell_off_until", "end_before_renewal")
            },
            licensee=self.choice(NAMES),
            season=self.often(0.05, "1", ""),
            direction=self.often(0.15, "IN", "OUT"),
            status=self.often(0.12, self.choice(["OFFER", "TERMINATED", "DEAD"]), "EXECUTED"),
            runs=self.often(0.4, self.randrange(4)),
            ends_with_last_run=self.random() < 0.4,
            lengths=lengths,
            sell_off_length=self.often(0.3, {"amount": amount, "unit": unit}),
            feed_complete=self.random() < 0.8,
            faulty=self.random() < 0.03,
            in_book=self.random() < 0.9,
            opening=self.often(0.4, self.state()),
        )


def random_sections(seed: int) -> Json:
    """A pack's sections, holding one licence whose answers are still to be worked out."""
    chance = Chance(seed)
    policy = {"lead_days": chance.choice([30, 180]), "last_day_licensed": chance.random() < 0.3}
    holidays = sorted({chance.day(300) for _ in range(chance.choice([0, 0, 20]))})
    sections = build_2.sections([chance.grant()], "2026-Q2", None, holidays=holidays, **policy)
    sections["run"]["previous"] = build.digest("an earlier seal")
    return sections


def answered(sections: Json) -> Json:
    """The sections, with the second verifier's answer for their one licence."""
    read = {name: shape(sections[name], 2) for name, shape in second_verifier.SECTIONS.items()}
    due = second_verifier.recompute(second_verifier.Facts(read["licences"][0], read["clauses"][0], read["run"]))
    written = json.loads(json.dumps(due, default=lambda value: str(value) if isinstance(value, date) else vars(value)))
    return sections | {"licences": [sections["licences"][0] | written]}


def disagreement(sections: Json) -> Refused | None:
    try:
        verify_pack(build_2.signed(answered(sections)), KEY.public_key(), None)
    except Refused as refusal:
        return refusal
    return None


def main(count: int = 5000) -> int:
    refused = {seed: refusal for seed in range(count) if (refusal := disagreement(random_sections(seed)))}
    for seed, refusal in refused.items():
        print(f"Licence {seed}: {refusal.reason} at {refusal.place}. {refusal}")
    print(f"The verifiers agree on {count - len(refused):,} of {count:,} licences.")
    return 1 if refused else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
