from datetime import date
from email import message_from_bytes
from email.policy import default

from rights_assets.pipeline.position import current_position
from rights_assets.reports.digest import digest_of, mark_as_sent
from rights_assets.reports.filters import Filter
from rights_assets_tests.desk import book_of
from rights_assets_tests.reports.deal_book import OPTION, TODAY, grant, own_desk

ANA = Filter(owner="Ana")


def changes(digest):
    return digest.parts[-1].title, [(item.name.split(" · ")[0], item.says) for item in digest.parts[-1].items]


def test_it_is_a_draft_that_is_addressed_to_nobody(position):
    digest = digest_of(position.store, TODAY, ANA)
    mail = message_from_bytes(digest.email, policy=default)
    assert (mail["X-Unsent"], mail["To"], mail["From"]) == ("1", None, None)
    assert mail["Subject"] == "Rights Watch for Ana, 12 Nov 2026: 2 deadlines, 1 change"
    assert mail.get_body(["plain"]).get_content().splitlines() == digest.text.splitlines()
    assert "2 Dec 2026, 20 days left: Last day to renew (theirs)" in digest.text
    assert "Alder; Birch; Cedar; Damson" in mail.get_body(["html"]).get_content()
    assert "Gorse" not in digest.text
    assert changes(digest)[0] == "Changed since 30 Sep 2026: 1"


def test_a_users_text_stays_text(position):
    mail = message_from_bytes(digest_of(position.store, TODAY, Filter(owner="<b>\r\nBcc: x")).email, policy=default)
    assert mail["Bcc"] is None
    assert "&lt;b&gt;" in mail.get_body(["html"]).get_content()


def test_each_owner_is_told_what_has_changed_since_their_own_last_digest(tmp_path):
    stays = grant("STAYS", "Yew", "2030-01-31", OPTION, owner="Ana")
    desk = own_desk(tmp_path, stays, grant("MOVES", "Ash", "2030-01-31", OPTION, owner="Ana"))
    store, day = current_position(desk, date(2026, 10, 5))
    mark_as_sent(store, day, "ana")

    book_of(
        stays,
        grant("MOVES", "Ash", "2030-03-31", OPTION, owner="Ana"),
        grant("NEW", "Box", "2030-01-31"),
        folder=desk.book,
    )
    store, day = current_position(desk, date(2026, 10, 12))
    mark_as_sent(store, day)  # the whole desk's digest does not use up Ana's news
    title, ((name, says),) = changes(digest_of(store, day, ANA))
    assert (title, name) == ("Changed since the digest of 5 Oct 2026: 1", "Ash (MOVES)")
    assert says.startswith("The deadline was 2 Dec 2029. The end of the term was 31 Jan 2030. Renews only if")

    mark_as_sent(store, day, "Ana")
    assert changes(digest_of(store, day, ANA)) == ("Changed since the digest of 12 Oct 2026: 0", [])
