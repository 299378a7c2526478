"""The small words that join the others, and those that the grammar passes over."""

JOINING_WORDS = {
    **{word: word for word in "for by from than half hundred each only into".split()},  # noqa: SIM905
    "a": "a, an",
    "and": "and, &",
    "on": "on, upon",
    "which": "which, when, whereon",
    "that": "that",
    "it": "it, them, thereof, thereto, same, they",
    "as": "as",
    "x": "x",
    "BE": "is, are, be, been, being, was, were, has been, have been, falls, falling, fall, occurs, occurring",
    "HAVE": """has, have, had, having, you've got, is allowed, count with, counts with, dispose of, disposes of,
        enjoys, get, gets, got, is granted, are granted, still has, still have""",
    "WILL": "shall, will, would, must, should, does, do, needs to, need to",
    "MAY": "can, could, might, be able to, is able to, are able to, is in right to",
    "NOT": """not, no, nor, never, neither, none, in no event, in no case, don't, doesn't, isn't, nothing, n / a,
        nil, under no circumstances, on no account, hasn't, haven't, won't, incapable of, not capable of""",
    "CANNOT": "cannot, can't, may not, must not, can not, mustn't",
    "FAILING": "failing, absent, in the absence of, fails to, fail to, failure to, without, in default of",
    "unless": "unless, except, save, until and unless, unless and until, excluding",
    "IF": """if, provided that, provided, providing that, in the event, in case, where, so long as, as long as,
        on condition, conditional upon, conditional on, conditioned upon, conditioned on, subject to, contingent on,
        contingent upon, providing you, to the extent""",
    "INSTEAD": "instead of, rather than, in lieu of, in place of, as opposed to, other than, formerly",
    "MEANS": """means, mean, =, refers to, refer to, shall mean, meaning, i . e, ie, namely, stands for, denotes,
        is the same as, same as, equals, same meaning as""",
    "COMMA": ",",
    "COLON": ":",
    "SLASH": "/",
    "OPEN": "(",
    "CLOSE": ")",
    "STOP": "., ;, !, ?, |",
    "BECOMES": "becomes, become",
    "of": """of, respect to, with respect to, in respect of, relative to, in relation to, with regard to, regarding,
        with reference to, as regards""",
    "with": "with, w /",
    "or": "or, and / or",
    "times": "times, occasions, time only, occasion",
    "but": "but, though, although, yet",
    "to": "to, ~, →, >",
    "SINGLE": "a single, one single, one only",
    "UNLESS_AGREED": """unless otherwise agreed, unless the parties otherwise agree,
        unless the parties agree otherwise, unless otherwise mutually agreed, unless agreed otherwise,
        unless otherwise provided, unless otherwise stated""",
    "in": "in, within which",
}

SILENT_WORDS = """the, this, these, such, said, its, their, his, her, your, our, any, then, current, existing,
    present, applicable, relevant, natural, scheduled, stated, respective, immediately, hereof, hereunder, hereto,
    herein, hereby, written, in writing, full, entire, whole, otherwise, aforesaid, foregoing, however, also, so,
    actual, actually, formal, expressly, express, duly, sole, own, inclusive, as applicable, as the case may be,
    if at all, then in effect, then in force, in any event, in any case, for the avoidance of doubt, contractual,
    very, exactly, except as otherwise provided, close of business on, except as provided, anything to the contrary,
    midnight on, by effluxion of time, licensee's, licensor's, distributor's, party's, company's, including, incl,
    normal, ongoing, time is of the essence, time shall be of the essence, time being of the essence,
    the end of business on, terms and conditions, same terms, same terms and conditions, without limitation,
    but not limited to, complete, the close of business on, whether or not, without prejudice, together with, just,
    simply, originally, both, in good faith, good faith, specifically, still, alone, nevertheless, accordingly,
    thereupon, precisely, strictly, irrevocable, irrevocably, granted, monday, tuesday, wednesday, thursday, friday,
    saturday, sunday, amendment no, included, whichever is applicable, whichever applies, whichever is relevant,
    whichever the case may be, then effective, in question, concerned, in progress, than current, then running, please"""

ABBREVIATIONS = frozenset(
    "inc ltd co corp no nos art para sec cl mr mrs ms dr st approx incl cent min max e g i u s p a m vs v "  # noqa: SIM905
    "jan feb mar apr jun jul aug sep sept oct nov dec bus anniv exp ext opt lic".split()
)
"""A full stop after one of these does not end a sentence."""
