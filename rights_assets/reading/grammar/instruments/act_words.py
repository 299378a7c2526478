"""The words in which an instrument acts, and those that show that it may."""

from rights_assets.reading.grammar.instruments.wording import Wording
from rights_assets.rules.records import Kind

_CONTINUE = (
    r"(?:automatic\w* |auto )?(?:renew\w*|roll(?:s|ed|ing)? over|rollover|extend\w*|extension|continu\w+|evergreen)"
)
_OPTION = (
    r"(?:option|right (?:of|to) (?:renew\w*|extend)|renewal"
    r"|(?:further|second|next|additional) (?:\w+ ){0,2}(?:term|period))"
)
_CASE = r"(?:case|matter|claims?|breach|dispute|investigation|complaint|file)"
_LICENCE = r"(?:licen[cs]e|agreement|contract|deal|term|rights)"

# In order of precedence: words that one kind has taken are not read again by the next.
ACTS = {
    Kind.NON_RENEWAL_NOTICE: Wording(
        r"non\W?(?:renewal|extension)",
        rf"(?:(?:will|shall|does|do) not|(?:is|are) not(?= to | \w+ing| renew)|won't) (?:be |to (?:be )?)?{_CONTINUE}",
        r"(?:(?:will|shall) not(?: be)?|not to|declin\w+ to) (?:exercis\w+"
        r"|tak\w+ up)(?: (?:\w+ ){0,2}option)?(?: to renew)?",
        rf"not (?:wish|want|intend)\w* (?:\w+ ){{0,3}}to (?:be )?{_CONTINUE}",
        rf"not to {_CONTINUE}",
        r"(?:opt\w* out of|declin\w+|stop\w*|cancel\w*|prevent\w*|block\w*|object(?:s|ed|ing)? to) (?:to |the |its "
        rf"|any )?(?:next |further )?{_CONTINUE}",
        rf"(?:will|shall) not (?:be )?tak\w+ (?:up )?(?:a|the|its) {_OPTION}",
        rf"(?:waive|declin|renounc|relinquish)\w+ (?:a|the|its) {_OPTION}",
        r"(?:elect\w* that the )?(?:automatic |auto )?(?:renewal|extension) (?:shall|will|is) not (?:to )?(?:apply"
        r"|occur|operate)",
        r"(?:automatic|auto) (?:renewal|extension) (?:is |was )?(?:cancell?ed|stopped|declined|prevented|blocked)",
        r"(?:and|but) not (?:renew|roll over)|there (?:will|shall) be no (?:further |automatic )?(?:renewal|extension)",
        r"opt\w* out|notice against (?:renewal|extension)",
        rf"(?:(?:elect|cho[os])\w* to )?(?:let|allow)\w* (?:the {_LICENCE}|it) (?:to )?(?:lapse|expire|run out)",
    ),
    Kind.TERMINATION: Wording(
        r"terminat(?:e[sd]?|ing|ion)|surrender\w*",
        rf"{_LICENCE} (?:is |was |has been )?(?:hereby )?(?:cancell?ed|(?:brought to an end|ended) early)",
        rf"{_LICENCE} (?:will |shall )?ends? early|(?:ends?|ended|ending) the {_LICENCE} early",
        rf"cancel(?:s|l?ed|l?ing) (?:the|this) {_LICENCE}",
        r"cancellation (?:agreement|notice|letter)|(?:notice|deed) of cancellation|break notice",
    ),
    Kind.CASE_CLOSED: Wording(
        rf"{_CASE} ~ (?:clos(?:ed|ure)|settled|released|resolved|concluded|dropped)",
        rf"(?:clos(?:e[sd]?|ing|ure)|settle[sd]|final settlement of) ~ {_CASE}",
    ),
    Kind.RETIRED: Wording(
        r"retirement|^\s*retired(?= (?:on )?@)",
        r"(?:licen[cs]e|title|record|entry|row|deal) ~ retired",
        r"retire[sd]? ~ (?:licen[cs]e|title|record|entry|register|watch\w*)",
        r"(?:removed|taken|struck|dropped) (?:from|off) the (?:\w+ )?(?:watch\w*|register|book|tracker)",
    ),
    Kind.RENEWAL_NOTICE: Wording(
        r"(?:renewal|option|exercise|extension) (?:notice|election|exercised?)",
        r"notice (?:of|to) (?:\w+ ){0,3}(?:renew\w*|exercise|extend|extension)",
        rf"(?:exercis\w+|tak(?:es|ing)(?: up)?|took(?: up)?|taken up|elect(?:s|ed|ing|ion)?) ~ {_OPTION}",
        r"option ~ (?:exercised?|taken up)",
        r"(?:(?:elect|opt)\w* to|is|are|hereby|wish\w* to|we|will) renew\w*|renews|renewed|notice ~ renewing",
        r"elect\w* to (?:extend|continue)",
    ),
    Kind.CERTIFICATE: Wording(
        r"certif\w+",
        r"(?:notice|confirmation|acknowledge?ment) of (?:\w+ )?(?:delivery|acceptance|commencement)",
        r"(?:delivery|commencement) (?:confirmation|acceptance|notice)|acceptance notice",
    ),
    Kind.AMENDMENT: Wording(
        r"amend\w*|addendum|variation|varie[sd]|(?:side|extension) letter|(?:letter|supplemental) agreement|rider",
        r"extend\w*|extension|prolong\w*|shorten\w*|postpon\w+|defer\w*|restat\w+|redefin\w+|reschedul\w+|resets?",
        r"mov(?:e[sd]?|ing)|push\w*|chang(?:e[sd]?|ing)|revis\w+|substitut\w+|modif\w+|accelerat\w+",
        r"(?:brings?|brought) ~ forward|puts? back|(?:parties|sides) (?:have )?agreed?|correct(?:s|ed)|delay(?:s|ed)",
        r"^\s*(?:\w+ )?agreement(?= dated @\s*$)|waiver",
        r"new (?:\w+ ){1,3}(?:date|deadline)|new expiry|supplement|deed(?= dated| of @| signed)",
        r"(?:deferral|forbearance) \w+",
    ),
}
AMENDING_DOCUMENT = Wording(r"amendment|addendum|variation|side letter")
# A file is closed for many reasons. It closes a case only where there is one.
A_BREACH = Wording(
    r"breach\w*|case|claims?|dispute|investigat\w+|complaint|unauthori[sz]ed|unlicensed|infring\w+|overrun",
    r"exploitation",
    r"(?:post|after|out of)(?: the)? (?:term|expir\w+|licen[cs]e)|take\W?down|settle\w+|streams?|telecasts?",
)
# A wish to renew, or not to, is a notice only where something was served.
FORMAL = Wording(r"notices?|notif\w+|serv(?:e[sd]|ice)|exercis\w+|elect\w*|hereby|letter|in writing|written")
# To name an act is not to do it. Outside a heading, one of these must say that it was done.
PERFORMED = Wording(
    r"hereby|serve[sd]|gave|give[sn]|received|arrived|reached|sent|notifie[sd]|delivered|handed|lodged|issued",
    r"couriered|e-?mailed|settlement",
    r"exercise[sd]|elect(?:s|ed)|opt(?:s|ed)|renew(?:s|ed)|(?:we|is|are) renew\w*|took|take[sn]|decline[sd]|waive[sd]",
    r"invoked",
    r"terminate[sd]|cancel(?:s|l?ed)|surrender(?:s|ed)|(?:counter)?signed|executed|agreed|dated",
    r"(?:notice|letter) of @|this as",
    r"close[sd]|settle[sd]|released|resolved|concluded|dropped|retire[sd]|removed|struck|wrote",
    r"we (?:exercise|elect|terminate)",
)
AT_ONCE = Wording(
    r"(?:as of|from|on) the date (?:hereof|of this \w+)",
    r"immediate(?:ly)?|forthwith|at once|(?:as of|from|effective) today|(?:that|the|that very) (?:same )?day",
)

# Prose that holds none of these, and no act, cannot move a date or serve a notice.
OF_CONSEQUENCE = Wording(
    r"notice|notif\w+|option|renew\w*|term|licen[cs]e period|deadline|cancel\w*|perpetu\w+|indefinite\w*",
    r"expir\w+|commenc\w+|(?:delivery|start|end|due) date|date of delivery|supersed\w+|roll\w* over",
    rf"{_LICENCE} ~ (?:ends?|ended|ceases?|continues?|runs?|until|through|lapses?|starts?|begins?|began|longer)",
    r"(?:end(?:s|ed|ing)?|keep\w*|continu\w+|hand\w* back|giv\w+ up|walk\w* away from) (?:with )?(?:the|this"
    rf"|its) {_LICENCE}",
    r"(?:further|another|additional|extra|more) (?:\w+ ){0,2}(?:years?|months?|weeks?|days?|seasons?)",
    r"rescind\w*|rescission",
    r"(?:exploit|licensed|exhibit|broadcast|stream)\w* ~ (?:until|through) @",
    r"deliver(?:y|ed) ~ @|(?:mg|guarantee) ~ (?:due|payable|until|by @)",
)
# In a memo, one of these makes such a word more than a passing mention.
DECIDES = Wording(
    r"now|hereby|agreed?|grant(?:s|ed)|elect\w*|served|gave|given|received|arrived|notifie[sd]|cancel\w*|new|actual\w*",
    r"correct\w*|instead|rather than|should (?:read|be)|signed|supersed\w+|perpetu\w+|indefinite\w*|longer|@",
    r"(?:renewal|option|notice) ~ (?:confirmed|approved|accepted|acknowledged|valid|recorded|on file|in hand)",
    r"(?:confirm|approv|accept|acknowledg)\w+ ~ (?:renewal|option|notice)|further|another|additional|extra",
)
# With an act, one of these leaves its effect in doubt.
IN_DOUBT = Wording(
    r"if|unless|(?<!\bas\s)provided(?! (?:for|by|in|to))|providing|subject to|condition(?:al|ally|ed)|on condition",
    r"contingent",
    r"only (?:when|once|upon)|(?<!at\s)once|^\s*should|in the event|(?:so|as) long as|depend\w+|in principle",
    r"withdr[ae]w\w*|revok\w+|retract\w*|void\w*|invalid|ineffective",
    r"disput(?:ed|es)(?! (?:stream|telecast|use|broadcast))|contest\w+|reject\w+|purport\w+",
    r"rescind\w*|rescission|countermand\w*|(?:cancell?ed|recalled|reversed|abandoned) (?:it|(?:the|its|that) notice)",
    r"(?:since|later|then|notice (?:is|was)) (?:been )?cancell?ed|reinstated|reopened|disregard\w*",
    r"unsigned|undated|unexecuted|illegible|unclear|unknown|disagree\w*|conflict\w*|tb[acd]|in error|by mistake",
    r"oral(?:ly)?|verbal(?:ly)?|informal\w*|(?:tele)?phone|on a call|defective|bounced|undelivered|wrong address",
    r"(?:not|never|be|awaiting|awaits|pending) (?:yet |been |fully ){0,2}(?:(?:counter)?sign\w+|executed|served|sent"
    r"|binding)",
    r"either(?! party)|(?:on )?or (?:about|around)|approximately|reportedly|apparently|allegedly|probably|believed?",
    r"in part|partial\w*|only (?:as to|for|in respect)|(?:as to|for|in respect of) ~ only|no proof|claims to",
    r"(?:may|might|could|would|whether to|did not|cannot) (?:\w+ ){0,2}(?:renew|exercise|terminate)",
    r"(?:this \w+|it) (?:is|was|has been) (?:\w+ )?superseded|superseded by (?:a later|another)",
    r"since (?:been )?superseded",
    r"(?:claim|alleg|assert|insist|maintain|assum|understand|hear)(?:s|e[sd]?|d)? that|rumou?r\w*|denie[sd]",
    r"whichever|(?:earlier|later) of|@,? or|at (?:least|the latest|the earliest)|week (?:of|ending|commencing)",
    r"(?:about|around) @",
    r"(?:up)?on (?:payment|receipt|signature|approval)|when ~ (?:pays|paid|signs)|failing (?!to)\w+",
    r"(?:signature|page)s? ~ missing|changed \w+ mind",
    r"\d+ or @|between @|(?:signed|executed) by (?:\w+ ){1,2}only",
)
# These look like doubt, and are history that the instrument settles.
SETTLED = Wording(
    r"(?:resolv|settl|reconcil)\w+ the (?:conflict|dispute)",
    r"withdraws its (?:\w+ )?(?:threat|claim|objection|complaint)",
    r"(?:tender|materials|masters?|attempt) ~ rejected",
    r"(?:withdrawn|revoked|void) and (?:replaced|superseded)|in error and is (?:replaced|superseded)",
    r"subject to the (?:same|existing) terms",
)

SUPERSEDES = Wording(
    r"supersed\w+|replac(?:e[sd]|ing|ement (?:for|of))|(?:in|takes? the) (?:place|lieu) of|substitut\w+ for",
    r"cancel(?:s|l?ed|l?ing)|correct(?:s|ing)|overrid\w+|prevail\w* over",
)
IS_SUPERSEDED = Wording(r"(?:is|are|was|were|been|and|hereby) (?:now )?(?:superseded|replaced|cancell?ed)")
