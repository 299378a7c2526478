"""The wordings by which a sentence shows that it is about the term, its renewal, or something else."""

import re


def _any(*wordings: str) -> str:
    return f"(?:{'|'.join(wordings)})"


def _sign(*wordings: str) -> re.Pattern[str]:
    """Any of the wordings, from the start of a word. A "~" stands for some words within the same clause."""
    return re.compile(r"(?<!\w)" + _any(*wordings).replace("~", r"\b[^;]{0,160}?\b"), re.I)


# Times

_NUMBER = _any(
    r"\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen",
    r"(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred",
)
_KIND_OF_UNIT = r"(?:(?:calendar|business|working|consecutive|full|clear|contract|additional|further|more) )?"
_PERIOD = rf"(?:{_NUMBER}\b|[*_]{{1,12}})[\])….]{{0,5}}[ -]{{0,3}}{_KIND_OF_UNIT}(?:day|week|wk|month|mo|year|yr)s?\b"
_LENGTH = rf"{_NUMBER}\b\)?[ -]{{0,3}}{_KIND_OF_UNIT}(?:month|mth|mo|year|yr)s?\b"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = _any(rf"{_MONTH} \d", rf"\d\w{{0,3}} (?:day )?(?:of )?{_MONTH}", r"(?:19|20)\d\d\b", r"\d+/\d+/\d+")
_NOTICE = r"notice|notif|in writing|writing to|inform(?:s|ed)?\b|advis(?:es?|ing)\b|exercis|elect(?:s|ion|ing)?\b"

PERIOD = _sign(_PERIOD)
NOTICE = _sign(_NOTICE)
TIME = _sign(_PERIOD, _DATE, _NOTICE, r"term\b|period|dates?\b|expir|option|anniversar|deadline|window|lapse")
NOTICE_PERIOD = _sign(
    rf"({_PERIOD})['’]?(?: \w+){{0,2}}? (?:prior|before|in advance|preceding|notice)",
    rf"(?:within|final|last) (?:[a-z-]+ ){{0,4}}?\(?({_PERIOD})(?: \w+){{1,3}} (?:expir|end\b|term\b|deliver|anniv)",
)

# The agreement and its term

_INSTRUMENT = r"(?:agreement|contract|licen[cs]e|deed|addendum|memorandum|mou|franchise|appointment|engagement)\b"
_SPAN = r"(?:licen[cs]e|licen[cs]ing|contract|initial|original|exploitation|distribution|agreement|rights) period"
# "The term" is the agreement's own unless it is the term of something else.
_TERM = rf"(?:term|{_SPAN})\b(?! of (?:any|each|such|its|the (?!(?:\w+ ){{0,2}}{_INSTRUMENT}|rights|services)))"
_THIS = _any(
    rf"(?:this|the present) (?:[\w-]+ ){{0,4}}?{_INSTRUMENT}",
    rf"(?:the|your) {_INSTRUMENT}(?! fee| key| price)",
    rf"^{_INSTRUMENT}(?= (?:is|shall|will|may))",
    _TERM,
)
_OPENING = r"(?:^|(?<=[,;:)] )|(?<=\band )|(?<=\bthat )|(?<=\bthen )|(?<=thereafter )|(?=(?-i:Th(?:e|is) )))"
_ASIDE = _any(
    r" ?\([^()]{0,80}\)|,[^;]{0,160}?,",
    r" (?:and|hereof|hereunder|granted|of|for|between)\b[^;,]{0,90}?",
)
_SUBJECT = _OPENING + _any(
    rf"(?:(?:the|this|its) )?(?:(?:initial|original|primary|effective|base|\w+['’]s) )?(?:duration|{_TERM})",
    rf"(?:the|this) (?:(?-i:[A-Z])\w+ ){{1,2}}term|the (?:\w+ )?(?:period|terms) of {_THIS}",
    rf"(?:the )?[\"“](?:\w+ )?(?:term|{_SPAN})[\"”]",
    _THIS,
)
_RUNS = _any(
    r"commenc|begin|start|continu|remain|expir|terminate|ends?\b|runs?\b|lasts?\b|endure|subsist|extend|stay",
    r"(?:becomes?|takes?|comes? into|enters? into|go into) (?:full )?(?:effect|force)",
    r"(?:be )?(?:deemed )?(?:effective|valid|in (?:full )?(?:force|effect)|for\b|from\b|perpetual|co-?termin)",
    r"ha(?:ve|s) an? (?:\w+ )?(?:term|duration)|consist|cover",
    rf"(?:be )?(?:the |an? )?(?:\w+ )?(?:period|term)\b|(?:be )?(?:[a-z-]+ )?\(?{_PERIOD}|be \[",
)
_EXTENT = _any(
    _PERIOD,
    r"anniversary|perpetu|indefinite|(?<!unless and )until\b|through\b|(?:so|as) long as|co-?termin",
    r"(?:expir\w+|terminat\w+|end\w*|conclud\w+) (?:\w+ )?(?:on|upon|at|in|when)\b",
    rf"for (?:an?|the) (?:\w+ )?(?:period|term)|to (?:the )?{_DATE}|\[",
)

THE_TERM = _sign(_TERM, r"expir\w+ date")
NAMED_TERM = _sign(r"the (?-i:[A-Z][a-z]+ Term)\b")
OWN_TERM = _sign(
    rf"this (?:\w+ ){{0,3}}{_INSTRUMENT}|the {_INSTRUMENT}|{_SPAN}",
    r"(?:the|initial|original|renewal|extension|extended|current|first|second|licen[cs]ed|distribution) term",
)
TERM_STATEMENT = _sign(
    rf"{_SUBJECT}(?:{_ASIDE}){{0,3}}(?: (?:shall|will|is)(?:,[^;]{{0,160}}?,)?)?(?: \w+ly| then| to)? (?={_RUNS})"
    rf"[^;]{{0,260}}?(?<!\w){_EXTENT}"
)
TERM_LENGTH = _sign(_PERIOD, _DATE, r"anniversary|perpetu|indefinite|until\b")
TERM_DEFINED = _sign(
    rf"[\"“](?:(?:initial|original|licen[cs]e|agreement|contract) )?(?:term|{_SPAN})[.,]?[\"”]"
    r"(?:\)|:| (?:shall mean|means|shall be|is)\b)(?! (?:defined|set forth|as defined))",
    rf"^(?:(?:initial|licen[cs]e|contract) )?(?:term|duration|{_SPAN})(?: of \w+)?"
    rf"(?::| [-–]| (?=\d|perpet|{_NUMBER}\b|means|shall mean))",
)
# "During the Term, Licensee shall continue..." uses the term without stating it.
TERM_IN_PASSING = _sign(
    r"(?:during|throughout|within|under|pursuant to|with|by|in|survives?|(?:breach|provisions?|conditions) of)"
    rf" (?:the (?:\w+ )?term(?: of {_THIS})?\b|{_THIS})",
)
TERM_HEADING = re.compile(
    r"(?:(?:the|initial|original|contract|agreement|licen[cs]e|effective date(?: and|[;,])|commencement(?: and|,)) )*"
    r"(?:term|duration|validity|period(?= of)|(?:licen[cs]e|contract) period|renewals?|extensions?|options?"
    r"|non-?renewal|automatic renewal|(?:right|option)s? (?:of|to) (?:renew|extend)\w*)\b"
    r"(?:[ ,;&/]+(?:and|of|the|this|terms?|agreement|contract|licen[cs]e|periods?|renewals?|extensions?|options?"
    r"|termination|cancellation|expiration|expiry|notice|rights?|default))*[ .:]*",
    re.I,
)
OWN_HEADING = _sign(r"term\b|duration|renew|period")

# Renewal

_RENEW = r"(?:renew|extend|prolong)"
_FURTHER = r"(?:additional|further|successive|subsequent|consecutive|another|like)"
_END = r"(?:expir\w+|end|termination(?= date)|conclusion|anniversary|last day|commencement|beginning|start)"

RENEW = _sign(r"renew")
RENEWAL_WORD = _sign(
    r"(?:non-?|auto-?)?renew(?!able energ)|extend|extension|prolong|evergreen|roll(?:s|ed)?[ -]?over|tacit",
    rf"re-?licen[cs]|prorogat|continuation|(?:second|new) (?:[\w-]+ )?(?:term|period)\b|add (?:[a-z-]+ )?\(?{_LENGTH}",
    rf"{_LENGTH} (?:more|longer|beyond its)|(?:more|extra) (?:years?|months)|rolls for",
    r"year[ -]to[ -]year|month[ -]to[ -]month|option (?:period|term|year)",
    rf"{_FURTHER} (?:[\w()-]+ ){{0,4}}?(?:term\b|periods?\b|years?\b|licen[cs]e (?:of|for)|terms of {_NUMBER})",
    rf"{_FURTHER} (?:[\w()-]+ ){{0,3}}?[\w()-]*(?:year|month) terms",
    r"(?:continue\w*|remain)(?: \w+){0,5} (?:thereafter|automatically)",
    r"(?:thereafter|automatically),?(?: \w+){0,4} continue",
)
# "Any renewal term" and "as it may be extended" point at a renewal that is granted somewhere else.
RENEWAL_IN_PASSING = _sign(
    r"(?:any|all|each|such|every|that|and|or|including|applicable|current|(?:during|in|of) (?:the|an?)|for the)"
    r" (?:(?:such|applicable|subsequent|first|second|permitted) )?(?:renewals?|renewed|extensions?|extended)"
    r"(?:(?:,| or| and| and/or) (?:renewals?|extensions?))*\b(?! (?:notice|option|date))",
    r"(?:as|if|unless|until|whether or not) (?:[\w,]+ ){0,4}?(?:renewed|extended)(?: or (?:renewed|extended))?",
    r"(?:termination|expiration|expiry|cancellation),? (?:or |and )?non-?renewal",
    rf"(?:any|each|every|all) (?:[\w()]+ ){{0,2}}?{_FURTHER}|{_NUMBER}\)? (?:or more )?consecutive",
    r"(?:failure|refusal) to renew|(?:expectation|assurance|promise) (?:that|of)~renew\w*",
    r"non-?renewal,? or (?:termination|expir)",
    r"extend(?:s|ing)? (?:only )?(?:to|beyond|past|after|over|into)\b",
)
RENEWAL_OF_THIS = _sign(
    rf"{_THIS}~(?:shall|will|may|can|is|must)\b(?:[^;]{{0,80}}?\b(?:be|been|automatically|thereafter|then))?"
    rf"(?: \w+ly| not| also)? (?:auto-?)?(?:renew|extended|extend (?:for|by|auto)|prolong|roll)",
    rf"{_THIS}~(?:automatic\w* (?:\w+ )?(?:{_RENEW}|extension|continue)|renews\b|renewable|extend[ai]ble)",
    rf"{_SUBJECT}(?:{_ASIDE}){{0,2}} (?:shall|will)~(?:continue|remain|carry on)"
    rf"~(?:thereafter|year[ -]to[ -]year|month[ -]to[ -]month|{_FURTHER})",
    rf"thereafter,? (?:the )?{_THIS}~(?:continue|remain)",
    rf"{_RENEW}(?:s|ing)?(?: or \w+)? (?:the (?:[\w-]+ ){{0,2}}?|its |this )?{_THIS}",
    rf"(?:right|option|entitled|elect\w*|may|can|wish\w*|desir\w+|inten\w+|not)(?: not)?(?: to)? {_RENEW}"
    r"(?: or \w+)?(?: for| by| on| at| upon| unless| within| it\b|[,.;]|$)",
    rf"(?:option|right|elect\w*|may)(?: to)? continue {_THIS}~{_FURTHER}",
    rf"may(?: then)? renew\b~(?:for|by) (?:[\w-]+ ){{0,4}}?\(?{_LENGTH}",
    r"(?:renewal|extension) (?:option|right|notice)|(?:notice|right|option) of (?:non-? ?)?renewal",
    rf"(?:renewal|extension)s? of (?:the )?{_THIS}~(?:{_PERIOD}|agree\b|agreed|negotiat)",
    r"^(?:renewal|extension|option)s?(?: terms?| periods?)?(?::| [-–])",
    r"(?:renewal|extension|option) (?:term|period)s?[\"”] (?:shall )?means?",
)
THIS_BY_NAME = _sign(
    rf"{_SUBJECT}(?:{_ASIDE}){{0,2}} (?:shall|will|may|can|is|automatically|renews)",
    rf"{_RENEW}\w* (?:the (?:\w+ )?)?{_THIS}",
)
OPENS_WITH_THIS = _sign(rf"(?:{_RENEW}\w* )?(?:the (?:\w+ )?term of )?this ")
RENEWAL_OF_AN_AGREEMENT = _sign(rf"{_INSTRUMENT}~(?:renew(?:s|ed)?\b|be extended)~{_PERIOD}")
THE_PARTIES = _sign(r"either party|the parties|both parties")
# Beside a word of renewal, these make it more than a mention.
MAY_RENEW = _sign(
    rf"(?:renew|roll|tacit|prolong|prorogat)\w*~{_LENGTH}|{_LENGTH}~renew",
    rf"(?=.*\b{_LENGTH})(?=.*\b(?:option|may|can|right|elect|automatic|unless|notice|wish|thereafter))^",
    r"(?:notice|option|automatic\w*)~renew|renew\w*~(?:notice|option|automatic)",
    rf"(?:option|notice|right to)~{_FURTHER} (?:term|licen[cs]e)\b",
    r"evergreen|tacit|option (?:period|term|year)|year[ -]to[ -]year",
)
# An option with no word of renewal still has a length, a notice, and a time by which to give it.
UNNAMED_OPTION = re.compile(
    rf"(?=.*\b(?:option\b|wishes to|elects? to))(?=.*\b(?:for|by|being|option:?) [+(]?(?:[a-z-]+ \()?{_LENGTH})"
    rf"(?=.*\b(?:{_NOTICE}))(?!.*\b(?:terminat|purchas|shares|stock|vest))",
    re.I,
)
DEADLINE_TO_LEAVE = _sign(
    rf"{_PERIOD}~(?:prior to|before|in advance of|preceding) (?:\w+ ){{0,3}}?{_END}\b"
    rf"(?: date)?(?: of~(?:{_THIS}|anniversary|effective date|(?:contract|renewal) (?:year|period))| hereof|[,.;]|$)",
    rf"(?:at|on|upon|as of|effective) the (?:end|expir\w+|last day) of~{_TERM}~{_PERIOD}",
    rf"{_PERIOD}~(?:at|on|upon|as of) the (?:end|expir\w+|last day) of~{_TERM}",
)
LEAVING = _sign(
    r"terminat(?:e|es|ed|ing)\b|notice of (?:\w+ ){0,3}?termination|termination notice|cancel|opt out|not to continue",
    r"non-? ?renewal",
)
# These stand in the term clause and settle nothing: they give the term its name, or carry the bargain over.
IDLE = _sign(
    r"(?:referred to|known)(?: \w+){0,4} as the [\"“]term\b|references?(?: \w+){0,3} to(?: the)? [\"“]term\b",
    rf"^(?!.*\b{_PERIOD}).*(?:be|is) (?:up)?on the same terms",
)
THAT_NOTICE = _sign(r"(?:such|that|said|this|the) (?:written )?(?:notice|option)\b(?! of (?:term|breach|default))")

# Other matters

OTHER_SUBJECT = _sign(
    r"insur|polic(?:y|ies)\b|coverage|trade ?marks?\b|service marks?|patent|copyright|registration|domain",
    r"lease|premises|subscri(?:ption|bers\b)|end[ -]users?|membership|warrant(?:y|ies)|permits\b|credit\b|loan",
    r"(?<!this )(?:customer|client|user|vendor|supplier|third[ -]party|maintenance|support|service|employment)"
    r"s?['’]?s? (?:agreement|contract|account|renewal|plan)",
    r"purchase order|confidential(?! treatment)|non-?compet|solicit|arbitrat|statute of limitation|sub-?licen[cs]es?\b",
)
OTHER_TIME = _sign(
    r"(?:delivery|shipment|shipping|payment|cure|inspection|acceptance|testing|audit|sell-?off) (?:time|date|period)",
    r"(?:time|date|period|deadline) (?:for|of) (?:\w+ )?(?:deliver|perform|pay|cure|complet)|extensions? of time",
)
# These outlive the term or change what it covers; they do not lengthen it.
NOT_THE_TERM = _sign(
    r"(?:after|following|upon|beyond) (?:the |any )?(?:termination|expiration or termination|expiry or termination)",
    r"inventory|stock\b|sell[ -]?off|records\b|^prices?\b|unused|extend the (?:territory|scope|offer)|not be extended",
)
DELAY = _sign(
    r"force majeure|acts? of god|beyond (?:[\w'’]+ ){1,4}?control|day[ -]for[ -]day",
    r"(?:equal|equivalent|corresponding) to the (?:\w+ ){0,4}?(?:delay|suspension|interruption|time lost)",
)
EARLY_ENDING = _sign(r"breach|default|insolven|bankrupt|receiver|for cause|change (?:of|in) control|surviv|liquidat")
AMENDING = _sign(
    r"(?:is|are|shall be) (?:hereby )?(?:amended|deleted|replaced|restated|varied)"
    r"(?= (?:and|by|to|in|as|so|with|such)\b|[.:])(?! (?:only|by (?:an? |the )?(?:mutual|writ)|in writing))",
    r"(?:is|are) hereby (?:extended|renewed)",
)
NAMES_THE_CLAUSE = _sign(
    r"(?<!any )(?<!such )(?<!no )(?-i:Term|TERM)\b", rf"term of {_THIS}|{_SPAN}|expir\w+ date|renewal"
)
SECTION_CITED = _sign(r"(?:section|clause|article|paragraph)s? (\d+(?:\.\d+)*)")
CONDITIONAL = _sign(r"^(?:if|in (?:the )?(?:event|case)|upon|should|where|when|to the extent|no|nothing)\b")
# "If a party chooses not to renew, stock is bought back" tells what follows, not how to choose.
NOT_RENEWING = _sign(r"not (?:to )?renew|(?:to|does|do) not renew|non-? ?renewal|not (?:be )?renewed")
