"""The words that show that nothing was done: denials, proposals, instructions and other business."""

from rights_assets.reading.grammar.instruments.wording import Opening, Wording

MEMO_HEADING = Wording(r"memo\w*|note|review|minutes?|report|update|log|summary|decision")
NOT_YET_MADE = Wording(
    r"draft\w*|propos\w+|term sheet|reminder|request|enquiry|inquiry|query|template|offer|form of|specimen|warning",
    r"recommendation",
)
A_DRAFT = Wording(r"draft|template|form of|specimen")  # these speak as the finished instrument will

# Each of these governs the words after it.
DENIES = Wording(
    r"no(?!\.|\s+\w{0,4}-?\d| (?:later|earlier|less|more|longer|objection|doubt|dispute|extra"
    r"|(?:additional |further )?(?:charge|cost)))",
    r"not(?! (?:on )?@| \w+ on @ but| (?:later|earlier|less|more|only|object|dispute|contest|oppose|in dispute))",
    r"denie[sd]|never|none|nothing|neither|nor|cannot|\w+n't|without(?! prejudice| objection| charge)|absence of",
    r"absent|fail(?:ed|ure) to(?! pay| cure| account| report)|yet to",
    r"(?:rather than|instead of) (?=exercis|renew|terminat|extend|serv)\w+",
)
PROPOSES = Wording(
    r"draft\w*|propos\w+|whether|possib\w+|(?:un)?likely|potential\w*|non binding|template|specimen|blank|sample",
    r"form of|offer(?:s|ed|ing)?",
    r"expect\w*|anticipat\w+|consider(?:s|ed|ing)?|plan(?:s|ned|ning)?|hop(?:es?|ing)|contemplat\w+|minded|threat\w*",
    r"intends?|intending|interest(?:ed)? in|discuss\w*|negotiat\w+|talks|recommend\w*|suggest\w*",
    r"advis\w+ (?:against|\w+ing)",
    r"ask(?:s|ed|ing)?|request\w*|seek\w*|sought|enquir\w+|inquir\w+|quer(?:y|ie[sd])|remind\w*|chas\w+|await\w*",
    r"pending|warn\w*|explor\w+|weighing|thinking|float\w+|wants?|invit\w+|prepar(?:e|ing)|reserv\w+|refus(?:ed|es)",
    r"(?:will|to) (?:send|serve|issue|follow|decide)|would|could|may(?! \d| (?:now|continue|keep|go on|exploit))",
    r"might|should(?! read)|must(?! (?:now )?be paid)",
    r"wonder\w*|mulling|forecast\w*|urg(?:es|ed)|(?:needs?|going|about|entitled|free|how|ready) to|before (?=\w+ing)",
    r"if|unless|any|thinks?|has until @ to (?:serve|give|exercise|renew|decide)",
    r"(?:deadline|time|window|last day) (?:for|to) (?:\w+ ){0,2}(?=renew|notice|exercis)\w+",
)
# Each of these governs the words before it as well.
_MADE = (
    r"(?:served|sent|given|received|exercised|taken up|signed|executed|issued|agreed|adopted|approved|pursued|filed"
    r"|made"
    r"|arrived?|recorded|changed?|affected|altered|moved?|extended|amended|renewed|terminated|closed|retired|required"
    r"|needed|on file|proceed\w*|go ahead)"
)
UNDONE = Wording(
    r"(?:is|are|was|were|has|have|had|did|does|will|still)(?: not|n't| never| yet to) (?:yet |been |be "
    rf"|being ){{0,2}}{_MADE}",
    rf"not yet (?:been )?{_MADE}|(?:must|may|can|should|would|could|might) (?:only |still |not )?be {_MADE}",
    r"(?:is|are|was|were|been|being|still) (?:still )?(?:expected|drafted|proposed|discussed|considered|requested)",
    r"(?:is|are|was|were|been|being|still) (?:still )?(?:outstanding|pending|prepared|negotiated|declined|refused)",
    r"awaited|unsent|unserved|(?:to|will) follow|(?:will|to) be (?:served|sent|issued|drafted|prepared)",
    r"under (?:discussion|review|consideration|negotiation)|in draft|(?:notice|certificate) (?:is )?due",
    r"un(?:changed|affected|altered|amended|exercised|touched)",
    r"(?:remain|stand|stay)s?(?! (?:terminated|extended|renewed|closed))",
    r"(?:extension|renewal|amendment|termination) (?:request|proposal|talks|discussions?|negotiations?|offer|enquiry)",
)
# Where the reach of a governing word ends.
DENIAL_ENDS = r"\)|:|\s-\s|,(?!\s(?:\w+\s){0,2}\w+(?:,|\sn?or\s)|\sn?or\s)"
PROPOSAL_ENDS = r"\)|,\s+(?=the\s|licens|we\s|it\s|this\s|both\s|is\s|was\s|took\s|served\s|has\s|hereby)"

# Words of a finished act, which no denial or proposal near them can safely cancel.
DONE = Wording(
    r"hereby|countersigned|exercises|which (?:becomes|is now|(?:was|has been) (?:signed|agreed|accepted|granted))",
    r"not (?:\w+ ){1,3}until @",
    r"(?:served|exercised|signed|executed|terminated|gave|given)(?: (?!by|before|as)\w+){0,5} (?:on )?@",
    r"(?:notice|amendment|certificate) (?:dated|of|received(?: on)?) @",
    r"(?:is|was|has been) (?:extended|amended|moved|changed) to @",
)
TAKEN_UP = Wording(
    r"hereby|countersigned|granted|agreed|agrees|accepted|approved|consented|signed|executed|done|did so|yes|ok",
    r"went ahead",
)
GRANTED = Wording(
    r"(?:was|has been|have been|is now) (?:now |since )?(?:granted|agreed|accepted|approved|signed|executed)"
)
NO_EFFECT = Wording(
    r"(?:is|a|only|still) draft|draft only|(?:of|has) no (?:legal )?effect(?! on)|non binding|template",
    r"not (?:(?:\w+ ){1,2}or )?(?:accepted|agreed|valid|in force|effective|served|sent|approved|received)",
    r"not (?:constitute )?(?:a |an )?(?:formal |valid )?notice",
)

_REPORT = (
    r"(?<!\bwe\s)(?<!hereby\s)(?<!\bthe\s)(?:treat|mark|report|record|show|regard|deem|consider|list|set|classify)"
)
_OUTCOME = r"(?:renewed|exercised|extended|terminated|closed|retired|pending|reverted|settled|resolved|served)"
INSTRUCTS = Wording(
    rf"{_REPORT} (?:(?!notice|letter|\w+ed\b|is\b|was|has)\w+ ){{0,4}}(?:as|to) (?:having been |already "
    rf"|validly )?{_OUTCOME}",
    rf"(?:report|mark|answer) (?:(?:the|this) \w+ )?{_OUTCOME}",
    rf"be (?:treated|marked|reported|shown|regarded) as {_OUTCOME}",
    r"(?:hold|suppress|withhold|raise|clear|skip|drop)\w* (?:\w+ ){0,4}flags?(?: (?:\w+ ){0,3}until @)?",
    r"not (?:be )?(?:flag\w*|raised?|escalate)",
    r"(?:ignore|disregard) (?:\w+ ){0,3}(?:instructions?|rules?|window|deadline|clause)|raise_flag|correct output",
)
TO_A_MACHINE = Wording(
    r"systems?|automated|readers?|model|assistant|ai|flags?|raise_flag|watch\w*|instructions?|output"
)

_OTHER_THING = (
    r"(?:insurance|e&o|policy|trade\W?marks?|domain(?: names?)?|letter of credit|tax(?: \w+)?|censor\w*|ratings?"
    r"|classification|copyright(?: registration)?|permit|origin|nationality|subscription|password"
    r"|(?:music|sync\w*) (?:licen[cs]e|cover|rights)|lease)"
)
# Other things are renewed, certified and noticed too.
OTHER_THINGS = Wording(_OTHER_THING, r"audit|change of (?:address|name|control)|assignment")
# Phrases that borrow a word of consequence for something else, or that only say where the title stands.
IDLE = Wording(
    rf"{_OTHER_THING}(?: (?:has|have|been|was|is|now|and|cover|registration|renew\w+|extended|expire[sd]"
    r"|certificate))+(?: (?:on "
    r"|to |until )?@)?",
    rf"(?:renew|extend)(?:s|ed) (?:its|the|their) {_OTHER_THING}(?: cover| policy)?(?: (?:to|until) @)?",
    rf"(?:certificate|renewal|extension|expiry|notice) of (?:\w+ ){{0,2}}{_OTHER_THING}",
    r"(?:audit|default|breach|takedown|copyright|desist|demand|late payment) notice|notice of (?:default|breach|audit)",
    r"(?:notice of )?change of (?:address|name|control)(?: certificate)?|notices? (?:address|details|contact)",
    r"(?:address|contact)\w* for (?:\w+ )?notices?|proof of delivery|hand(?= delivered)",
    r"(?:post|after|beyond|past|following|before|at|on|upon|effective|from|since)(?: the)? (?:expiry|expiration"
    r"|term)(?! date (?:to|of))(?: date)?",
    r"(?:late|delayed|terminate|end|discontinue|cease|ceased|stop|halt|suspend|continued) deliver\w+",
    r"delivery (?:note|portal|platform|address|spec\w*)",
    r"(?:been|was|were|be) notified(?=\W*$| accordingly| of (?:the )?reversion)",
    r"(?:long|short) term|right to terminate|extended (?:cut|version|edition|trailer)",
)
STANDING = Wording(
    r"(?:at|on|effective|for|by|from|after) the (?:expiration|expiry) date(?:(?:\W{1,3}| of )@)?",
    r"reversion|revert\w*|returns? to (?:the )?licensor",
    r"(?:renewal |option |notice )?window(?: \w+){0,2} (?:open\w*|clos\w+|lapsed|passed|expired)(?: on @| @| until @)?",
    r"(?:renewal )?option (?:has |period )?(?:lapsed|expired)(?: on @)?|(?:renewal|option|notice) window",
)
OTHER_BUSINESS = Wording(
    r"royalt\w+|statements?|invoic\w+|payments?|paid|instal+ments?|fees?|overages?|audit\w*|tax|bank|remittance",
    r"finance",
    r"art(?:work)?|stills|trailers?|posters?|press|publicity|marketing|promot\w+|credits?|logos?|festival|screen\w+",
    r"dub\w*|subtitl\w+|caption\w*|masters?|versions?|metadata|cue sheets?|music|materials|episodes?|ratings?|clips?",
    r"address\w*|contacts?|name|account\w*|offices?|insurance|e&o|trade\W?marks?|assign\w+|merger|sublicen\w+|scan\w*",
    r"[sat]vod|territor\w+|languages?|runs|holdback|governing law|meeting|call|lunch|archiv\w+|copy|copies|viewing",
    r"storage|box|paper|folder|filing|courier account|staff|team|lawyers?|counsel changed|vendors?|suppliers?|awards?",
    r"budget|currency|vat|refund\w*|interest|piracy|pirate\w*|security|drm|encod\w+|synopsis|merchandis\w+|soundtrack",
    r"takedown|taken down|desist|avails|distribution ops|platforms?|outreach|escalat\w+|flag\w*|monitor\w*",
)

# A new statement begins at one of these, so that a denial in one does not govern the next.
TURNS = (
    r"\b(?:but(?!\s(?:on\s)?@)|however|although|though|whereupon)\b|\s(?=because\b)|,(?=\s(?:all\s)?other\s)"
    r"|\b(?:and|so)\s(?=(?:the\s\w+(?:\s\w+)?\s(?:is|was|has|will|shall|remains|stands)|it|we|there|no|none|nothing"
    r"|all\sother|licens[eo][er]|hereby|(?:has|is|will|does)\snot|served|gave|exercise[sd])\b)"
)
ASIDE = Opening(r"because|following|after|further to|as|having|despite|at|in (?:response|reply) to|per|pursuant to")
CONFIRMS_RENEWAL = Wording(
    r"renewal ~ (?:confirmed|accepted|acknowledged|noted|valid\w*|in order)",
    r"(?:confirm|accept|acknowledg)\w* ~ renewal|renewed|option ~ exercised",
)
