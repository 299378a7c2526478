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
_TERM = r"(?:term|period|lic\w*|agreement|contract|window|rights|grant|deal|mandate|subscription|permission|renewal)\b"
_OF_THE_TERM = (
    rf"(?: date| day)?(?: of (?:[\w'-]+ ){{0,4}}?(?:{_TERM}|(?:first|current|initial) year)|(?! date| day| of\b))"
)
_GUARANTEE = r"(?:minimum |min\W+)?(?:mg|guarantee|guaranteed)\b"
_RENEW = r"""(?:non-?|auto-?)?(?:renew|renov)|ext(?:en[ds](?!s to)|\b)|prolong|prorog|lengthen|reconduc
    |roll(?:s|ed|ing|over)?\b|evergreen|reacquir|re-?licen|re-?up|opt(?:ion|\b)|further|additional|another|extra\b
    |succe[se]|subsequent|carr\w+ (?:it )?(?:on|over|forward)|add(?:s|ed|ing)?\b|holdover|continuation"""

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
        (?:expir\w+|end(?:s|ed)?|lapses?|runs? out|terminates?|last day|finishes|is over|is up|does(?=\.))\b
        |(?:that|such|each|any|next) renewal(?! (?:fee|notice|option))|renewal date|its term(?=[,.;])"""
    ),
    Anchor.COMMENCEMENT: words(
        rf"""(?:commencement|start|begin(?:ning)?|starting date|first day|inception|initiation)\b
        (?![^.;,]{{0,20}}\brenewal){_OF_THE_TERM}(?! (?:on|with|[#~@^]))
        |(?<!renewal\s)(?!renewal){_TERM}{_up_to(2)}
        (?:commence[sd]?|start(?:s|ed)?|beg[iau]ns?|opened|t\w+ effect)\b"""
    ),
    Anchor.DELIVERY: words(r"deliver(?:y|ed|s|ing)?\b(?! of (?:\w+ ){0,3}(?:notice|statement|invoice|report))"),
}
THAT_DATE = words(r"(?:it|thereto|due date|(?:that|such|said|the same) (?:date|day|start|event|anniversary))\b")
BEFORE = words(
    r"""(?:(?<!or\s)(?<!not\s)before|prior to|preced\w+|ahead of|in advance of|pre|short of|antecedence to|out from
    |up to(?![^.]{0,25}[#@])|(?:till|until)(?= (?:the )?(?:expir|end))
    |(?:end|expir|clos|conclud)(?:e?s?|ing)(?: on| at| with|(?= #)))\b"""
)
AFTER = words(
    r"""(?:(?<!or\s)(?<!not\s)after|follow\w*|from(?! (?:the )?#)|post|counted of
    |subsequent to|ha\w+ (?:elapsed|passed) (?:from|since)
    |past|(?:begin|start|commenc)\w+ (?:on|with))\b"""
)
BEFOREHAND = words(r"(?:beforehand|prior thereto|earlier(?! than)|in advance(?! of))\b")
THEREAFTER = words(r"(?:thereafter|afterwards?|after(?: that)?(?=\.|$)|after that(?=,)|later(?! th))\b")
PART_OF_THE_TERM = words(r"(?:(?P<last>last|final|closing)|first) $")
AHEAD = words(r"antecedence|anticipation|anteriority|pre-?(?:advice|notice)")
TO_RUN = words(r"(?:remain\w*|left|to run|unexpired)\b")
TERM = words(_TERM)
AT_THE_TURN = words(r"unless|non\W*renew|(?:to|may) (?:renew|extend)|(?:renewal|extension) (?:option|notice)")
# What may stand between a figure and its direction: the other end of a range, or "written notice to the other".
_JOINER = r"[\s,')]*(?:(?!by)[a-z]+[\s,]+){0,2}?(?:and|to|but|nor|or|until|till|through|[/>-])[\sa-z,.]{0,32}#+"
JOINED = re.compile(_JOINER)
BRIDGE = re.compile(rf"(?:{_JOINER})?(?:(?!\b(?:by|if|unless|upon|provided|within|during|for)\b)[^.;:#~@^]){{0,100}}")

# The words that lead up to a time limit.
EARLIEST = _lead(
    rf"{_NOT}{_up_to(6)}(?:(?:earlier|sooner) th[ae]n|before|prior to)|(?:not|\w+n't){_up_to(3)}until"
    r"|wait(?: until)?|on or after|(?:earliest|soonest)(?: [a-z]+){0,5}"
)
LATEST = _lead(rf"{_NOT}{_up_to(6)}(?:later th[ae]n|after)|on or (?:before|prior to)|latest(?: [a-z]+){{0,5}}|nlt")
AT_LEAST = _lead(rf"{_NOT}{_up_to(6)}(?:less|fewer) (?:th[ae]n|of)|least|minimum|min|or more")
AT_MOST = _lead(rf"{_NOT}{_up_to(6)}more (?:th[ae]n|of)|(?:ut)?most|maximum|max|or less")
BOUND_BEHIND = words(
    r" (?:(?:at|as) (?:the |a )?(?:least|most|latest|earliest|m..imum)|latest|or more|or less)\b(?![^.]{0,8}#)"
)
INEXACT = _lead(r"th[ae]n|about|around|approximately|roughly")
RANGE = _lead(r"between|and|to|#\s*[->]")
WITHIN = _lead(r"within|w/in|during|throughout|last|final|between")
PERIOD = _lead(r"within|w/in|during|throughout|in|inside|last|final|first|for|has|have|got|(?:stays|remains) open")
ALLOWED = _lead(r"has|have|got|open(?: for)?")
SUM = words(r"(?:(?P<plus>\+|plus)|\s-|(?<=\^)-|minus|less)\s*$")
DIRECTION_LEAD = _lead(r"before|after|ending|ends|preceding|following")
FROM = _lead(r"from|after|following|between|begin\w*|starting|commencing|open(?:s|ing)?|ripens")
UNTIL = _lead(
    r"""by|before|prior to|until|till|through|up to|(?:from|between)\b.{0,99}\b(?:to|and)|@ to|to and|clos(?:es?|ing)
    |end(?:s|ing)|deadline|due|lapses|expires|shuts|finish\w*|@\s*-"""
)
NOT_FROM = _lead(r"not (?:from|after|following)")
BY = _lead(r"by")
WHICH_FOLLOW = words(r" (?:which|that) (?:follow|precede)")
SERVED = words(r"noti\w+(?:\s[\w\s,]{0,40})? deliver(?:ed|s|ing)$")
LENGTH_LEAD = _lead(r"for|further|additional|another|extra|(?:terms?|periods?) of|(?:add|keep|exten|renew)\w*")
LENGTH_TAIL = words(r"[\s)'-]*(?:[a-z]+ )?(?:periods?|terms?|renewals?|extensions?|options?|more|longer|each)\b")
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
    |(?:advise|notify|inform) \w+ (?:in writing )?of [^.;#]{0,40}(?:fee|price|rate)|invoic|refund|price|audit|return
    |remind|negotiat|discuss|countersign|acknowledg|holdback|force majeure|adjust
    |in (?:full )?(?:force|effect)|purchase(?! order)|(?:initial|the) term (?:is|runs)|(?:change|dispute)\b[^.;#]{0,60}
    |(?:shall|will|must) (?:deliver|supply) (?!(?:\w+ ){0,5}notice)"""
)
AFTER_THE_NOTICE = words(r" (?:of|after|from|following) (?:\w+ ){0,2}(?:noti|recei|exercis|election|invoice|bill)")
A_DUTY = words(r"(?:shall|will|may)\b|term\b(?! end| expir)|fee|due\b")
AT_WILL = words(
    r"""convenience|without cause|(?:any|no) reason|at will|whenever|on any (?:date|later day)
    |(?:terminat|cancel|remove)\w*[^.;]{0,40}at any time(?! (?:during the (?:last|final|#)|between|within|in\b|from
    |before|prior))"""
)
FRESH_START = words(r"(?:unless|if|provided|except|but|however|absent|may)\b|;")
UNSETTLED = words(
    r"""whichever|(?:earlier|later) of|(?:is|are|be) (?:hereby )?(?:deleted|struck)
    |#(?:(?!not|other)[^.;]){0,60} is void|either side of|before or after
    |(?:date|time|deadline)s? (?:\w+ ){0,3}in (?:the )?(?:schedule|exhibit|annex|appendix)
    |(?:than|least|within) [^\s#@~^]+ (?:\(\d+\) )?(?:prior|before|days|weeks|months)|(?:days|weeks|months) prior"""
)

# How a licence renews.
BY_ITSELF = words(
    r"""(?<!expire\s)(?<!terminate\s)(?<!terminated\s)automatic(?!\w* (?:terminat|expir|revert|laps|end\b))|auto\b
    |tacit|evergreen|itself|self-renew|(?<!it\s)renews|rolls|we renew"""
)
UNLESS = words(
    rf"""unless(?! (?:\w+ )?terminated (?:earlier|sooner|pursuant)| earlier| sooner)|except\b(?! that no)|absent|absence
    |fail(?:ing|s? to)|save that|(?:if|provided|event)[^.;]{{0,40}}\b{_NOT}(?! (?:\w+ than|then|in))"""
)
ONLY_IF = words(r"(?:no|(?:shall|will) not) (?:\w+ ){0,2}(?:entitled|renew|exten|continu|claim)[^.;]{0,80}unless")
RUNS_OUT = words(
    r"""(?:shall|will) (?:(?!not)\w+ ){0,2}?(?:terminate|expire|end|lapse|revert|return)\b|terminates(?! the)
    |forfeit|lapse|waived|spent|lose|lost|may\b"""
)
TO_STOP = words(
    r"""(?<!earlier\s)(?<!sooner\s)terminated (?!earlier|sooner|pursuant|in acc|as prov|under)|(?:to|may|can) terminate
    |(?:of|about) termination|termination (?:notice|election)|cancel|non\W*renew
    |not (?:to |be |wish to )?(?:renew|exten)
    |opt\w*[\s-]out|den[ou]+nc|object|declin|to stop|(?<!not\s)withdraw|discontinu|prevent|avoid\b|defeat|counter-notice
    |determined|say (?:no|stop)|break notice|not to[,.]
    |no such renewal|not roll|refusal|forestall|refusing|rather \w+ didn|kill|that it shall not|not wish|to cease
    |ends? it\b|contrary|terminates the
    |(?:bring|brought)[^.]{0,30}an end|(?:wish|want|desire|elect)\w* [^.]{0,30}(?:end|cease|expire)\b"""
)
TO_RENEW = words(
    r"""(?:may|can|(?:option|right|entitled|elect\w*|wish\w*|desires?|inten\w+) to) (?:renew|extend|retain)
    |(?<!non-)(?<!non-\s)(?:renewal|extension) (?:option|notice)|notice of (?:renewal|extension|exercise)|'s? option
    |(?:the option|right to elect)\b[^.;]{0,220} to (?:renew|extend)"""
)
FORBIDDEN = words(r"(?:may not|cannot|no (?:right|option) to) (?:renew|extend)(?![^.]*(?:unless|until|after|than))")
NEEDS_CONSENT = words(
    r"""mutual(?:ly)? (?:\w+ )?(?:agree|consent)|(?:with|subject to|withhold) (?:[\w']+ ){0,4}?(?:consent|approval)
    |by both parties|or (?:reject|refuse)"""
)
AGREEMENT = words(
    r"""mutual|jointly|negotiat|confer\b|discuss|consent|approval|both (?!da)
    |parties (?:\w+ ){0,3}?(?:agree|sign|settle|reach)
    |(?:by|upon|written|new|fresh|separate|further) (?:agreement|contract)|(?:new|separate) licen[cs]e\b|amend
    |addendum|signed|accord\b|agreed?\b|first refusal|exchange of|execut|entered into|or refuse"""
)
TIME_TO_AGREE = words(r"mutual|negotiat|confer\b|discuss|consent|parties (?:\w+ ){0,2}agree|written agreement")
DENIAL = words(
    rf"""(?:{_NOT}|nothing|without(?! further)|waives?)(?! (?:stop|later|less|more|earlier|fewer)){_up_to(12)}
    (?:{_RENEW})[^.;]*?(?=[.;]|unless|but\b|if\b|except|$)
    |non-?renewable|(?:renewal|option|extension)s?(?: \w+)?\W+(?:none|nil|n/a|no|not)\b"""
)
MORE_TIME = words(
    rf"""{_RENEW}|(?:year|month|day)[\s-]+to[\s-]|increas|enlarg|beyond|go on
    |thereafter|(?:after|following) [^.]{{0,25}}initial
    |(?:may|can) (?:continue|keep)|(?:more|longer)\b(?! than)|consecutive"""
)
AN_END = words(r"expir|terminat|end(?:s|ing)?\b|until|through|revert|cease|perpetu|term\b|over on|months|years")

# How long, and how many times.
YEARLY = words(r"annual|year|yr")
INITIAL = _lead(r"(?:initial|original|first) (?:term|period)(?: shall be| for)?")
SAME_LENGTH = words(r"(?:like|same|equal|similar|identical|equivalent)\b")
REPEATS = words(
    r"successive|consecutive|any number|in each case|year[\s-]+(?:to|by)[\s-]+year|annually|likewise|and so on"
)
COUNTED = words(
    r"""[\s)]*(?:(?:further|additional|successive|dependent|x|consecutive|more|such|annual|separate|#+)[\s,-]*){0,4}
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
