"""Small books, and a quick way to run them: the same steps, without Dagster's bookkeeping."""

import json
from functools import cache
from pathlib import Path

from evals.kit.arithmetic import key_of
from evals.kit.corpus import SEED, SIZE, title_files, write_files
from evals.kit.facts import Bucket
from evals.kit.planting import plant_titles
from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.run import run_quarter
from rights_assets.rules.quarter import Quarter
from rights_assets.scoring.record import by_arm, runs_in, summed
from rights_assets.store.store import Store

REPOSITORY = Path(__file__).resolve().parents[2]
KIT = REPOSITORY / "data" / "kit"
Q1, Q2, Q3 = Quarter(2026, 1).through(Quarter(2026, 3))


def run(book, *quarters, store="store"):
    desk = Desk(Path(book).resolve(), Path(store).resolve(), opening=quarters[0])
    for quarter in quarters:
        run_quarter(desk, quarter)
    return Store(desk.store)


def scores_of(store):
    return {arm: {name: str(t) for name, t in summed(own).items()} for arm, own in by_arm(runs_in(store)).items()}


def write_book(**files):
    """`tracker_csv` becomes book/tracker.csv."""
    book = Path("book")
    book.mkdir(exist_ok=True)
    for name, content in files.items():
        text = content if isinstance(content, str) else "\n".join(map(json.dumps, content))
        (book / name.replace("_", ".")).write_text(text, encoding="utf-8")
    return book


@cache
def generated_titles():
    return plant_titles(SIZE, SEED)


def two_titles():
    """A book of extracts: a title that is in breach, and one whose flag is due in the first quarter."""
    titles = generated_titles()
    breach = next(each for each in titles if each.bucket is Bucket.REVERTED_BREACH and each.logged_in(Q1))
    flagged = next(each for each in titles if each.bucket is Bucket.OPENS_IN_HORIZON and _flagged_in_q1(each))
    write_files(title_files([breach, flagged]), Path("book"))
    return Path("book"), breach.licence_id, flagged.licence_id


def _flagged_in_q1(title):
    return key_of(title)[Q1].raise_flag == "YES"
