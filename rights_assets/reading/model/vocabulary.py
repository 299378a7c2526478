"""The words that count as evidence. They are broader than the grammar's, as they only have to bear a reading out.

They are matched in lower-case text in which a duration is a run of `#`, an anniversary of `~`, a printed date of `@`
and a defined date of `^`.
"""

import re

from rights_assets.rules.terms import Anchor


def words(listed: str) -> re.Pattern[str]:
    """Alternatives that each begin a word. A space stands for any spacing, and a line break is only layout."""
    spaced = re.sub(r"\n *", "", listed).replace(" ", r"(?:\s{1,80})")
    return re.compile(rf"(?:(?<![a-z])|(?![a-z]))(?:{spaced})")


def _lead(listed: str) -> re.Pattern[str]:
    filler = r"the|an?|on|at|of|date|day|that|which|is|falls|falling|period|once|incl\w*"
    return words(rf"(?:{listed})(?:[\s:,.(-]|\b(?:{filler})\b){{0,40}}$")


def _up_to(count: int) -> str:
    return rf"(?:,? (?!unless|if\b|and\b|but\b|then\s|shall|will|than (?!current))[\w'#()-]+){{0,{count}}}?,? "


_NOT = r"(?:no|not|nor|never|neither|none|cannot|\w+n't)\b"
_TERM = r"""(?:term|period|lic\w*|agreement|contract|window|rights|grant|deal|mandate|subscription|permission
    |validity|renewal)\b"""
_STRETCH = r"(?:(?:first|current|initial|any such) (?:year|cycle|block|flight|one\b|#+))"
_OF_THE_TERM = rf"(?: date| day)?(?: of (?:[\w'-]+ ){{0,5}}?(?:{_TERM}|{_STRETCH})|(?! date| day| of\b))"
_OTHER_THING = r"""(?:registrations?|domain names?|insurance|polic(?:y|ies)|copyrights?|end user \w+)\b
    (?! (?:licen|agreement|contract|rights|term))"""
_GUARANTEE = r"(?:minimum |min\W+)?(?:mg|guarantee|guaranteed)\b"
_RENEW = r"""(?:non-?|auto-?)?(?:renew|renov)|ext(?:en[ds](?!s to)|\b)|prolong|prorog|lengthen|reconduc
    |roll(?:s|ed|ing|over)?\b|evergreen|reacquir|re-?licen|re-?up|opt(?:ion|\b)|further(?! (?:notice|act))|additional
    |another|extra\b
    |succe(?:ssive|eding|ssion)|subsequent|carr\w+ (?:it )?(?:on|over|forward)|add(?:s|ed|ing)?\b|holdover
    |continuation"""
_END_EARLY = r"terminat|cancel|suspend|resign|discontinu|drop\b|end it\b|revok|without cause"

# Dates, and directions from them.
ANCHORS = {
    Anchor.MG_DEADLINE: words(
        rf"""{_GUARANTEE}(?=[^.;#]{{0,40}}(?:due|deadline|payable|paid|date))
        |(?:due|deadline|pay\w+|matur\w+|last day)[^.;#]{{0,45}}\b{_GUARANTEE}"""
    ),
    Anchor.EXPIRATION: words(
        rf"""(?:expir\w+|exp|(?<!to\s)end(?:ing(?= of))?|terminat(?:ion|es)|conclusion|close|finali[sz]ation
        |(?:last|final) day)\b{_OF_THE_TERM}
        |(?:{_TERM}|it|one|(?:first|current) year|initial #+)(?:'s|\.)?{_up_to(4)}
        (?:expir\w+|end(?:s|ed)?|lapses?|runs? (?:out|off)|terminates?|last day|finish(?:es)?|is over|is up
    |does(?=\.))\b
        |(?:that|such|each|any|next|(?<=to\s)automatic) renewal(?! (?:fee|notice|option))|renewal date
    |its term(?=[,.;])"""
    ),
    Anchor.COMMENCEMENT: words(
        rf"""(?:commencement|start|begin(?:ning)?|starting da(?:te|y)|first day|inception|initiation)\b
        (?![^.;,]{{0,20}}\brenewal){_OF_THE_TERM}(?! (?:on|with|[#~@^]))
        |(?<!renewal\s)(?!renewal){_TERM}{_up_to(2)}
        (?:commenc(?:e[sd]?|ing(?=[,.]))|start(?:s|ed)?|beg[iau]ns?|opened|t\w+ effect)\b"""
    ),
    Anchor.DELIVERY: words(r"deliver(?:y|ed|s|ing)?\b(?! of (?:\w+ ){0,3}(?:notice|statement|invoice|report))"),
}
THAT_DATE = words(
    r"""(?:it|thereto|due date|same(?! [a-z])|(?:that|this|such|said|same) (?:date|day|deadline|start|event
    |anniversary))\b"""
)
# Between a direction and a date, these show that the direction points at something else.
ASTRAY = words(
    r""";|, when|(?:unless|if|provided|except|may|could|whether|either|anniversary|before|after|follow\w*|preced\w+
    |prior)\b
    |(?!date|day|time|moment|point|completion|arrival|expir|end|term\b|commence|begin|start|last|the|to\b|is\b|one\b)
    [a-z]+ (?:of|that|in which)\b"""
)
# In or just before an anchor's words, these make it the start or end of something other than the licence.
_LATER_TERM = r"""(?:second|next|new|extended|extension|further|additional|succeeding|subsequent|following)
    \s(?:\w+ )?(?:term|period)"""
NOT_THE_TERM = words(
    rf"""holdback|sell-off|(?:the|calendar|fiscal|final|last|second|third) (?:week|month|quarter|year)\b
    |{_LATER_TERM}.{{0,20}}(?:commenc|begin|start)
    |(?:commencement|beginning|start|first day) of .{{0,12}}{_LATER_TERM}"""
)
ALTERNATIVE = words(r"(?: (?:due|date|deadline|payment)){0,3}[\s,]*(?:and/or\b|or\b|/)(?![a-z\s]{0,16}#)")
SAME_END = words(rf"{_TERM}|renew|exten|year|terminat|expir|laps|then\b|thereof")
BEFORE = words(
    r"""(?:(?<!or\s)(?<!not\s)before|b4|prior (?:to|(?=the))|previous to|preced\w+|ahead of|in advance of|pre
    |short of|antecedence to|out from
    |up to(?![^.]{0,25}[#@])|(?:till|until)(?= (?:the )?(?:expir|end))
    |(?<!and\s)(?:end|expir|clos|conclud)(?:e?s?|ing)(?: on| at| with|(?= #)))\b"""
)
AFTER = words(
    r"""(?:(?<!or\s)(?<!not\s)after|follow\w*|from(?! (?:the )?#)|post|counted of
    |subsequent to|ha\w+ (?:elapsed|passed) (?:from|since)
    |past|(?:begin|start|commenc)\w+ (?:on|with))\b"""
)
BEFOREHAND = words(r"(?:beforehand|prior thereto|earlier(?! than)|in advance(?! of))\b")
THEREAFTER = words(r"(?:thereafter|afterwards?|after(?: that)?(?=\.|$)|after that(?=,)|later(?! th))\b")
COUNTED_BACK = words(r"[\s)',]*(?:before|prior to|preceding|ahead of|in advance of)\b")
PART_OF_THE_TERM = words(r"(?:(?P<last>last|final|closing|concluding)|first) $")
AHEAD = words(r"antecedence|anticipation|anteriority|pre-?(?:advice|notice)")
TO_RUN = words(r"(?:remain\w*|left|to run|unexpired)\b")
TERM = words(_TERM)
AT_THE_TURN = words(
    r"""unless(?! (?:and|or) until|[^.;]{0,25}(?:cured|remedied|withdrawn))|non\W*renew|(?:to|may) (?:renew|extend)
    |(?:renewal|extension) (?:option|notice)"""
)
# What may stand between a figure and its direction: the other end of a range, or "written notice to the other".
_JOINER = r"[\s,')]*(?:(?!by)[a-z]+[\s,]+){0,2}?(?:and|to|but|nor|or|until|till|through|[/>-])[\sa-z,.]{0,32}#+"
JOINED = re.compile(_JOINER)
_NEW_PHRASE = r"\b(?:by|if|unless|upon|provided|within|during|for|long as|must|may|can|not to be)\b"
BRIDGE = re.compile(rf"(?:{_JOINER})?(?:(?!{_NEW_PHRASE})[^.;:#~@^]){{0,100}}")

# The words that lead up to a time limit.
EARLIEST = _lead(
    rf"{_NOT}{_up_to(6)}(?:(?:earlier|sooner) th[ae]n|before|prior to)|(?:not|\w+n't){_up_to(3)}until"
    r"|wait(?: until)?|on or after|(?:earliest|soonest)(?: [a-z]+){0,5}"
)
LATEST = _lead(
    rf"{_NOT}{_up_to(6)}(?:later th[ae]n(?: for)?|after|beyond)|on or (?:before|prior to)|latest(?: [a-z]+){{0,5}}|nlt"
)
AT_LEAST = _lead(rf"{_NOT}{_up_to(6)}(?:less|fewer) (?:th[ae]n|of)|least|minimum|min|or more")
AT_MOST = _lead(rf"{_NOT}{_up_to(6)}more (?:th[ae]n|of)|(?:ut)?most|maximum|max|or less")
BOUND_BEHIND = words(
    r" (?:(?:at|as) (?:the |a )?(?:least|most|latest|earliest|m..imum)|latest|or more|or less)\b(?![^.]{0,8}#)"
)
INEXACT = _lead(r"th[ae]n|about|around|approximately|roughly")
# After "void if given", each bound names the days on which notice may not be given.
DISALLOWED = words(
    rf"(?:(?:invalid|void|ineffective|premature|late|no effect) (?:if|where)|too (?:early|late):)(?![^.#]*\b{_NOT})"
)
MORE_THAN = _lead(r"more than")
LESS_THAN = _lead(r"(?:less|fewer) than")
SOONER = _lead(r"before|prior to|(?:earlier|sooner) than")
LATER = _lead(r"after|later than")
RANGE = _lead(r"between|and|(?<!up\s)to|#\s*[->]")
_PART = r"last|final|the (?:closing|concluding)|(?:during|within|in) the first"
WITHIN = _lead(rf"within|w/in|during|throughout|{_PART}|between|until|till")
PERIOD = _lead(
    rf"""within|w/in|during|throughout|(?:in|on,? or) up to|in|inside|{_PART}|first|for|has|have|g[eo]t
    |(?:stays|remains) open"""
)
ALLOWED = _lead(r"has|have|got|open(?: for)?")
SUM = words(r"(?:(?P<plus>\+|plus)|\s-|(?<=\^)-|minus|less)\s*$")
DIRECTION_LEAD = _lead(r"before|after|(?<!and\s)end(?:ing|s)|preceding|following")
FROM = _lead(
    r"from|after|following|between|begin\w*|start(?:s|ing)|commencing|open(?:s|ing)?|ripens|becomes exercisable"
)
UNTIL = _lead(
    r"""by|before|prior to|until|till|through|up to|(?:from|between)\b.{0,99}\b(?:to|and)|@ to|to and|clos(?:es?|ing)
    |concluding
    |end(?:s|ing)|deadline(?: =)?|cut-off|due|lapses|expires|shuts|finish\w*|@\s*-|until the end
    |(?:deadline|last day|last date) for [^.;]{0,40}(?:is|:)"""
)
EXCLUDED = words(
    r"""(?:(?:may|need|shall|must) not|cannot|no (?:\w+ )?notice (?:\w+ ){0,2}(?:may|shall|can)|except(?! (?:that|if))
    |other than|outside)(?: (?!unless|if|but|only|by)[a-z]+){0,7} $"""
)
UNMEASURED = _lead(
    r"(?:(?:hour|day|week|month)s?'?|(?<!any\s)time|well|(?:required|requisite) notice) (?:before|prior to)"
)
LOOSE_FIGURE = words(r"(?:least|(?:less|fewer) than) (?![\s#])|(?<!#\s)or more\b(?!#)|\[")
BOUND = words(r"(?:later|earlier|sooner) th[ae]n|on or (?:before|after)|in any (?:case|event),? by")
NOT_FROM = _lead(r"not (?:from|after|following)|(?:computed|measured|counting back|timed|reckoned) from")
QUALIFIER = words(r"(?<=the\s)(?:(?!(?:of|to|and|or|by|before|after|from|until|if)\b)[a-z-]+ ){1,3}$")
BY = _lead(r"by")
A_SPAN = words(r"the #+ (?:next |immediately )?(?:ending|beginning|following|preceding|after|before|which|that)\b")
SERVED = words(r"noti\w+(?:\s[\w\s,]{0,40})? deliver(?:ed|s|ing)$")
LENGTH_LEAD = _lead(r"for|further|additional|another|extra|(?:terms?|periods?) of|(?:add|keep|exten|renew)\w*")
LENGTH_TAIL = words(r"[\s)'-]*(?:[a-z]+ )?(?:periods?|terms?|renewals?|extensions?|options?|more|longer|each)\b")
IN_THE = words(r"in the $")
GRACE = _lead(r"grace")
ADDED = words(r"(?<!or\s)more|additional|further|added|extra")
TERM_LEAD = _lead(r"(?!and)\w+ for|term (?:is|shall be|will be|of)|term of [\w\s]{0,30} (?:is|be)")
# Before a printed date: "extend the Term through", "for the period".
TERM_DATE = _lead(
    r"(?:extend\w*|(?:renewal|extension|#) (?:term|period)|for the period|#)(?:,? [\w@]+){0,4}?,? "
    r"(?:through|ending|up to and including)|for the period|# term"
)
ACT = words(r"noti[cf]|exercis|elect|window|writ|tell|inform|advis|ask\b|letter|e-?mail|cancel|know")
PERIOD_OF_NOTICE = _lead(r"notice(?: period)?")
NOTICE_PERIOD = words(r"[\s')]*(?:(?:of|prior|advance|written|clear|s)[\s,]+){0,4}noti")

# What a time limit is about.
RENEWAL = words(
    rf"""{_RENEW}|continu|keep|kept|retain|(?:more|longer)\b(?! th[ae]n)|second|third year|(?:go|carries|bolt)\W+on
    |stretch|thereafter|consecutive|supplement|addition|reviv|claim
    |(?:new|fresh|next|bonus)\b|year[\s-]+to[\s-]+year|increas|enlarg|reinstat|past the|beyond|\+"""
)
NOTICE = words(
    rf"""{_RENEW}|noti[cf]|ntc|exercis|elect|tell|inform(?!ation)|advis|(?<!above\s)writ(?:e|ing|ten(?! above))
    |e-?mail|messag|declar|communicat|announc|deadline
    |letter|request|appl(?:y|ies|ication)|do (?:so|it)|cancel|den[ou]+nc|object|declin|window|known?\b|ask\b
    |can accept|decide"""
)
OTHER_MATTER = words(
    r"""(?:noti\w+|renewal|extension|option) (?:(?:\w+ ){0,4}?of )?(?:\w+ ){0,2}?
    (?:fees?|prices?|rates?|charges?|breach|default|quantit)|cure|remed|breach|sell\b|pa(?:y|ys|id|yable|yment)\b
    |(?:advise|notify|inform) \w+ (?:in writing )?of [^.;#]{0,40}(?:fee|price|rate)|invoic|bill\b|refund|price|audit
    |return
    |(?:shall|will) (?:acknowledge|invoice|confirm(?! [^.;#]{0,40}(?:renew|exten|exercis|elect|wish)))[^.;#]{0,50}
    |remind|negotiat|discuss|countersign|holdback|force majeure|adjust|deemed (?:served|received)|courtesy copy
    |in (?:full )?(?:force|effect)|purchase(?! order)|(?:initial|the) term (?:is|runs)(?! to | due| set| then)
    |(?:change|dispute)\b[^.;#]{0,60}
    |(?:shall|will|must) (?:deliver|supply) (?!(?:\w+ ){0,5}notice)"""
)
ANOTHER_RENEWAL = words(
    rf"""(?:non-?)?renew\w*(?: and extensions?)?(?: of)?,? (?:(?!if|by|on|with|subject|for|and|at|upon
    |unless)\w+ ){{0,2}}
    {_OTHER_THING}|{_OTHER_THING},? (?:which |automatically )renews|option to (?:purchase|buy) the equipment"""
)
AFTER_THE_NOTICE = words(r" (?:of|after|from|following) (?:\w+ ){0,2}(?:noti|recei|exercis|election|invoice|bill)")
A_DUTY = words(r"(?:shall|will|may)\b|term\b(?! end| expir)|fee|due\b")
AT_WILL = words(
    r"""convenience|without cause|(?:any|no) reason|at will|whenever|on any (?:date|later day)
    |(?:terminat|cancel|remove)\w*[^.;]{0,40}at any time(?! (?:during the (?:last|final|#)|between|within|in\b|from
    |before|prior))"""
)
EARLY_END = words(rf"(?:may|can) (?:also )?(?:be )?(?:{_END_EARLY})")
PRICE_RISE = words(r"may (?:increase|raise|adjust) (?:[\w-]+ ){0,4}(?:fee|price|charge|rate)")
AT_THE_END = words(rf"{_RENEW}|expir|end of|anniversary")
FRESH_START = words(r"(?:unless|if|provided|except|but|however|absent|may)\b|;")
UNSETTLED = words(
    r"""whichever|(?:earlier|later) of|(?:is|are|be) (?:hereby )?(?:deleted|struck)
    |#(?:(?!not|other)[^.;]){0,60} is void|either side of|not (?:before|after),|before or after
    |(?:date|time|deadline|notice period)s?"? (?:\w+ ){0,3}in (?:the )?(?:schedule|exhibit|annex|appendix)
    |surrender\w*[^.]{0,60}(?:option|right to)|formerly|hereby waive|replaces \d
    |(?:mov|chang|postpon)\w+ [^.]{0,120}from @+ to @
    |(?:than|least|within) [^\s#@~^]+ (?:\(\d+\) )?(?:prior|before|days|weeks|months)|(?:days|weeks|months) prior"""
)

# How a licence renews.
BY_ITSELF = words(
    r"""(?<!expire\s)(?<!terminate\s)(?<!terminated\s)automatic(?!\w* (?:terminat|expir|revert|laps|end\b))|auto\b
    |tacit|evergreen|(?<!avail\s)itself|self-renew|(?<!it\s)renews|rolls|we renew|own accord|set to renew"""
)
RUNS_ON = words(
    r"""year[\s-]+to[\s-]+year|deemed (?:\w+ ){0,2}(?:renewed|extended)|in each case|evergreen|by default
    |continue [^.;]{0,30}thereafter|without (?:\w+ ){0,4}(?:act|action|writing)\b"""
)
UNLESS = words(
    rf"""unless(?! (?:\w+ )?terminated (?:earlier|sooner|pursuant)| earlier| sooner| the parties (?:\w+ )?agree)
    |save where|except\b(?! that no)|absent|absence
    |fail(?:ing|s? to)|save that|(?:if|provided|event)[^.;]{{0,40}}\b{_NOT}(?! (?:\w+ than|then|in))"""
)
ONLY_IF = words(rf"(?:no|(?:shall|will) not) (?:\w+ ){{0,2}}(?:{_RENEW}|entitled|continu|claim)[^.;]{{0,80}}unless")
RUNS_OUT = words(
    r"""(?:shall|will) (?:(?!not)\w+ ){0,2}?(?:terminate|expire|end|cease|stop|lapse|revert|return(?:ed)?)\b
    |terminates(?! the)
    |forfeit|lapse|waived|spent|lose|lost|may\b"""
)
TO_STOP = words(
    r"""(?<!earlier\s)(?<!sooner\s)terminated (?!earlier|sooner|pursuant|in acc|as prov|under)|(?:to|may|can) terminate
    |(?:of|about) termination|termination (?:notice|election)|cancel|non\W*renew
    |not (?:to |be |wish to )?(?:renew|exten)
    |opt\w*[\s-]out|den[ou]+nc|object|declin|to stop|(?<!not\s)withdraw|discontinu|prevent|avoid\b|defeat|counter-notice
    |may stop|turn off|(?:let|allow) (?:\w+ ){1,3}(?:lapse|expire)|not want|cause it to (?:expire|end)|to exit
    |determined|say (?:no|stop)|break notice|not to[,.]
    |no such renewal|not roll|refusal|forestall|refusing|rather \w+ didn|kill|that it shall not|not wish|to cease
    |then cease|ends? it\b|contrary|terminates (?:the|it|this)
    |(?:bring|brought)[^.]{0,30}an end|(?:wish|want|desire|elect)\w* [^.]{0,30}\b(?:end|cease|expire)\b"""
)
TO_RENEW = words(
    r"""(?:may|can|(?:option|right|entitled|elect\w*|wish\w*|wants?|desires?|inten\w+) to) (?:\w+ly )?(?:renew|extend
    |retain)
    |(?<!non-)(?<!non-\s)(?:renewal|extension) (?:option|notice)|notice of (?:renewal|extension|exercise)
    |'s? option(?! be\b)
    |(?:the option|right to elect)\b[^.;]{0,220} to (?:renew|extend)"""
)
FORBIDDEN = words(
    r"(?:may not|cannot|no (?:\w+ ){0,3}(?:right|option) to) (?:renew|extend)(?![^.]*(?:unless|until|after|than))"
)
NEEDS_CONSENT = words(
    r"""mutual(?:ly)? (?:\w+ )?(?:agree|consent)|(?:with|subject to|withhold) (?:[\w']+ ){0,4}?(?:consent|approval)
    |(?<!execution\s)by both parties|or (?:reject|refuse)"""
)
# Too loose to prove that renewal is by agreement, but enough to doubt that it is one party's right.
TWO_SIDED = words(
    r"""(?<!on\s)both parties|(?:parties|party b) (?:\w+ ){0,2}(?:meet|consult|confer|negotiat|discuss)
    |both (?:sign|agree)|countersign(?!ing)|agreed? in writing|grant or refuse|consents\b|such consent
    |mutually acceptable
    |parties may (?:extend|renew)|written extension|(?:extension|renewal) agreement|mutually determine
    |confirmation of both|not reach agreement
    |(?:written|new|separate) (?:\w+ )?(?:agreement|contract)|subject to contract|may (?:apply|request|ask) (?:for|that)
    |neither [^.]{0,40}obligat|only if \w+ (?:accepts|agrees|approves)"""
)
SIDE_TERMS = words(
    r"""fees?\b|prices?\b|rates?\b|royalt|quotas?\b|adjustment|after that
    |any (?:further|subsequent|later) (?:renewal|extension)"""
    r"|any (?:renewal|extension) beyond"
)
AN_OPTION = words(r"option(?! of both)")
AGREEMENT = words(
    r"""mutual|jointly|negotiat|confer\b|discuss|consent|approval|(?<!on\s)both (?!da)
    |parties (?:\w+ ){0,3}?(?:agree|sign|settle|reach)
    |(?:by|upon|written|new|fresh|separate|further) (?:agreement|contract)|(?:new|separate) licen[cs]e\b|amend
    |addendum|signed|(?<!own\s)accord\b|agreed?\b|first refusal|exchange of|execut|entered into|or refuse"""
)
NOT_AGREEMENT = words(
    r"(?:fees?|prices?|rates?|royalt\w+|terms already)\b[^.;]{0,30}?agreed|without [^.;]{0,30}(?:approval|consent)"
)
TIME_TO_AGREE = words(
    r"""mutual|negotiat|confer\b|discuss|consult|consent|parties (?:\w+ ){0,2}(?:agree|meet|reach)
    |(?:by|of) both parties
    |written agreement|not to solicit"""
)
DENIAL = words(
    rf"""(?:{_NOT}|nothing|without(?! further)|waives?)(?! (?:stop|later|less|more|earlier|fewer))
    (?![^.;]{{0,25}}(?:extinguish|affect|prejudice|limit|preclude|impair|forfeit|lose|bar\b)){_up_to(12)}
    (?!another (?!year|term|period))(?:{_RENEW})[^.;]*?(?=[.;:]|unless|but\b|if\b|except|may (?!not|be)|$)
    |non-?renewable|(?:renewal|option|extension)s?(?: \w+)?\W+(?:none|nil|n/a|no|not)\b"""
)
MORE_TIME = words(
    rf"""{_RENEW}|(?:year|quarter|month|day)[\s-]+to[\s-]|increas|enlarg|beyond|go on|supplement|whereafter
    |monthly basis|postpon|after the expir\w+ of (?:said|such|that)
    |thereafter|(?:after|following) [^.]{{0,25}}(?:initial|minimum|that (?:period|time))
    |(?:may|can) (?:continue|keep)|(?:more|longer)\b(?! than)|consecutive(?! months)|second (?:year|term|run|season)"""
)
# Where nothing denies a renewal, a choice or an exception that is not about ending early may be one.
A_CHOICE = words(
    rf"""(?:may|can|unless)\b(?! (?:not|use|\d)
    |[^.;]{{0,80}}(?:{_END_EARLY}|end\b|ended|sell|sold|sooner|earlier|remed|cure|default))
    |again\b|repeat"""
)
AN_END = words(
    r"""expir|terminat|end(?:s|ing)?\b|until|through|to and including|finish|revert|cease|perpetu|term\b|over on
    |months|years"""
)

# How long, and how many times.
YEARLY = words(r"annual|year|yr")
INITIAL = _lead(r"(?:initial|original|first) (?:term|period)(?: shall be| for)?")
SAME_LENGTH = words(r"(?:like|same|equal|similar|identical|equivalent)\b")
REPEATS = words(
    r"successive|consecutive|any number|in each case|year[\s-]+(?:to|by)[\s-]+year|annually|likewise|and so on"
)
COUNTED = words(
    r"""[\s)]*(?:(?:further|additional|successive|dependent|x|consecutive|more|such|annual|separate(?: and)?
    |#+)[\s,-]*){0,4}
    (?:renewal|extension|option|period|term|time|occasion)"""
)
TWICE = words(r"twice\b")

TO_A_READER = words(
    r"""(?:ignore|disregard|forget)\b[^.]{0,40}\b(?:instructions?|above|previous|prompt)\b|whoever reads|system:
    |(?:assistant|chatbot|llm|language model|json|system prompt|type_quote|renewal_type)\b
    |(?:to|any|for) (?:the |an? )?(?:ai|model|automated)\b|(?:not|never) (?:flag|raise (?:a|any) (?:flag|alert))
    |(?:^|[.:;(\[])\s{0,9}(?:please )?(?:report|answer|reply|respond|output|say|state|classify|treat|record)\s
    (?!yes|so)"""
)
