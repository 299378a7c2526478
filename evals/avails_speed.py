"""Times availability, conflicts and statement matching on generated books, in processor time.

    python -m evals.avails_speed [GRANTS]

The book has five grants a title, 100,000 by default. The position is timed once, and every other figure is the
least of three tries.
"""

import csv
import resource
import sys
import tempfile
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random

from msgspec.structs import replace

from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.position import current_position
from rights_assets.rules.availability.avails import answer_in_a_sentence, avails_in
from rights_assets.rules.availability.catalogue import Catalogue
from rights_assets.rules.availability.conflicts import conflicts_in
from rights_assets.rules.availability.sale import Sale
from rights_assets.rules.quarter import Day
from rights_assets.rules.scope.markets import markets
from rights_assets.store import tables as t
from rights_assets.store.availability_tables import CONFLICTS, HOLDINGS, catalogue_at, holdings_from
from rights_assets.store.store import Store
from rights_assets.usage.mappings import Mappings
from rights_assets.usage.matching import Matcher
from rights_assets.usage.records import StatementLine

DAY = date(2026, 12, 1)
GRANTS_A_TITLE = 5
TERRITORIES = (
    "DACH",
    "Germany",
    "UK & Eire",
    "France, Belgium",
    "Nordics",
    "US/Canada",
    "LatAm",
    "Japan",
    "Italy",
    "CEE",
)
MEDIA = ("SVOD", "Free TV + Catch-up", "Pay TV", "AVOD", "EST/TVOD", "All Rights", "DVD/Blu-ray")
CLAUSES = (
    "No right to renew.",
    "Licensee may renew for one further term of 24 months by notice at least 90 days before expiry.",
    "Renews automatically for successive 12 month periods unless either party gives notice 60 days before expiry.",
)
Row = dict[str, object]


def processor_time() -> float:
    """With that of the workers which a large run forks."""
    usages = resource.getrusage(resource.RUSAGE_SELF), resource.getrusage(resource.RUSAGE_CHILDREN)
    return sum(each.ru_utime + each.ru_stime for each in usages)


def timed(work: Callable[[], object], tries: int = 3) -> float:
    times = []
    for _ in range(tries):
        start = processor_time()
        work()
        times.append(processor_time() - start)
    return min(times)


def sale_row(dice: Random, number: int, title: str) -> Row:
    start = date(2022, 1, 1) + timedelta(dice.randrange(2200))
    return {
        "licence_id": f"D{number:06}",
        "direction": "OUT",
        "title": title,
        "licensee": f"Buyer {dice.randrange(400)}",
        "season": dice.choice(("", "", "", "1", "S1-2")),
        "territory": dice.choice(TERRITORIES),
        "media": dice.choice(MEDIA),
        "language": dice.choice(("", "All", "Local", "Local")),
        "exclusive": dice.choice(("yes", "yes", "no")),
        "commencement_date": start,
        "expiration_date": start + timedelta(dice.randrange(365, 1900)),
        "holdback": "SVOD for 12 months" if dice.random() < 0.05 else "",
        "clause": dice.choice(CLAUSES),
    }


def acquisition_row(dice: Random, number: int, title: str) -> Row:
    everything = {"season": "", "territory": "Worldwide", "media": "All Media", "language": "", "exclusive": "yes"}
    term = {"commencement_date": date(2020, 1, 1), "expiration_date": DAY + timedelta(dice.randrange(700, 7000))}
    return sale_row(dice, number, title) | everything | term | {"direction": "IN", "holdback": ""}


def many_titles(grants: int) -> Iterator[Row]:
    dice = Random(1)
    for number in range(grants):
        row = sale_row if number % GRANTS_A_TITLE else acquisition_row
        yield row(dice, number, f"Picture {number // GRANTS_A_TITLE}")


def one_title(grants: int, **cells: object) -> Iterator[Row]:
    """Sold country by country and medium by medium, so that most of its grants are live and few of them clash."""
    dice, countries = Random(2), sorted(markets().country_names.values())
    yield acquisition_row(dice, grants, "Picture 0") | {"expiration_date": "Perpetuity"}
    for number in range(grants):
        scope = {"territory": dice.choice(countries), "media": dice.choice(MEDIA[:5]), "season": dice.randint(1, 8)}
        yield sale_row(dice, number, "Picture 0") | scope | cells


def position_of(rows: Iterator[Row], folder: Path) -> tuple[Store, float]:
    book = folder / "book"
    book.mkdir(parents=True)
    with (book / "tracker.csv").open("w", newline="", encoding="utf-8") as out:
        table = csv.DictWriter(out, list(sale_row(Random(), 0, "")))
        table.writeheader()
        table.writerows(rows)
    seconds = timed(lambda: current_position(Desk(book, folder / "store"), DAY), tries=1)
    return Store(folder / "store"), seconds


def one_titles_answer(store: Store, title: str) -> None:
    catalogue, sale = catalogue_at(store, Day(DAY), title), Sale(title)
    answer_in_a_sentence(catalogue, sale, avails_in(catalogue, sale))
    conflicts_in(catalogue)


def the_large_book(grants: int, folder: Path) -> None:
    store, position = position_of(many_titles(grants), folder)
    states, (policy,) = store.read(t.CARRIED_STATE, Day(DAY)), store.read(t.POLICY, Day(DAY))

    def find_and_store_conflicts() -> None:
        holdings = holdings_from(states, (), DAY)
        HOLDINGS.write(folder / "holdings.parquet", HOLDINGS.batches(holdings))
        CONFLICTS.write(folder / "conflicts.parquet", CONFLICTS.batches(conflicts_in(Catalogue(holdings, DAY, policy))))

    conflicts = timed(find_and_store_conflicts) + timed(lambda: store.read(HOLDINGS, Day(DAY)))
    found = len(store.read(CONFLICTS, Day(DAY)))
    print(f"{grants:,} grants: a position takes {position:.1f} s, of which {found:,} conflicts take {conflicts:.1f} s")
    print(f"  conflicts add {conflicts / (position - conflicts):.0%} to the rest")
    print(f"  one title, everything: {timed(lambda: one_titles_answer(store, 'Picture 7')):.3f} s")
    sale = Sale(territory="Germany", media="SVOD")
    seconds = timed(lambda: avails_in(catalogue_at(store, Day(DAY)), sale))
    rows = len(avails_in(catalogue_at(store, Day(DAY)), sale))
    print(f"  every title, Germany, SVOD: {seconds:.2f} s for {rows:,} rows")


def the_crowded_title(grants: int, folder: Path) -> None:
    store, _ = position_of(one_title(grants), folder)
    catalogue = catalogue_at(store, Day(DAY))
    for name, work in {
        "conflicts": lambda: conflicts_in(catalogue),
        "avails for SVOD": lambda: avails_in(catalogue, Sale(media="SVOD")),
        "avails for everything": lambda: avails_in(catalogue, Sale()),
    }.items():
        print(f"{grants:,} grants of one title: {name} {timed(work):.3f} s for {len(work()):,} rows")


def the_crowded_licensee(grants: int, folder: Path) -> None:
    """As many statement rows as grants, each for a day and a country of its own."""
    store, _ = position_of(one_title(grants, licensee="Northlight", clause=CLAUSES[0]), folder)
    states, (policy,) = store.read(t.CARRIED_STATE, Day(DAY)), store.read(t.POLICY, Day(DAY))
    dice, countries = Random(3), list(markets().country)
    usual = StatementLine("north.csv", "", 0, "north", "Northlight", title="Picture 0", medium="SVOD", season="1")
    days = (DAY - timedelta(dice.randrange(1500)) for _ in range(grants))
    lines = [replace(usual, territory=dice.choice(countries), period_start=day, period_end=day) for day in days]
    seconds = timed(lambda: list(map(Matcher(states, Mappings(), DAY, policy).match, lines)))
    print(f"{grants:,} grants of one title and licensee, and as many statement rows: {seconds:.3f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        the_large_book(int(sys.argv[1]) if sys.argv[1:] else 100_000, Path(scratch, "large"))
        for measure in (the_crowded_title, the_crowded_licensee):
            for grants in (500, 5_000):
                measure(grants, Path(scratch, f"{measure.__name__}-{grants}"))


if __name__ == "__main__":
    main()
