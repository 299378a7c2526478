"""A small book whose every private corner holds a secret."""

from rights_assets_tests.desk import OPTION, book_of, licence

PRIVATE = {"notes": "SECRET note", "contact": "SECRET contact", "owner": "SECRET owner", "value": "987654.32"}
CONTRACT = f"1. Term\n\n{OPTION}\n\n2. Fees\n\nLicensee shall pay the fee within thirty days of each invoice.\n"


def write_book(book):
    (book / "contracts").mkdir(parents=True)
    (book / "contracts" / "one.txt").write_text(CONTRACT)
    (book / "book.toml").write_text("holidays = [2026-12-25, 2026-01-01]\n")
    return book_of(
        licence("open", "2026-09-30", title="Amélie", licensee="Alpha (secret@example.com)", **PRIVATE),
        licence("renewed", "2026-09-30", licensee="Beta"),
        licence("breach", "2026-02-28"),
        licence("address", clause=f"{OPTION} Write to secret@example.com."),
        licence("contract", clause="", contract_file=book / "contracts" / "one.txt"),
        licence("faulty", "ask secret@example.com"),
        licence("path", "/home/SECRET user/two.pdf"),
        licence("drive", r"C:\Users\SECRET user\three.pdf"),
        folder=book,
        instruments=[
            {"licence_id": "renewed", "kind": "RENEWAL_NOTICE", "dated": "2026-05-01", "text": "SECRET prose"},
            {"licence_id": "open", "kind": "MEMO", "dated": "2026-01-01", "text": "SECRET memo"},
        ],
        activity=[
            {"licence_id": "breach", "date": day, "description": "SECRET"} for day in ("2026-01-05", "2026-05-05")
        ],
    )
