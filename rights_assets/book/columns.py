"""Each table's columns, and the headers that desks give them. This is vocabulary: add to it freely."""

from rights_assets.book import cell_words
from rights_assets.book.layout import TableLayout

IGNORE = "ignore"
LICENCE_ID = (
    "licence, licence no, licence ref, licence code, deal, deal id, deal no, deal ref, deal code, contract id,"
    "contract no, contract ref, agreement id, agreement no, agreement ref"
)
LOOSE_ID = (
    "title ref, contract, agreement, our ref, deal ref no, contract ref no, contract code, agreement code, agmt no,"
    "agmt ref, agmt id, agr no, file no, file ref, deal memo no, deal memo, matter no, ba ref, legal ref, ref id"
)
TYPES = "type, category, kind, basis, nature, side, flow, class"
# The columns by which something filed under a deal's id concerns only some of its grants.
NARROWING = {
    "title": "title name, programme, program, programme title, program title, film, film title, property",
    "season": "seasons, season no, series no, season number",
    "territory": "territories, country, countries, licensed territory",
    "media": "medium, rights, media rights, rights granted, media rights granted, licensed rights",
}
LOOSE_NARROWING = {
    "title": "titles, picture, show, show title, work, content, content title, product, asset, production, project,"
    "series, series title, movie, feature, programmes, programs, title internal alias, title display unlimited,"
    "english title, international title",
    "season": "ssn, seas",
    "territory": "terr, terrs, market, markets, region",
    "media": "media type, exploitation, means of exploitation, media granted, grant, right, business model",
}

# What a tracker's header may hold, as a pattern over its `header_words`. The first hint that fits counts.
TERM = (
    "(^|term |licence |period |lp |rights |window |contract |deal |agreement |avail |availability |live "
    "|exploitation |distribution |grant )"
)
OF_TERM = "( (date|day|on|term|licence|period|rights|window))*$"
PARTY = (
    "(licensee|buyer|purchaser|client|customer|broadcaster|counterparty|(third|3rd) party|channel|network|outlet"
    "|(sub|local) distributor|(business|contract|content) partner|streamer|operator|producer|production co"
    "|rights ?holder)"
)
NUMBERED = (
    "(deal|contract|cont|agreement|agt|agr|la|dm|memo|sales?|acq|acquisition|order|booking|job|record|opportunity"
    "|internal|unique|crm|register)"
)
SECOND_TITLE = "local|working|alt|alternat|aka|former|previous|translated"
HINTS = (
    ("notes", "comments?|notes?|remarks?", bool),
    ("licence_id", f"{NUMBERED} (id|no|ref|code|key|identifier)|^uid$", bool),
    ("direction", "acq|acquisition|acquired|sale|sold|buy|sell", cell_words.is_direction),
    ("exclusive", "ex|exc|excl|exclu|exclusive|exclusivity|e n", cell_words.is_exclusivity_or_answer),
    ("season", "seasons?|series|ser|srs|sn|s no|^s$|cycle", cell_words.is_season),
    (
        "language",
        r"^(?!orig|source|production).*\b(versions?|dubs?|subs|languages?|lang|lng|locali[sz]ation)",
        cell_words.is_language,
    ),
    ("signed_on", "signed|signature|signing|execution|executed", cell_words.is_date),
    ("accepted_on", r"^(?!.*deliver).*\b(accepted|acceptance|d a)", cell_words.is_date),
    (
        "delivery_date",
        r"^(?!.*(due|deadline|expected|\best)).*"
        r"\b(del|dlv|dely|deliv|delivery|delivered|(materials?|mats|masters?|assets) (received|recd|in))",
        cell_words.is_date,
    ),
    (
        "commencement_date",
        rf"{TERM}(start\w*|beg|begin\w*|comm|commenc\w*|from|opens?|in|first day){OF_TERM}"
        "|first avail|go live|^(lpsd|live date|available)$",
        cell_words.is_date,
    ),
    (
        "expiration_date",
        rf"{TERM}(end|ends|ending|expir\w*|finish\w*|until|to|thru|through|out|lapses|last day){OF_TERM}"
        "|reverts?|reversion|takedown|lped",
        cell_words.is_date,
    ),
    ("sell_off_until", "sell ?off|run ?off|wind ?down", cell_words.is_date_or_length),
    ("term", "term|duration|length|period|tenor|^lp$|how long", cell_words.is_length),
    ("clause", "reversion", bool),
    ("holdback", "restrictions?|embargo|black ?out|windowing|protection|held back", cell_words.mentions_a_medium),
    ("runs", "runs?|plays?|txs?|transmissions|exhibitions|telecasts|broadcasts|showings|airings", cell_words.is_runs),
    ("value", "fees?|value|price|^amount [a-z]{3}$|consideration", cell_words.is_amount),
    (
        "owner",
        "(sales|account|deal|rights|legal|ba|contracts?) (manager|mgr|director|exec|owner|person|contact|rep)|^rep$"
        "|responsible|looked after|negotiator|paralegal",
        bool,
    ),
    (
        "title",
        rf"^(?!job|episode|ep |contact|{SECOND_TITLE})\w+ titles?$|title work|^(prog|brand|ip|motion picture)( name)?$",
        bool,
    ),
    (
        "licensee",
        f"^{PARTY}( name| legal name| co| company| entity| organi[sz]ation| licensor|( or)? {PARTY})?$",
        bool,
    ),
)
# These are known mostly by their cells, unless the header shows that they are about something else.
WEAK_HINTS = (
    ("expiration_date", "^termination( date)?$", cell_words.is_date),
    ("status", "^(fully )?(signed|executed)$", cell_words.is_answer),
    (
        "status",
        "^(?!.*(pay|paid|invoic|bill|fee|mg|material|deliver|asset|qc|report|production)).+",
        cell_words.is_status,
    ),
    ("holdback", ".+", cell_words.holds_back_a_medium),
    ("media", "^(?!.*(retain|reserv|exclu|material|deliver|source|master)).+", cell_words.is_media),
    (
        "territory",
        "^(?!.*(retain|reserv|exclu|origin|production|based|hq|office|address|law)).+",
        cell_words.is_territory,
    ),
    ("season", ".+", cell_words.names_a_season),
    ("clause", ".+", cell_words.speaks_of_renewal),
    (
        "licensee",
        r"^(?!.*(\bour|\bwe\b|own|group|selling|agent|lab|bank|pay|studio|prod|parent|guarant)).+",
        cell_words.is_company,
    ),
    (
        "licence_id",
        r"^(?!.*(\d|title|prog|film|asset|product|content|house|ep|isan|eidr|inv|\bpo\b|cust|client|vendor|account|cost)).+",
        cell_words.is_reference,
    ),
    (
        "title",
        r"^(?!.*\b(ep|episode|job|contact|id|no|code|ref|type|genre|status|owner|manager|length|year|origin)s?\b)"
        r".*\b(title|series|programme|program|film|brand|show|picture|property)",
        cell_words.is_name,
    ),
)

TRACKER = TableLayout(
    "tracker",
    {
        "licence_id": LICENCE_ID,
        "direction": "in/out, out/in, in or out, i/o",
        "status": "",
        "title": NARROWING["title"] + ", name",
        "season": NARROWING["season"],
        "licensee": "licensee name, licensee entity, customer, client, buyer, counterparty, broadcaster, name",
        "licensor": "",
        "territory": NARROWING["territory"],
        "media": NARROWING["media"],
        "language": "",
        "exclusive": "",
        "value": "licence fee, fee, deal value, licence value, contract value, amount, total fee",
        "currency": "ccy, cur, curr, currency code",
        "abstracted_on": "abstracted, abstract date, abstracted date, date abstracted, register abstracted on,"
        "as of, as at, as of date",
        "delivery_date": "delivery, delivered, delivered on, date delivered, date of delivery, date, due, due date",
        "commencement_date": "commencement, commences, start, starts, start date, licence start, licence start date,"
        "term start, term start date, rights start, date of commencement, date",
        "mg_deadline": "mg due, mg due date, mg date, mg payment date, mg payment due, minimum guarantee deadline,"
        "minimum guarantee due, minimum guarantee due date, guarantee deadline, date, due, due date, deadline",
        "expiration_date": "expiration, expires, expires on, end, ends, end date, licence end, licence end date,"
        "licence expiration, licence expiration date, term end, term end date, rights end, date of expiration,"
        "date, deadline",
        "term": "",
        "runs": "",
        "holdback": "",
        "holdback_until": "",
        "clause": "renewal clause, reversion clause, option clause, clause text, renewal terms, renewal option,"
        "renewal language, renewal provision, renewal wording",
        "contract_file": "contract path, contract pdf, agreement file, file name",
        "sell_off_until": "sell off, sell off end, sell off ends, sell off end date, sell off date",
        "feed_coverage": "feed, coverage, feed status",
        "owner": "deal owner, account owner, account manager, responsible, assigned to",
        "notes": "note, comments, comment, remarks, administration notes",
        "contact": "contacts, contact details, contact email, email, rights holder contact, licensee contact",
        "avail_id": "",
        "signed_on": "",
        "accepted_on": "",
    },
    required=("licence_id",),
    dates=("abstracted_on", "delivery_date", "commencement_date", "mg_deadline", "expiration_date", "sell_off_until"),
    loose={
        **LOOSE_NARROWING,
        "licence_id": LOOSE_ID + ", id, ref, ref no",
        "direction": "inbound/outbound, outbound/inbound, buy/sell, sell/buy, acq/sale, sale/acq, acquisition/sale,"
        "sale/acquisition, acquisitions/sales, sales/acquisitions, bought/sold, sold/bought, acquired/sold, dir",
        "licensee": "other party, party, partner, company, account, distributor, platform, contracting party,"
        "counter party, trading partner, sub licensee, licensed to, sold to, with, other side, c/party, cpty",
        "licensor": "seller, supplier, vendor, acquired from, licensed from, bought from",
        "language": "languages, lang, langs, language version, language versions, authorised languages,"
        "authorized languages, authorised language, authorized language",
        "exclusive": "excl, exclusivity, exc, excl/non excl, exclusive/non exclusive, e/ne, is exclusive",
        "value": "mg, minimum guarantee, price, total value, gross fee, flat fee, advance, fees, mg amount",
        "delivery_date": "materials delivered, material delivery, materials delivery, actual delivery, deliv, del,"
        "nod, notice of delivery",
        "commencement_date": "from, valid from, term from, period start, period from, window start, window open,"
        "window opens, lp start, lsd, avail, avail start, available from, availability, begins, begin, starts on,"
        "term begins, term starts, commence, term commencement, effective, effective from,"
        "start of term, licence period start",
        "expiration_date": "to, until, till, through, thru, valid to, valid until, term to, period end, period to,"
        "window end, window close, window closes, lp end, led, avail end, available to, available until, finish,"
        "ends on, term ends, term expiration, term expires, expire, end of term, licence period end",
        "term": "period, duration, length, term length, licence period, term years, term yrs, term months, term mths,"
        "term in years, term in months, years, yrs, months",
        "runs": "no of runs, runs allowed, runs permitted, permitted runs, max runs, run limit, total runs, plays,"
        "no of plays, transmissions, no of transmissions, tx, txs, no of tx, telecasts, exhibitions, airings",
        "holdback": "holdbacks, holdback terms, holdback details, holdback media, h/b, hb, h/back, h/backs,"
        "holdback provisions, holdback notes, holdback description, holdback restrictions, holdbacks restrictions",
        "holdback_until": "holdback end, holdback ends, holdback expiration, holdback expires, holdback to, hb end,"
        "holdback period, holdback length, holdback duration",
        "clause": "option, options, renewal, renewals, renewal options, option terms, option details, option wording,"
        "option to renew, option to extend, extension, extensions, extension option, extension terms, extension clause,"
        "renewal details, renewal provisions, auto renewal, auto renew, rollover, first refusal, first negotiation,"
        "rofr, rofn, renewal text, prolongation",
        "sell_off_until": "sell off period, sell off months, sell off days, sell off term",
        "owner": "ba owner, ba, ba lead, ba exec, ba contact, lead, exec, sales exec, sales executive, salesperson,"
        "sales rep, sales lead, manager, handler, handled by, lawyer, counsel, attorney, legal owner, legal lead, resp",
        "contract_file": "file, document",
        "avail_id": "alid",
    },
    vague=(
        ("direction", TYPES, cell_words.is_direction),
        ("exclusive", TYPES, cell_words.is_exclusivity),
        ("status", "stage, state, phase", cell_words.is_status),
        ("media", TYPES + ", platform, platforms, window, windows, format, use", cell_words.is_media),
        ("season", "series", cell_words.is_season),
        ("mg_deadline", "mg", cell_words.has_a_month),
        ("contract_file", "contract, agreement", cell_words.is_document),
        ("licence_id", "file, document", cell_words.is_reference),
    ),
    hints=HINTS,
    weak_hints=WEAK_HINTS,
    telling={"direction": cell_words.is_direction, "exclusive": cell_words.is_exclusivity},
    private=("notes", "contact"),
    incidental=("value", "currency", "owner", "notes", "contact", "signed_on", "accepted_on"),
)

INSTRUMENTS = TableLayout(
    "instruments",
    {
        "instrument_id": "instrument no, instrument ref, document id, document no, doc id, id, ref",
        "licence_id": LICENCE_ID + ", id, ref",
        "kind": "type, instrument type, instrument kind, document type",
        "dated": "date, instrument date, document date, served, served on, date served",
        "recorded_on": "recorded, recorded date, date recorded, filed, filed on, date filed, logged on",
        "field": "date field, field changed, affects",
        "new_date": "new value, revised date, amended date",
        "effective_on": "effective date",
        "supersedes": "replaces",
        "text": "wording, description, details, instrument text",
        **NARROWING,
        "document": "",
        "recorded_by": "",
        "notes": "",
    },
    required=("licence_id",),
    dates=("dated", "recorded_on", "new_date", "effective_on"),
    loose={
        **LOOSE_NARROWING,
        "licence_id": LOOSE_ID,
        "kind": "notice, notice type, type of notice, event, action, nature, category, what",
        "dated": "received, received on, recd, rec'd, notice date, date of notice, letter date, sent, sent on, given",
        "new_date": "new end, new expiration, revised end, revised expiration, new term end, extended to",
        "effective_on": "effective, effective from, takes effect",
        "document": "file, file name, attachment, letter",
        "recorded_by": "logged by, filed by, entered by",
        "notes": "note, comment, comments, remark, remarks, scope, applies to",
    },
    unused="from, to, sender, sent by, recipient, licensee, licensor, counterparty, customer, party, method, via",
    incidental=("recorded_by",),
)

ACTIVITY = TableLayout(
    "activity",
    {
        "licence_id": LICENCE_ID + ", id, ref",
        "date": "dated, activity date, usage date, play date, air date, broadcast date, stream date, event date, day",
        "description": "activity, details, event, entry, usage",
        **NARROWING,
        "channel": "",
        "episode": "",
    },
    required=("licence_id", "date"),
    dates=("date",),
    loose={
        **LOOSE_NARROWING,
        "licence_id": LOOSE_ID,
        "date": "tx, transmission, aired, played",
        "channel": "station, service, network",
        "episode": "episode no, ep, ep no, episode title",
    },
    incidental=("description", "channel"),
)

REVIEWS = TableLayout(
    "reviews",
    {
        "licence_id": LICENCE_ID + ", title ref",
        "reviewer": "who, reviewed by",
        "reviewed_on": "when, date, reviewed",
        "renewal_type": "type",
        "anchor": "measured from",
        "opens": "window opens",
        "closes": "window closes",
        "renewal_months": "",
        "renewals": "",
        **dict.fromkeys(("party", "conditional", "notice_to_month_end", "last_run"), ""),
        **dict.fromkeys(("negotiation_opens", "negotiation_closes", "negotiation_months"), ""),
        **dict.fromkeys(("withdrawn", "contract", "covered"), ""),
        "note": "notes, comment, comments",
        "clause": "clause text",
    },
    required=("renewal_type", "clause"),
    dates=("reviewed_on", "opens", "closes", "negotiation_opens", "negotiation_closes"),
)

LAYOUTS = (TRACKER, INSTRUMENTS, ACTIVITY, REVIEWS)
