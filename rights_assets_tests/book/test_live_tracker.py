"""The desk's own workbook and folder, read in place: its tabs, its notices and its agreements."""

from datetime import date
from pathlib import Path

import pytest

from rights_assets.book.folder import book_files
from rights_assets.book.load import load_book
from rights_assets.errors import Unusable
from rights_assets.rules.records import DateField, Kind
from rights_assets_tests.book.books import Q2, TRACKER, faults, load, workbook, write

DEALS = [
    ["Deal No", "Title", "Season", "Territory", "Media", "Expiry"],
    ["K-1", "Amber Tide", "1", "Portugal", "SVOD", "2027-06-30"],
    ["K-1", "Amber Tide", "2", "Brazil", "Pay TV", "2027-06-30"],
    ["K-1", "Birch", "", "Brazil", "Pay TV", "2027-06-30"],
    ["K-10", "Cedar", "", "Peru", "SVOD", "2027-06-30"],
]
LETTERS = ["Received", "Deal No", "From", "Notice", "Comments"]
SETTINGS = 'tracker = "../shared drive/Deals.xlsx"\ninstrument_sheets = "letters"\n'


def desk(tabs, settings=SETTINGS, **files):
    write({"Deals.xlsx": workbook(tabs)}, Path("shared drive"))
    return load({"book.toml": settings, **files})


def notice(remark):
    row = [date(2026, 5, 4), "K-1", "Them", "Option exercised", remark]
    return desk({"Live": DEALS, "Letters": [LETTERS, row]}).instruments[0]


@pytest.mark.parametrize(
    ("remark", "narrowed"),
    [
        ("Portugal only", {"territory": "Portugal"}),
        ("Exercised for Brazil only. Original in the safe.", {"territory": "Brazil"}),
        ("Birch only", {"title": "Birch"}),
        ("S2 only (by courier)", {"season": "S2"}),
        ("re SVOD rights", {"media": "SVOD"}),
        ("Received by email, acknowledged on 5 May", {}),
        ("All titles", {}),
    ],
)
def test_a_remark_narrows_a_notice(remark, narrowed):
    paper = notice(remark)
    found = {name: words for name in ("title", "season", "territory", "media") if (words := getattr(paper, name))}
    assert (paper.kind, paper.dated, found) == (Kind.RENEWAL_NOTICE, date(2026, 5, 4), narrowed)


@pytest.mark.parametrize(
    "remark",
    [
        *("Not Brazil", "All except Birch", "Brazil to follow", "They want the Portuguese rights", "Peru only"),
        *(
            "First two titles only",
            "Portugal only; Brazil undecided",
            "Keeping Amber",
            "Wants season 2",
            "2 of 3",
            "только Бразилия",
        ),
    ],
)
def test_a_remark_that_might_narrow_goes_to_a_person(remark):
    paper = notice(remark)
    assert paper.kind is Kind.UNREAD and remark in paper.reason


def test_a_logs_everyday_words_for_what_was_filed():
    rows = [["Date", "Deal No", "Type", "Effective date", "New end date"]]
    rows += [["2026-01-05", "K-10", "Amendment No. 2", "2026-02-01", "2029-01-01"]]
    rows += [["2026-01-06", "K-10", "Notice of termination", "2026-09-30", ""]]
    papers = desk({"Live": DEALS, "Letters": rows}).instruments
    assert [(paper.kind, paper.field, paper.new_date) for paper in papers] == [
        (Kind.AMENDMENT, DateField.EXPIRATION, date(2029, 1, 1)),
        (Kind.TERMINATION, None, date(2026, 9, 30)),
    ]


def test_a_log_may_name_deals_by_the_trackers_own_header():
    tabs = {"Letters": [["Ref", "Type", "Date"], ["K-1", "Renewal", "2026-01-05"]], "Live": [["Ref", "End"], ["K-1"]]}
    assert desk(tabs).instruments[0].licence_id == "K-1"


def test_narrowing_columns_and_a_row_with_only_a_file():
    instruments = "licence_id,kind,dated,Territory,Title,File\nL1,Renewal,2026-01-01,Peru,All,\nL2,,,Chile,,a.pdf\n"
    activity = "licence_id,date,Season,Channel,Ep\nL1,2026-01-01,2,One,5\n"
    book = load({"tracker.csv": TRACKER, "instruments.csv": instruments, "activity.csv": activity})
    [typed], [prose], [play] = book.instruments, book.prose_instruments, book.activity
    assert (typed.territory, typed.title, prose.document, prose.territory) == ("Peru", "", "a.pdf", "Chile")
    assert (play.season, play.channel, play.episode) == ("2", "One", "5")


def test_tabs_that_name_deals_and_hold_no_grants_block_nothing():
    payments = [["Deal No", "Title", "Due", "Amount"], ["K-1", "Birch", "2026-01-01", 5]]
    letters = [LETTERS, ["2026-05-04", "K-10", "", "Renewal", ""]]
    book = desk({"Live": DEALS, "Payments": payments, "Letters": letters}, SETTINGS.splitlines()[0])
    assert (len(book.licences), book.instruments) == (4, [])
    assert [(problem.sheet, problem.blocks) for problem in book.problems] == [("Payments", False), ("Letters", False)]
    assert 'instrument_sheets = ["Letters"]' in book.problems[1].cause


def test_only_the_named_tabs_are_read():
    book = desk({"Live": DEALS, "Archive": DEALS, "Letters": [LETTERS]}, SETTINGS + 'sheets = ["Live"]')
    assert (len(book.licences), [problem.sheet for problem in book.problems]) == (4, ["Archive"])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (SETTINGS, "names the tab 'letters', but Deals.xlsx has only 'Live'"),
        ('tracker = "Moved.xlsx"', "the tracker is not at .*Moved.xlsx"),
        (SETTINGS.replace("letters", "Live") + 'sheets = "Live"', "in both"),
        (SETTINGS.splitlines()[0] + '\ncontracts = "gone"', "there is no folder"),
    ],
)
def test_a_setting_that_names_what_is_not_there(settings, message):
    with pytest.raises(Unusable, match=message):
        desk({"Live": DEALS}, settings)


def test_a_folder_of_agreements_named_by_deal():
    names = ["k-1 Reef.pdf", "K-1 draft.docx", "K-1/Side letter.pdf", "K-10 a.pdf", "K-10 b.pdf", "K-100.pdf"]
    files = {f"signed/{name}": "" for name in names}
    book = desk({"Live": DEALS}, SETTINGS.splitlines()[0] + '\ncontracts = "signed"', **files)
    assert [grant.contract_file for grant in book.licences] == ["signed/k-1 Reef.pdf"] * 3 + [""]
    assert [(each.licence_id, each.document) for each in book.prose_instruments] == [("K-1", f"signed/{names[2]}")]
    assert [fault[2:] for fault in faults(book)] == [("K-1", False), ("", False), ("K-10", True)]


def test_every_file_that_a_run_could_read_is_listed():
    write({"Deals.xlsx": "", "log 1.csv": "", "other.csv": ""}, Path("shared drive"))
    settings = SETTINGS + '[statements.log]\nfiles = "../shared drive/log*.csv"'
    folder = write({"book.toml": settings, "signed/a.doc": "", "~$open.xlsx": "", "store/manifest.json": ""})
    (folder / "signed/circle").symlink_to(folder.resolve())
    assert {path.name for path in book_files(folder, folder / "store")} == {
        "Deals.xlsx",
        "log 1.csv",
        "book.toml",
        "a.doc",
    }


def test_each_file_that_is_not_read_is_listed():
    strays = ["Plays.xls", "book (1).toml", "my instruments.txt", "old tracker.csv"]
    book = load({"tracker.csv": TRACKER, "~$tracker.xlsx": "", "README.txt": "", **dict.fromkeys(strays, "")})
    assert [problem.file for problem in book.problems] == strays


def test_the_distributors_files(shared):
    book = load_book(shared / "cases/distributor", Q2)
    assert (len(book.licences), any(problem.blocks for problem in book.problems)) == (58, False)
