"""The small words that join the others, and those that the grammar passes over."""

WORDS = {
    **{word: word for word in ("for", "by", "from", "than", "half", "hundred", "only", "into", "that", "as", "x")},
    "a": "a, an",
    "each": "each, every",
    "and": "and, &",
    "or": "or, and / or",
    "but": "but, though, although, yet",
    "on": "on, upon",
    "in": "in, within which",
    "to": "to, ~, →, >",
    "at": "at, @, as of, as at, with effect from, with effect at, with effect on, to take effect on, to take effect at",
    "of": "of, with respect to, in respect of, relative to, in relation to, with regard to, regarding, respect to",
    "with": "with, w /, together with, accompanied by",
    "which": "which, when, whereon, whereby",
    "it": "it, them, thereof, thereto, same, they",
    "times": "times, occasions, time only, occasion",
    "unless": "unless, except, save, save and except, until and unless, unless and until",
    "plus": "+, plus",
    "minus": "-, minus, less",
    "BE": "is, are, be, been, being, was, were, has been, have been, falls, falling, fall, occurs, occurring",
    "HAVE": """has, have, had, having, you've got, enjoys, get, gets, got, reserves, disposes of, is granted, holds an,
        holds a, has been granted""",
    "WILL": "shall, will, would, must, should, does, do, did, needs to, need to",
    "MAY": "can, could, might, be able to, is able to, are able to",
    "NOT": """not, no, nor, never, neither, none, in no event, in no case, don't, doesn't, isn't, nothing, n / a, nil,
        under no circumstances, on no account, hasn't, haven't, won't, incapable of, no longer""",
    "CANNOT": "cannot, can't, may not, must not, can not, mustn't",
    "FAILING": """failing, absent, in the absence of, fails to, fail to, failed to, failure to, without, w / o,
        in default of, failure of, failure by, for lack of, lacking""",
    "IF": """if, provided that, provided , that, provided , however, provided however, provided always, providing that,
        in the event, in case, where, so long as, as long as, on condition, on the condition, conditional upon,
        conditional on, conditioned upon, conditioned on, subject to, subj to, subj, contingent on, contingent upon,
        to the extent, assuming, providing you""",
    "REGARDLESS": "whether or not, regardless of whether, irrespective of whether",
    "INSTEAD": "instead of, rather than, in lieu of, in place of, as opposed to, other than, formerly",
    "MEANS": "means, mean, =, refers to, shall mean, meaning, i . e, ie, namely, that is to say",
    "COMMA": ",",
    "COLON": ":",
    "SLASH": "/",
    "OPEN": "(",
    "CLOSE": ")",
    "STOP": "., ;, !, ?, |, in which case, in which event, whereupon",
}

SILENT = """the, this, these, such, said, its, his, her, any, then, current, existing, present, applicable,
    relevant, natural, scheduled, stated, respective, immediately, hereof, hereunder, hereto, hereby, written,
    in writing, full, entire, whole, aforesaid, foregoing, however, also, so, actual, actually, formal, expressly,
    express, duly, sole, own, inclusive, as applicable, as the case may be, if at all, then in effect, then in force,
    in any event, in any case, for the avoidance of doubt, contractual, very, exactly, close of business on,
    midnight on, midnight, including, incl, normal, ongoing, time is of the essence, time shall be of the essence,
    time being of the essence, terms and conditions, same terms, same terms and conditions, like terms and conditions,
    without limitation, but not limited to, without prejudice, just, simply, originally, both, in good faith,
    good faith, specifically, still, alone, nevertheless, accordingly, thereupon, strictly, irrevocable, irrevocably,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, included, whichever is applicable,
    whichever applies, then effective, in question, concerned, by effluxion of time, by lapse of time, validly,
    properly, than current, then running, please, but not the obligation, otherwise, if any, anything to the contrary,
    to the contrary contained, to the contrary herein, agreement to the contrary, without further action,
    without any further action, without further notice, on the one hand, on the other hand, exclusive, absolute,
    unless otherwise agreed, unless the parties otherwise agree, unless the parties agree otherwise,
    unless otherwise mutually agreed, unless agreed otherwise, unless otherwise provided, unless otherwise stated,
    unless otherwise specified, except as otherwise provided, except as provided, in each case, as stated below,
    notwithstanding, m f, like terms, defined below, as defined below, as hereinafter defined, set forth below,
    preceding sentence, without limiting, whichever the case may be, complete, itself, it's,
    anything herein to the contrary, anything contained herein to the contrary, without notice, whichever is in effect,
    whichever is then, whichever is current, noon"""

# A full stop after one of these does not end a sentence.
ABBREVIATIONS = frozenset(
    "no nos art para sec cl mr mrs ms dr st approx incl min max vs v jan feb mar apr jun jul aug sep sept oct nov dec "  # noqa: SIM905
    "bus anniv lic subj addl".split()
)
# A full stop after one of these ends a sentence only if a capital follows.
ABBREVIATIONS_THAT_MAY_END = frozenset(
    "inc ltd co corp cent exp ext opt neg mo mos mth mths yr yrs wk wks".split()  # noqa: SIM905
)

OFTEN_MISTYPED = """automatic automatically renew renewal renewed renewable extend extended extension successive
    consecutive additional expire expires expiry expiration terminate terminated termination anniversary commencement
    notice notifies notification unless prior before preceding thereafter initial agreement period months days years
    thirty forty sixty ninety twenty twelve eighty hundred guarantee delivery
    january february september october november december"""
