"""Named parts that many patterns share. A pattern uses one by its name, in the same way as a kind of token."""

from rights_assets.reading.grammar.former.vocabulary.timing import COMPARISONS

PARTS = {
    # Figures.
    "Count": "NUMBER|DIGITS",
    "Unit": "UNIT|UNITS",
    "Comparison": COMPARISONS,
    "Size": "AT_LEAST|AT_MOST|OR_MORE|EARLIEST|LATEST",
    "Figure": "DURATION|DATE",
    # Where things stand.
    "Start": "^ | (?<= STOP)",
    "Pause": "(?= STOP|COMMA|CLOSE | $)",
    "Joiner": "and|or|but|to|minus|UNTIL|NOT|SLASH|OUT",
    "Way": "BEFORE|AFTER|from|THEREAFTER",
    "Is": "(on|at|than|which|BE|COLON|COMMA|WILL|DATE_WORD|that|of|MEANS|minus){0,4}",
    # References to dates.
    "Day": "DATE_WORD",
    "Refers": "(?<= BEFORE|AFTER|from|of|LATER|LATEST|EARLIER|EARLIEST|which|DATE_WORD)",
    "OnWhich": "(on|by|at? which | that)?",
    "Would": "(WILL|BE|HAVE|to|DUE|SET){0,3}",
    "Small": "of|in|on|by|to|which|that|a|it|BE|HAVE|WILL|BECOMES|SET|DATE_WORD",
    "Filler": "Small|WORD|PARTY|TERM|RIGHTS|at|DUE|INITIAL|EFFECTED|SERVE",
    # The term: "the initial three-year term or any renewal thereof".
    "WhichTerm": "INITIAL|RENEW|FURTHER|SUCCESSIVE|DURATION|YEARLY|MONTHLY|each|a|that|RUN|ACCEPTED|AT_LEAST|AUTO"
    "|LATER_ON",
    "OneTerm": "WhichTerm{0,4} (TERM|TERMS | ORDINAL? RENEW) (of TERM|DURATION)? it?",
    "OrTerm": "COMMA|OPEN? or|and (SLASH or)? of? OneTerm CLOSE?",
    "AnyTerm": "(INITIAL|ORDINAL or COMMA{0,2})? OneTerm OrTerm{0,2}",
    "NewTerm": "(each|a|that|ORDINAL|YEARLY){0,2} (RENEW|New){1,3} DURATION? TERM|UNIT?",
    "New": "FURTHER|SUCCESSIVE",
    # What is delivered, and what is paid.
    "Goods": "(a|of|WORD|DELIVER|TERM|LAST){0,3} MATERIALS{1,2} (for|of MATERIALS)?",
    "ToParty": "(to|by PARTY){0,2}",
    "Guarantee": "(LAST|INSTALMENT|of|AT_LEAST|WORD){0,5} GUARANTEE (INSTALMENT|PAY|MATTER|LAST){0,2}",
    "Must": "WILL|MAY | HAVE|BE OBLIGED|WORD? to",
    "OfPayment": "Small|WORD|TERM|PARTY|for|LAST|LATEST|OBLIGED|INSTALMENT|PAY",
    # A renewal's length.
    "Onward": "~MATTER|PAY|FAULT|NEGOTIATE|RUN|INITIAL|EARLY_END|CANCEL|REVERT|TOTAL",
    "PeriodOf": "(TERM|TERMS|RENEW|UNITS){1,2} (of MATERIALS)? COMMA? each? (of|for|EQUAL_TO|BE|OPEN)?",
    "NotNotice": "(?! BEFORE|BEFOREHAND|NOTICE|AT_LEAST|AT_MOST|OR_MORE|MATTER|WINDOW | of BEFORE? NOTICE)",
    "NotALimit": "NotNotice (?! to|minus|and DURATION (?! TERM))"
    " (?! TERM? AFTER|from|STARTING|ENDING on? POINT|DURATION)",
    # Time limits.
    "Limit": "MARK|POINT",
    "Span": "TERM|WINDOW",
    "Away": "<DURATION> Span? (<BEFORE> | AFTER|from|of)",
    "Something": "~COMMA|MARK|POINT|DURATION|BEFORE|AFTER|and|unless|MAY|WILL|RENEW|NOTICE|by",
    # What the parties do.
    "Willing": "WISH|EXERCISE|to|BE|HAVE|a|it|TERM|AUTO|FURTHER",
    "GoesOn": "RENEW|CONTINUE|LENGTH|ADD",
    "More": "RENEW|LENGTH",
    "Claims": "NOTICE|EXERCISE",
    "SpeaksUp": "NOTICE|CANCEL|DECLINE|REFUSE",
    "Stops": "DECLINE | MAY PREVENT | NOTICE _{0,10} CANCEL | CANCEL|EARLY_END _{0,14} NOTICE",
    "Agrees": "MUTUAL|NEGOTIATE|CONSENT",
    "Needs": "IF|only|with|on|by|unless|REQUIRES|MAY ~COMMA|NOTICE{0,4} Agrees",
    "Unless": "unless|FAILING|EARLY_END | IF _{0,4} NOT|FAILING",
    "Elsewhere": "~COMMA|Claims|RENEW|OPTION|SERVE|RECEIPT|WINDOW|MARK|DECLINE|CANCEL|REQUEST",
    "Against": "CANCEL|DECLINE|unless",
    "For": "~Against|NOT|FAILING",
    "Near": "~CANCEL|REVERT|POINT|NOT|CANNOT|MATTER|PAY|unless|REFUSE",
    "Linking": "WILL|BE|HAVE|to|of|for|in|as|a|or|and|it|IF|COMMA|CONSTITUTES|SERVE|RECEIPT",
    "No": "NOT|CANNOT (Linking|AUTO|FURTHER|OPTION|PARTY|WORD|TERM|RIGHTS|EVENT|MATTER|DECLINE){0,9}",
}
