"""The wordings by which a sentence shows that it is about the term, its renewal, or something else."""

import re


def _sign(*wordings: str) -> re.Pattern[str]:
    """Any of the wordings, from the start of a word. A "~" stands for a few words within the same clause."""
    return re.compile(r"(?<!\w)(?:" + "|".join(wordings).replace("~", r"\b[^;]{0,160}?\b") + ")", re.I)


_NUMBER = (
    r"(?:\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred)"
)
_UNIT = r"(?:day|week|wk|month|mo|year|yr)s?\b"
_KIND_OF_UNIT = r"(?:(?:calendar|business|working|consecutive|full|clear|contract|additional|further|more) )?"
_PERIOD = rf"(?:{_NUMBER}\b|\*|_)[\])…]*[ -]*{_KIND_OF_UNIT}{_UNIT}"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = rf"(?:{_MONTH} \d|\d\w{{0,3}} (?:day )?(?:of )?{_MONTH}|(?:19|20)\d\d\b|\d+/\d+/\d+)"
_INSTRUMENT = r"(?:agreement|contract|licen[cs]e|deed|addendum|memorandum|mou|franchise|appointment|engagement)"
_SPAN = r"(?:licen[cs]e|licen[cs]ing|contract|initial|original|exploitation|distribution|agreement|rights) period"
# "The term" is the agreement's own unless it is the term of something else.
_TERM = rf"(?:term|{_SPAN})\b(?! of (?:any|each|such|an?|its|the (?!{_INSTRUMENT}|\w+ {_INSTRUMENT}|rights)))"
_THIS = (
    rf"(?:(?:this|the present) (?:[\w-]+ ){{0,4}}?{_INSTRUMENT}\b|(?:the|your) {_INSTRUMENT}\b(?! fee| key)|{_TERM})"
)
_RENEW = r"(?:renew|extend|prolong)"
_END = r"(?:expir\w+|end|termination|conclusion|anniversary|last day|close|completion|commencement|beginning|start)"
_FURTHER = r"(?:additional|further|successive|subsequent|consecutive|another|like)"

PERIOD = _sign(_PERIOD)
FIGURE = _sign(_PERIOD, _DATE, r"anniversary")
NOTICE = _sign(r"notice|notif|in writing|writing to|inform(?:s|ed)?\b|advis(?:es?|ing)\b|exercis|elect(?:s|ion|ing)?\b")
TIME = _sign(_PERIOD, _DATE, NOTICE.pattern, r"term\b|period|dates?\b|expir|option|anniversar|deadline|window|lapse")

TERM_HEADING = re.compile(
    r"(?:(?:the|initial|original|contract|agreement|licen[cs]e|effective date(?: and|[;,])|commencement and) )*"
    r"(?:term|duration|validity|period(?= of)|(?<=licen[cs]e |contract).?period|renewals?|extensions?|options?"
    r"|non-?renewal|automatic renewal|(?:right|option)s? (?:of|to) (?:renew|extend)\w*)\b"
    r"(?:[ ,;&/]+(?:and|of|the|this|terms?|agreement|contract|licen[cs]e|periods?|renewals?|extensions?|options?"
    r"|termination|cancellation|expiration|expiry|notice|rights?|default))*[ .:]*",
    re.I,
)
TERM_STATEMENT = _sign(
    rf"{_THIS}~(?:shall|will|is|to)\b[^;]{{0,120}}?\b"
    r"(?:(?:continue|remain|be|stay)\w* (?:\w+ ){0,2}?(?:in (?:full )?(?:force|effect)|effective|valid|binding)"
    r"|continue|expire|terminate|end|run|last|endure|subsist|commence|begin|start|extend)\b"
    rf"[^;]{{0,160}}?(?:{_PERIOD}|{_DATE}|\banniversary|\bperpetu|\bindefinite|\buntil\b|\bso long as|\bexpir\w+ date)",
    rf"(?:term|duration|period) of {_THIS}[^;.]{{0,60}}? (?:shall|will|is) (?:be )?(?:for|from|perpetual|{_NUMBER}\b|\[)",
    rf"{_THIS} (?:(?:shall|will) (?:be|have)|is|has) (?:\w+ ){{0,3}}?(?:an? (?:\w+ )?(?:term|period|duration)|perpetual)",
    rf"{_THIS} (?:runs|lasts|continues|expires|ends|begins|commences|starts|remains|shall be|is)\b"
    rf"(?: \w+){{0,5}}? \(?(?:{_PERIOD}|{_DATE}|perpetu)",
)
TERM_DEFINED = re.compile(
    rf"""["“](?:(?:initial|original|licen[cs]e|agreement|contract) )?(?:term|{_SPAN})[.,]?["”]"""
    r"""(?:\)|:| (?:shall mean|means|shall be|is)\b)"""
    rf"|^(?:(?:initial|licen[cs]e|contract) )?(?:term|duration|{_SPAN})(?: of \w+)?(?::| [-–]| (?=\d|perpet|{_NUMBER}\b))",
    re.I,
)
# "During the Term, Licensee shall continue..." uses the term without stating it.
TERM_IN_PASSING = _sign(
    r"(?:during|throughout|within|after|beyond|following|under|of (?:any|each|all)|pursuant to|with|by|in|for|survives?"
    r"|(?:termination|expiration|expiry|breach|provisions?|terms|conditions|date|end|execution|remainder) of)"
    rf" (?:the (?:\w+ )?term(?: of {_THIS})?\b|{_THIS})",
    rf"(?:any|each|such|other|material|long|short|the) term(?= or | ?[\"“]|, )",
)

RENEWAL_WORD = _sign(
    r"(?:non-?|auto-?)?renew(?!able energ)|extend|extension|prolong|evergreen|roll(?:s|ed)?[ -]?over|tacit",
    r"(?:year[ -]to[ -]year|month[ -]to[ -]month|option (?:period|term|year))",
    rf"{_FURTHER} (?:[\w()-]+ ){{0,4}}?(?:term\b|periods?\b|years?\b|licen[cs]e (?:of|for)|terms of {_NUMBER})",
    rf"{_FURTHER} (?:[\w()-]+ ){{0,3}}?[\w()-]*(?:year|month) terms",
    r"(?:continue\w*|remain)(?: \w+){0,5} (?:thereafter|automatically)|(?:thereafter|automatically),?(?: \w+){0,4} continue",
)
# "Any renewal term" and "as it may be extended" point at a renewal that is granted somewhere else.
RENEWAL_IN_PASSING = _sign(
    r"(?:any|all|each|such|every|that|and|or|including|applicable|current|during (?:the|an?)|for the|in the|of (?:the|an?))"
    r" (?:(?:such|applicable|subsequent|first|second|permitted) )?(?:renewals?|renewed|extensions?|extended)"
    r"(?:(?:,| or| and| and/or) (?:renewals?|extensions?))*\b(?! (?:notice|option|date))",
    r"(?:as|if|unless|until|whether or not) (?:[\w,]+ ){0,4}?(?:renewed|extended)(?: or (?:renewed|extended))?",
    r"(?:termination|expiration|expiry|cancellation),? (?:or |and )?non-?renewal|non-?renewal,? or (?:termination|expir)",
    r"extend(?:s|ing)? (?:only )?(?:to|beyond|past|after|over|into)\b",
)
RENEWAL_OF_THIS = _sign(
    rf"{_THIS}~(?:shall|will|may|can|is|must)\b(?:[^;]{{0,80}}?\b(?:be|been|automatically|thereafter|then))?"
    rf"(?: \w+ly| not| also)? (?:auto-?)?(?:{_RENEW}|roll)",
    rf"{_THIS}~(?:automatic\w* (?:\w+ )?(?:{_RENEW}|extension|continue)|renews\b|renewable|extend[ai]ble)",
    rf"{_THIS}~(?:continue|remain|carry on)~(?:thereafter|year[ -]to[ -]year|month[ -]to[ -]month|{_FURTHER})",
    rf"thereafter,? {_THIS}~(?:continue|remain)",
    rf"{_RENEW}(?:s|ing)?(?: or \w+)? (?:the (?:\w+ ){{0,2}}?|its |this )?{_THIS}",
    rf"(?:right|option|entitled|elect\w*|may|can|wish\w*|desir\w+|inten\w+|not)(?: not)?(?: to)? {_RENEW}"
    r"(?: or \w+)?(?: for| by| on| at| upon| unless| within| it\b|[,.;]|$)",
    r"(?:renewal|extension) (?:option|right|notice)|(?:notice|right|option) of (?:non-? ?)?renewal|non-? ?renewal notice",
    rf"(?:renewal|extension)s? of {_THIS}~(?:{_PERIOD}|agree|negotiat)",
    r"^(?:renewal|extension|option)s?(?: terms?| periods?)?(?::| [-–])",
    r"(?:renewal|extension|option) (?:term|period)s?[\"”] (?:shall )?means?",
)
DEADLINE_TO_LEAVE = _sign(
    rf"{_PERIOD}~(?:prior to|before|in advance of|preceding) (?:\w+ ){{0,3}}?{_END}\b"
    rf"(?: date)?(?: of~(?:{_THIS}|anniversary|effective date|(?:contract|renewal) (?:year|period))|[,.;]|$)",
    rf"(?:at|on|upon|as of|effective) the (?:end|expir\w+|last day) of~{_TERM}~{_PERIOD}",
    rf"{_PERIOD}~(?:effect\w*|expir\w+) (?:at|on|upon|as of) the (?:end|expir\w+|last day) of~{_TERM}",
)
LEAVING = _sign(
    r"terminat(?:e|es|ed|ing)\b|notice of (?:\w+ ){0,3}?(?:termination|cancel)|cancel|opt out|not to continue"
)

OTHER_SUBJECT = _sign(
    r"insur|polic(?:y|ies)\b|coverage|trade ?marks?\b|service marks?|patent|copyright|registration|domain|lease|premises",
    r"subscri(?:ption|ber)|end[ -]users?|membership|warrant(?:y|ies)|permits?\b|visas?\b|letters? of credit|credit\b|loan",
    r"(?:customer|client|user|vendor|supplier|third[ -]party|maintenance|support|service|employment)s?['’]?s? "
    r"(?:agreement|contract|account|renewal|plan)",
    r"(?:delivery|shipment|shipping|payment|cure|due|inspection|acceptance|testing|audit|sell-?off) (?:time|date|period)",
    r"(?:time|date|period|deadline) (?:for|of) (?:\w+ )?(?:deliver|perform|pay|cure|complet)|extensions? of time|purchase order",
    r"confidential|non-?compet|solicit|arbitrat|statute of limitation|sub-?licen[cs]e",
)
DELAY = _sign(
    r"force majeure|acts? of god|beyond (?:\w+ ){1,4}?control|day[ -]for[ -]day",
    r"(?:equal|equivalent|corresponding) to the (?:\w+ ){0,4}?(?:delay|suspension|interruption|time lost)",
)
EARLY_ENDING = _sign(r"breach|default|insolven|bankrupt|receiver|for cause|change (?:of|in) control|surviv|liquidat")
AMENDING = _sign(
    r"(?:is|are|shall be) (?:hereby )?(?:amended|deleted|replaced|restated|varied)"
    r"(?= (?:and|by|to|in|as|so|with|such)\b|[.:])(?! (?:only|by (?:an? |the )?(?:mutual|writ)|in writing))",
    r"(?:is|are) hereby (?:extended|renewed)",
)
THE_TERM = _sign(_TERM, r"expir\w+ date")
RENEW = _sign(r"renew")
THIS_BY_NAME = _sign(rf"{_THIS}~{_RENEW}", rf"{_RENEW}\w* (?:\w+ ){{0,3}}?{_THIS}")
MAY_RENEW = _sign(
    rf"renew(?:s|ed|able)?\b~(?:{_PERIOD}|notice|term\b)",
    rf"(?:{_PERIOD}|notice|option|automatic\w*)~(?:non-?)?renew",
    rf"(?:option|right|may|automatically)\b(?: \w+){{0,4}} (?:extend|prolong)~(?:years?|months)\b",
    rf"(?:option|right|elect\w*)~{_FURTHER} (?:[\w()-]+ ){{0,4}}?(?:years?|term|licen[cs]e)\b",
    r"evergreen|tacit|option (?:period|term|year)",
)
SECTION_CITED = _sign(r"(?:section|clause|article|paragraph)s? (\d+)")
OWN_HEADING = _sign(r"term\b|duration|renew|period")
THAT_NOTICE = _sign(
    r"(?:such|that|said|this|the) (?:written )?(?:notice|option|election)\b(?! of (?:term|breach|default))"
)
NOTICE_PERIOD = _sign(
    rf"({_PERIOD})['’]?(?: \w+){{0,2}}? (?:prior|before|in advance|preceding|notice)",
    rf"(?:within|later than|final|last) (?:[a-z-]+ ){{0,4}}?\(?({_PERIOD})",
)
