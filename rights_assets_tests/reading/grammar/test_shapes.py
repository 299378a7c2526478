"""The shapes beyond a plain option: rolling terms, implied deadlines, conditions, runs, first rights and parties."""

import pytest

from rights_assets.reading.grammar.clause import read_clause
from rights_assets_tests.reading.grammar.tables import cases, edge, lines, quoted, reading

ROLLING = """
    -30d | This Agreement shall remain in effect until terminated by either party on 30 days' notice.
    -3m | The Term is one year, and thereafter it continues until terminated on three months' notice.
    -30d | After the first year this Agreement continues month to month until either party gives 30 days' notice.
    -6m | The Licence runs for two years and thereafter unless and until terminated on six months' notice.
    -1y | The Term shall be four years and shall carry on after that until ended by either side on one year's notice.
    -90d | The Term is two years. It then stays in force on an evergreen basis until cancelled on 90 days' notice.
    -1y | The Term is at least nine years. A party may terminate at its end or any time thereafter on a year's notice.
    -45d | The Licence is indefinite. Either party may terminate on 45 days' notice, provided that fees stay due.
"""
IMPLIED = """
    AUTO_RENEWAL | This Agreement renews automatically for one-year terms.
    OPTION | Licensee has an option to renew for two years.
    OPTION | If Distributor complies with it, the Agreement shall be renewable annually for one-year terms.
    OPTION | Option to extend 1 year
"""
NEGOTIATIONS = """
    none none 12 | Licensee has a right of first negotiation for any further term.
    none none 12 | ROFN/ROFR
    none none 12 | No option. ROFN only
    -6m -6m+30d 12 | Right of first negotiation (30 days, starting 6 months before expiry) and last refusal
    -9m -9m+60d 12 | ROFN - 60 day window opening 9 months prior to end of term
    -9m -6m 12 | ROFN between 9 and 6 months before expiry
    none -60d 12 | First refusal on renewal, notice 60 days before end
    none none 6 | First neg / last refusal, 6 months post term
    none -90d 0 | Licensee may request renewal up to 90 days before expiry
"""
PARTIES = """
    LICENSEE Licensee | Licensee may renew for a year by notice to Licensor 60 days before expiry.
    LICENSEE Licensee | Licensor grants Licensee an option to renew by notice 60 days before expiry.
    LICENSEE Sales Agent | The Sales Agent may renew for a year on 60 days' notice.
    LICENSOR Licensor | Licensor may renew for a year by notice to Licensee 60 days before expiry.
    EITHER either party | It renews automatically unless either party gives notice 60 days before expiry.
    NAMED Wrenfield Media | Wrenfield Media may extend 12 months on 45 days' written notice
    US Our | Our option: +2 yrs, notice 90 days pre-expiry
    THEM Their | Their option - 1 x 12 mths, 60d notice
"""
SHORTHAND = """
    OPTION EXPIRATION none -30d 36 1 | Option to renew 3 yrs, 30 days notice before expiry
    OPTION FIXED_DATE none 2026-12-31 24 1 | Option for 2 further years, exercisable by 31 December 2026
    OPTION EXPIRATION none -60d 12 2 | 2 x 1yr options, 60 days
    OPTION EXPIRATION none -90d 60 1 | Our option - 5 years, 90 days notice
    OPTION EXPIRATION none -120d 24 1 | Buyer option 2 yrs, 120 days out
    OPTION FIXED_DATE none 2027-01-31 12 1 | 1 yr extension at same fee - notify by 31 Jan 2027
    OPTION EXPIRATION none -3m 12 1 | Opt +1yr, notice 3m
    OPTION EXPIRATION none -90d 24 1 | Option: 2 years, 90 days notice
    OPTION EXPIRATION -6m 0 24 1 | Option 2 yrs, notice within last 6 months of term
    OPTION EXPIRATION none 1/10 36 1 | Option (ours) 3 years, exercise by 1 Oct of final year
    OPTION EXPIRATION none -60d 12 1 | Extension option 12 months, 60 day notice period
    AUTO_RENEWAL EXPIRATION none 30/9 None None | Auto-renews, cancel by Sept 30
    AUTO_RENEWAL EXPIRATION none -6m 36 None | Auto-renew: 3 yrs; 6 mths notice
    AUTO_RENEWAL EXPIRATION none -90d 12 None | Auto (12m) / 90d
    AUTO_RENEWAL EXPIRATION none -60d 12 None | Rolling 12 months, 60 days' notice
    ROLLING EXPIRATION none -3m None None | Rolling, 3 months' notice
    MUTUAL None 0 | To be negotiated
    NONE None 0 | None - reverts on expiry
    NONE None 0 | Option lapsed
    NONE None 0 | No option, first negotiation or matching right
"""
NOT_THIS_LICENCE = """
    Licensee has an option to license Season 4 by notice within 60 days after Delivery.
    Option on S2
    ROFN on Season 2
    Term and Renewal. The term is three years.
    Licensee may renew for 2 years by notice 60 days before expiry. That option is hereby cancelled.
"""
LEFT_OVER = """
    The Term is five years. Licensee may buy back the Pictures on payment of $1.
    The Term is ten years and thereafter without limit of time.
    Automatic Renewal. This Agreement expires on 31 December 2030.
    Option 2 yrs, 90 days notice. Licensee says that the option has lapsed.
    Option 2 yrs (TBC)
    Option 2 yrs, exercise by YE26
    Option 2 yrs, notice by end Q3 2027
    Auto renewal (90)
    It renews automatically each year unless terminated on a quarter's notice.
    Option for 2 more years until 31.01.2027
"""


def terms_of(text):
    return read_clause(text).terms


def deadlines(text):
    return [f"{each.anchor} {edge(each.edge)}" for each in read_clause(text).possible_deadlines]


@pytest.mark.parametrize(("text", "notice"), cases(ROLLING))
def test_a_term_that_runs_until_it_is_ended_is_rolling(text, notice):
    assert reading(text) == f"ROLLING EXPIRATION none {notice}"


@pytest.mark.parametrize(("text", "kind"), cases(IMPLIED))
def test_with_no_time_stated_the_window_closes_with_the_term(text, kind):
    assert (reading(text), terms_of(text).implied) == (f"{kind} EXPIRATION none 0", True)


@pytest.mark.parametrize(
    "ending",
    [
        ". Either party may terminate at any time on 30 days' notice.",
        "; provided that either Shipper or Carrier may terminate at the end of the term on 30 days' notice.",
        " so long as no party has said, at least 30 days before expiry, that it does not wish to renew.",
    ],
)
def test_a_stated_notice_is_preferred_to_an_implied_one(ending):
    text = f"This Agreement renews automatically for one-year terms{ending}"
    assert (reading(text), terms_of(text).implied) == ("AUTO_RENEWAL EXPIRATION none -30d", False)


def test_an_extension_that_depends_on_a_fact_is_conditional():
    text = "The Term extends automatically by two years if the Minimum Guarantee is unrecouped."
    assert terms_of(text).conditional
    assert dict(quoted(text))["condition"] == "if the Minimum Guarantee is unrecouped"
    assert not terms_of("The Term extends automatically by two years.").conditional


def test_a_notice_to_the_end_of_a_month():
    text = "It renews automatically each year unless cancelled on three months' notice{}."
    assert terms_of(text.format(" to the end of a calendar month")).notice_to_month_end
    assert not terms_of(text.format("")).notice_to_month_end


@pytest.mark.parametrize(
    ("text", "run"),
    [
        ("The Term is four years or until the third Run, whichever is earlier.", 3),
        ("5 years or 6 runs, whichever is earlier", 6),
        ("Term ends on final telecast if earlier", 0),
        ("The Term is four years.", None),
    ],
)
def test_a_term_that_ends_with_a_run(text, run):
    assert (reading(text), terms_of(text).last_run) == ("NONE", run)


@pytest.mark.parametrize(("text", "answer"), cases(NEGOTIATIONS))
def test_a_first_right_or_a_request_keeps_its_period(text, answer):
    period = terms_of(text).negotiation
    assert reading(text) == "MUTUAL"
    assert f"{edge(period.opens)} {edge(period.closes)} {period.months_after_term}" == answer


@pytest.mark.parametrize(("text", "answer"), cases(PARTIES))
def test_the_party_that_may_give_the_notice_is_quoted(text, answer):
    assert f"{terms_of(text).party} {dict(quoted(text))['party']}" == answer


def test_no_party_is_guessed():
    assert terms_of("Option to renew 3 yrs, 30 days notice before expiry").party is None


@pytest.mark.parametrize(("text", "answer"), cases(SHORTHAND))
def test_a_trackers_shorthand(text, answer):
    assert f"{reading(text)} {terms_of(text).renewal_months} {terms_of(text).renewals}" == answer


@pytest.mark.parametrize("text", lines(NOT_THIS_LICENCE))
def test_words_of_renewal_that_do_not_renew_the_licence(text):
    assert (reading(text), terms_of(text).negotiation) == ("NONE", None)


@pytest.mark.parametrize("text", lines(LEFT_OVER))
def test_words_that_nothing_accounts_for_refer_the_clause(text):
    assert reading(text) == "referred"


def test_a_referred_clause_keeps_every_deadline_that_it_might_mean():
    text = "Licensee may renew by notice at least sixty (90) days before expiry."
    assert reading(text) == "referred"
    assert "EXPIRATION -90d" in deadlines(text)


def test_a_window_with_a_second_reading_keeps_its_earlier_close():
    text = "Licensee may renew by notice within 60 days before expiry."
    assert (reading(text), deadlines(text)) == ("OPTION EXPIRATION -60d 0", ["EXPIRATION -60d"])


def test_a_referred_clause_suggests_what_is_sure():
    suggested = read_clause("Licensee may renew for two years by notice at least [***] days before expiry.").suggested
    assert (suggested.renewal_type, suggested.renewal_months, suggested.closes) == ("OPTION", 24, None)


@pytest.mark.parametrize(
    ("renews", "sooner"),
    [
        ("On each anniversary of the Effective Date the Term shall be extended by a year", ["COMMENCEMENT +1y-90d"]),
        ("On the second anniversary of its start the Term shall be extended by a year", ["COMMENCEMENT +2y-90d"]),
        ("Thereafter it shall be extended by a year on each anniversary of the Effective Date", []),
        ("On the third anniversary of its start the Term shall be extended by a year", []),
    ],
)
def test_a_term_that_is_topped_up_before_its_end_is_watched_from_the_first_top_up(renews, sooner):
    notice = "unless either party gives notice at least 90 days before expiry"
    assert deadlines(f"The Term is three years. {renews}, {notice}.") == sooner


def test_a_top_up_may_begin_on_a_printed_day():
    text = (
        "The Term runs until 31 December 2030. On each 31 December, commencing 31 December 2028, it shall be extended "
        "automatically by a year unless either party gives notice three months before it ends."
    )
    assert deadlines(text) == ["EXPIRATION -2y-3m"]


def test_a_referred_notice_that_may_run_from_delivery_is_read_by_then():
    assert "DELIVERY 0" in deadlines("Upon Delivery, Network has a short while to give notice of an extra year.")


def test_what_seems_a_reminder_still_sets_the_day_to_act_by():
    text = (
        "The Licence renews automatically unless terminated on 30 days' notice. "
        "Licensee shall notify Licensor of its plans at least 90 days before expiry."
    )
    assert (reading(text), deadlines(text)) == ("AUTO_RENEWAL EXPIRATION none -30d", ["EXPIRATION -90d"])
