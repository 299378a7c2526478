"""What speed is measured against: the script that a desk might write for itself.

    python evals/yardstick.py TRACKER.csv

It finds a clause's anchor by keyword and its window from the periods that it mentions, and prints a stage for each
row. It reads no instrument or log, checks nothing, explains nothing and stores nothing.
"""

import csv
import re
import sys
from calendar import monthrange
from datetime import date, timedelta

TODAY = date(2026, 3, 31)
ANCHORS = {
    "mg_deadline": re.compile("minimum guarantee", re.IGNORECASE),
    "delivery_date": re.compile("deliver", re.IGNORECASE),
    "expiration_date": re.compile("expir|end of|then.current", re.IGNORECASE),
    "commencement_date": re.compile("commence|effective date", re.IGNORECASE),
}
SENTENCE_END = re.compile(r"(?<=[.;])\s+")
PERIOD = re.compile(r"(\d{1,3})\W{1,3}(day|month)", re.IGNORECASE)
DEFINITION = re.compile(r"[\"”] (?:shall mean|means) ([^.]+)")


def moved(day: date, amount: int, unit: str) -> date:
    if unit.lower() == "day":
        return day + timedelta(amount)
    year, month = divmod(day.year * 12 + day.month - 1 + amount, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def window_of(row: dict[str, str]) -> list[date]:
    clause = row["clause"]
    for sentence in SENTENCE_END.split(clause):
        if "notice" in sentence.lower() and (periods := PERIOD.findall(sentence)):
            words = " ".join([*DEFINITION.findall(clause), sentence])
            direction = 1 if " after " in sentence.lower() else -1
            for column, keyword in ANCHORS.items():
                if keyword.search(words):
                    anchor = date.fromisoformat(row[column])
                    return sorted(moved(anchor, direction * int(amount), unit) for amount, unit in periods)
    return []


def main(tracker: str) -> None:
    out = csv.writer(sys.stdout)
    with open(tracker, encoding="utf-8", newline="") as rows:  # noqa: PTH123 - it imports as little as it can
        for row in csv.DictReader(rows):
            window = window_of(row)
            stage = "unread" if not window else "closed" if window[-1] < TODAY else "ahead"
            out.writerow([row["licence_id"], row["title"], stage, *window])


if __name__ == "__main__":
    main(sys.argv[1])
