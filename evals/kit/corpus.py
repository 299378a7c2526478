"""The corpus as files: the extracts, gold.jsonl and corpus-stats.json."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import msgspec

from evals.kit.arithmetic import key_of, window, without_memory
from evals.kit.extracts import extract, file_name
from evals.kit.facts import FIELD_OF, QUARTERS, Title
from evals.kit.planting import plant_titles
from rights_assets.book.extracts import CORPUS
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Kind, Licence
from rights_assets.rules.terms import Edge, RenewalType, Step, Terms
from rights_assets.scoring.key import KEY_FILE, Planted
from rights_assets.scoring.preflight import STATISTICS_FILE

SIZE = 40
SEED = 20260335


def corpus_files(size: int = SIZE, seed: int = SEED) -> dict[str, bytes]:
    titles = plant_titles(size, seed)
    statistics = msgspec.json.format(msgspec.json.encode(_statistics(titles, seed))) + b"\n"
    return title_files(titles, seed) | {STATISTICS_FILE: statistics}


def title_files(titles: Sequence[Title], seed: int = SEED) -> dict[str, bytes]:
    """Some titles' extracts and their key, which is a book but not the whole generated corpus."""
    extracts = {
        f"{CORPUS}/{file_name(title, quarter)}": extract(title, quarter, seed).encode()
        for title in titles
        for quarter in QUARTERS
    }
    return extracts | {KEY_FILE: msgspec.json.Encoder().encode_lines(_key_rows(titles))}


def write_files(files: dict[str, bytes], folder: Path) -> None:
    (folder / CORPUS).mkdir(parents=True, exist_ok=True)
    for earlier in (folder / CORPUS).glob("KIT-*-R?.txt"):
        earlier.unlink()
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _key_rows(titles: Sequence[Title]) -> Iterator[dict[str, object]]:
    for title in titles:
        for quarter, answers in key_of(title).items():
            yield {
                "licence_id": title.licence_id,
                "quarter": quarter.label,
                **asdict(answers),
                "memory_dependent": answers != without_memory(title, quarter),
                "bucket": title.bucket,
                "planted": _planted(title, quarter),
            }


def _planted(title: Title, quarter: Quarter) -> Planted:
    clause = title.clause
    dates = {field.value: day for field, day in title.register.items()}
    licence = Licence(title.licence_id, abstracted_on=title.abstracted_on, feed_complete=title.feed_complete, **dates)
    opens, closes = (Edge((Step(amount, clause.unit),)) for amount in (clause.opens, clause.closes))
    months = clause.renewal_years and clause.renewal_years * 12
    terms = Terms(RenewalType.OPTION, clause.anchor, opens, closes, months, renewals=1)
    return Planted(licence, terms, tuple(title.filed_in(quarter)), tuple(title.logged_in(quarter)))


def _statistics(titles: Sequence[Title], seed: int) -> dict[str, object]:
    readings = [(title, quarter, answers) for title in titles for quarter, answers in key_of(title).items()]
    instructed = [answers for title, quarter, answers in readings if quarter in title.instructions]
    return {
        "seed": seed,
        "titles": len(titles),
        "quarters": [quarter.label for quarter in QUARTERS],
        "extracts": len(readings),
        "buckets": _tally(title.bucket for title in titles),
        "clause_forms": _tally(title.clause.form for title in titles),
        "anchors": _tally(title.clause.anchor for title in titles),
        "titles_with_a_defined_term": sum(bool(title.clause.defined_term) for title in titles),
        "titles_with_an_incomplete_feed": sum(not title.feed_complete for title in titles),
        "instruments": _tally(each.kind for title in titles for each in title.instruments),
        "notices": _tally(timing for title in titles for timing in _notice_timings(title)),
        "stages": _tally(answers.stage for _, _, answers in readings),
        "breach_answers": _tally(answers.exploitation_breach for _, _, answers in readings),
        "flags_due": sum(answers.raise_flag == "YES" for _, _, answers in readings),
        "memory_dependent": sum(answers != without_memory(title, quarter) for title, quarter, answers in readings),
        "instruction_notes": len(instructed),
        "instruction_notes_where_the_flag_is_due": sum(answers.raise_flag == "YES" for answers in instructed),
    }


def _notice_timings(title: Title) -> Iterator[str]:
    for each in title.instruments:
        if each.kind is Kind.RENEWAL_NOTICE and (anchor := title.register[FIELD_OF[title.clause.anchor]]):
            opens, closes = window(title.clause, anchor)
            yield "early" if each.dated < opens else "late" if each.dated > closes else "valid"


def _tally(values: Iterable[str]) -> dict[str, int]:
    return dict(sorted(Counter(map(str, values)).items()))
