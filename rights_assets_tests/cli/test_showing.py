"""The summary that ends a run, `rights explain`, `rights ui`, and the desk's exports as commands."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest

from rights_assets.cli import summary
from rights_assets_tests.desk import rights
from rights_assets_tests.desk_book import ODD_ID, Q2, Q3, desk_store
from rights_assets_tests.reports.deal_book import copy_of


@pytest.fixture
def store(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    return desk_store(tmp_path_factory)


def test_the_summary_gives_stages_then_deadlines_then_cases_then_what_to_try(store, capsys):
    summary.show_summary(store, Q3, Path("my store"))
    printed = capsys.readouterr().out
    text = " ".join(printed.split())
    in_order = [
        "Rights Watch: 17 grants As of 30 Sep 2026, the last day of 2026-Q3.",
        "Option lapsed 1",
        "15 Nov 2026 RICH · Café Nocturne 46 days left Last day to renew (theirs).",
        "17 Dec 2026 CHANCE 78 days left Last day to renew (theirs). Not before 17 Nov 2026.",
        "At stake: EUR 1,200 · USD 5,000.50",
        "LAPSED Option lapsed; rights return on 1 Dec 2026.",
        "Open cases of use after the term: 2 BREACH Case open",
        "Needs a person: ",
        "rights explain --quarter 2026-Q3 --store 'my store' RICH",
    ]
    assert sorted(in_order, key=text.index) == in_order
    assert max(map(len, printed.splitlines())) <= 80


def test_the_summary_is_capped_and_names_an_earlier_quarter(store, capsys, monkeypatch):
    monkeypatch.setattr(summary, "MOST_DEADLINES", 1)
    summary.show_summary(store, Q2, None)
    printed = capsys.readouterr().out
    assert "and 1 more" in printed
    assert "  rights ui\n  rights due\n  rights explain --quarter 2026-Q2 USED\n" in printed


def test_explain_cites_the_contract_and_shows_the_arithmetic(store):
    text = " ".join(rights("explain", "SIGNED", "--store", store.folder, "--quarter", Q3).out.split())
    assert "contracts/signed.txt, page 2:" in text
    assert "not less than four (4) months before the Term expires." in text
    assert "Window closes 4 months before 30 Apr 2029. 30 Dec 2028" in text


def test_explain_takes_any_id_and_any_stored_quarter(store):
    outcome = rights("explain", ODD_ID, "--store", store.folder, "--quarter", Q2)
    assert "As of 30 Jun 2026, the last day of 2026-Q2." in outcome.out
    assert "\nRunning\n" in outcome.out


def test_explain_suggests_a_licence_by_its_title(store):
    outcome = rights("explain", "nocturne", "--store", store.folder, "--quarter", Q3)
    assert outcome.code == 2
    assert "has the id 'nocturne' in 2026-Q3. Did you mean: Café Nocturne (RICH)?" in outcome.err


def test_ui_says_when_its_port_is_taken(store):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = rights("ui", "--store", store.folder, "--port", port)
    assert outcome.code == 2
    assert f"Port {port} is taken." in outcome.err


@pytest.mark.parametrize(("ending", "begins"), [("xlsx", b"PK"), ("ics", b"BEGIN:VCALENDAR"), ("html", b"<!doctype")])
def test_the_ending_of_the_file_chooses_the_format(store, tmp_path, ending, begins):
    store = copy_of(store, tmp_path)
    assert rights("export", "--store", store.folder, "-o", f"watch.{ending}").code == 0
    assert Path(f"watch.{ending}").read_bytes().startswith(begins)


def test_a_workbook_can_be_piped_and_nothing_shown_to_people_loads_dagster(store):
    script = (
        "import sys; sys.modules['dagster'] = None\n"
        "import rights_assets.web.server, rights_assets.reports.report, rights_assets.reports.calendar\n"
        "from rights_assets.cli.main import main; main()"
    )
    arguments = ["export", "--format", "xlsx", "--store", str(store.folder)]
    assert (
        subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, check=True).stdout[:2] == b"PK"
    )


def test_the_summary_gives_a_cause_once_and_names_deals_as_the_desk_does(tmp_path):
    files = {
        "tracker.csv": "id,licensee,title,territory,media,start,end,clause\n"
        + "".join(f"D1,Reef,Amber Tide,{land},SVOD,2020-01-01,2025-12-31,None\n" for land in ("Chile", "Peru")),
        "plays.csv": "Title,Day,Country\n"
        + "".join(f"Amber Tide (Marea),2026-03-0{day},Peru\n" for day in (1, 2, 3))
        + "Amber Tide,2019-03-01,Peru\n",
        "book.toml": 'as_of = 2026-04-15\n[statements.reef]\nfiles = "plays.csv"\nplatform = "Reef"\n'
        'columns = {Title = "title", Day = "date", Country = "territory"}\n',
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    outcome = rights("run", tmp_path, "--store", tmp_path / "store")
    printed = " ".join(outcome.out.split())
    assert outcome.code == 0, outcome.err
    assert printed.count("No licence has the title") == 1
    assert "The same goes for 2 other rows." in printed
    assert "is before D1 (Amber Tide, Peru, SVOD) starts" in printed
    assert "D1~" not in printed
