"""The words that an instrument needs told apart. They come before the grammar's own, which supplies all the rest.

Where a clause's vocabulary has one kind for "give", "send" and "receive", an instrument's day depends on which it says.
"""

from rights_assets.reading.grammar.lexer import Lexicon, inflections, phrases_in
from rights_assets.reading.grammar.vocabulary import joining

_WORDS = {
    # Listing a word here also sets aside the clause's idioms that begin with it, such as "by amendment".
    **{word: word for word in ("by", "to", "that", "now", "so", "did", "late", "early", "any", "when")},
    **{kind: joining.WORDS[kind] for kind in ("IF", "INSTEAD", "CANNOT")},
    "unless": "other than, excluding, apart from, with the exception of",
    "ALL": "all",
    "": "both, written, fully, formally, please, jointly, mutually, mutual, yet, already, still, in fact",
    "a": "an",
    "which": "which, under which",
    "BE": "is, are, be, become, becomes, should read, has been, have been, had been",
    "HAVE": "has",
    "HAVING": "having",
    "IN_FORCE": "take effect, takes effect, taking effect",
    "AS_STATED": "provided for, provided by",
    "WILL": "shall",
    "NOT": "no, not, nobody, no longer, denies, denied, without, absence of",
    "WONT": "won't",
    "MIGHT": "would, could, might, should, must, needs to, going to, about to, entitled to, free to, ready to",
    "PARTY": "parties, sides, either party, other party",
    "OTHER": "other, all other, remaining",
    "HEREBY": "hereby",
    "BUT": "but, however, although, though",
    "REGARDING": """re, subject, regarding, in respect of, with respect to, as to, as regards, in relation to,
        limited to""",
    "only": "only, solely, alone",
    "TERM": "agreement, license period, licence period",
    "FURTHER": "further, additional",
    "NEW": "new, revised",
    "OLD": """old, former, formerly, previous, previously, original, originally, currently, otherwise, scheduled,
        provisional, estimate, estimated, misstated, mistyped, wrongly, register's, earlier, showed""",
    "AT_ONCE": """immediate, immediately, forthwith, at once, today, same day, that day, that same day, date hereof,
        date of this notice, date of this letter""",
    "UNCHANGED": """unchanged, unaffected, unaltered, unamended, untouched, remain, remains, stand, stands, stay, stays,
        ratified, same terms, existing terms, existing financial terms, no effect on""",
    # Papers, and how they are made and passed on.
    "WORD": "word, words, decided, winter, spring, summer, autumn",
    "PAPER": "letter, deed, instrument, email, e mail, document",
    "AMENDMENT": """amendment, addendum, variation, side letter, rider, supplement, letter agreement, supplemental,
        modification, waiver, forbearance, deferral""",
    "EXTENSION": "extension, extension agreement",
    "MEMO": "memo, memorandum, note, review, minute, minutes, report, update, log, summary, decision, opinion",
    "DRAFT": "draft, template, specimen, form of, mark up, non binding, term sheet, heads of terms",
    "DATED": "dated, dated as of",
    "SIGNED": "signed, countersigned, executed, issued, made, entered into, agreed in writing",
    "SERVED": "serve, serves, served, service, give, gives, gave, given, hand delivered, handed, notifies, notified",
    "SENT": "sent, shipped, couriered, posted, emailed, received, arrived, reached, lodged, wrote",
    "RECORDED": "logged, recorded, filed, entered",
    # Acts.
    "RENEWED": "renews, renewed, renewing",
    "RENEWAL": "renewal",
    "NON_RENEWAL": """non renewal, nonrenewal, non extension, not renewing, opt out, opts out, opted out,
        against renewal""",
    "TAKE": "take, takes, took, taking, taken, take up, takes up, took up, taking up, taken up, calls for",
    "CASE": "case, matter, claim, claims, dispute, investigation, complaint",
    "FILE": "file",
    "MISUSE": """unauthorised, unauthorized, unlicensed, infringement, overrun, overholding, exploitation, takedown,
        post term, post expiry, out of term, streams, telecasts""",
    "REGISTER": "register, watch, watchlist, book, tracker, record, entry",
    # What sets an act aside, or leaves it in doubt.
    "DOUBT": """conditional, conditionally, in principle, withdrawn, withdrew, withdraw, withdraws, revoked, revokes,
        retracted, retracts, rescinded, rescinds, countermanded, void, null, invalid, page missing, pages missing,
        is missing, says it, ineffective, of no effect, disputed, disputes, contested, rejected, purported, purporting,
        reinstated, reopened, disregard, disregarded, unsigned, undated, unexecuted, illegible, unclear, unknown,
        disagree, in error, by mistake, oral, orally, verbal, verbally, informally, by phone, by telephone, on a call,
        defective, bounced, undelivered, wrong address, either, reportedly, apparently, allegedly, probably, believe,
        believes, believed, understand that, understand from, claims to, claims that, alleges, in part, partial, partly,
        partially, no proof, week of, upon payment, on payment, once, upon signature, upon approval, upon receipt,
        on approval, provided, providing, respectively""",
    "UNDECIDED": """whether, possible, possibly, likely, unlikely, potential, minded, interested in, talks, pending,
        outstanding, proposal, recommendation, reminder, enquiry, inquiry, query, suggestion, threat, unsent, unserved,
        to follow, will follow, sought, advises against, intend, intends, wants, reserves""",
    "FLAG": "flag, flags, raise_flag, instructions, automated, system, output",
    # Other business, and the parts of a formal paper.
    "BUSINESS": """finance, bank, remittance, invoicing, vat, currency, cheque, arrears, art, artwork, stills, trailer,
        poster, press, publicity, promotional, credits, logo, screener, dub, subtitles, metadata, cue sheets, music, qc,
        clips, address, contact, name, office, merger, scan, meeting, archive, storage, folder, safe, on file, vendor,
        general counsel, certified mail, courier, proof of delivery, outreach, avails, ops, monitoring, accounting,
        consideration, signature""",
    "SCOPE": """territory, territories, media, medium, language, languages, exclusive, exclusively, exclusivity, svod,
        avod, tvod, vod, fast, tv, television, pay tv, pay television, free tv, free television, theatrical, worldwide,
        holdback, sell off, number of runs, episodes""",
    "OTHER_WORK": "series",
    "FAULT": "change of control",
    "OTHER_TERM": "e & o, trade mark, synchronisation, synchronization, tax residence, ratings, change of name, audit",
    "BOILERPLATE": """counterparts, counterpart, governed, governing law, jurisdiction, capitalised, capitalized,
        meaning, meanings, definitions, interpretation, entire agreement, entire understanding, prevail, prevails,
        third party, third parties, severability, successors, general, miscellaneous, acknowledge receipt,
        confirm receipt, thank you, look forward, look forward to continuing, countersign, questions, authority,
        read together, forms part, rights are reserved, in all other respects""",
    "RECITAL": "whereas, background, recitals, we refer to, i refer to, reference is made to",
    "OPERATIVE": "now therefore, now , therefore, it is agreed, it is hereby agreed, agreed terms, as follows",
    "CLOSING": """yours faithfully, yours sincerely, yours truly, very truly yours, sincerely, regards, kind regards,
        best regards, in witness, signed for, signed by, for and on behalf,
        executed as a deed""",
    "REASON": """because, owing to, due to late, to allow for, to compensate, to make up for, in view of, further to,
        despite""",
}

_INFLECTED = {
    "EXTEND": "extend, prolong, lengthen, shorten, cut back",
    "MOVE": """amend, vary, postpone, defer, restate, redefine, reschedule, reset, move, push, change, revise, modify,
        accelerate, bring, brought, put back, correct, delay, backdate, alter, affect, advanced, reduce, increase,
        raise""",
    "REPLACE": "supersede, replace, substitute, substitution for, replacement for, take the place of, override",
    "ADD": "add, insert, widen, expand, include, exclude, lift",
    "DELETED": "delete, remove",
    "DELIVER": "delivery effected",
    "TERMINATE": "terminate, termination, termination agreement, cancellation agreement, surrender, break notice",
    "CANCEL": "cancel, cancellation",
    "PREVENT": "stop, block",
    "WAIVE": "waive, decline, renounce, relinquish",
    "CLEAR": "clear",
    "LET": "let, allow",
    "CERTIFY": "certify, establish, attest, certificate, certification",
    "CONFIRM": "confirm, confirmation, acknowledge, acknowledgement, acknowledgment, accept, acceptance, approve",
    "SETTLE": "close, closure, settle, settlement, settlement agreement, resolve, conclude, released, dropped",
    "RETIRE": "retire, retirement",
    "PROPOSE": """propose, offer, expect, anticipate, consider, plan, hope, contemplate, threaten, discuss, recommend,
        suggest, ask, request, seek, enquire, remind, chase, await, warn, explore, think, float, invite, prepare,
        drafted, negotiate, negotiation, discussion, wonder, urge""",
    "TREAT": "treat, mark, regard, classify",
    "SUPPRESS": "suppress, ignore, skip",
}


def _lexicon() -> Lexicon:
    lexicon = Lexicon(_WORDS)
    for kind, listed in _INFLECTED.items():
        for phrase in phrases_in(listed):
            for form in (phrase, *inflections(phrase)):
                lexicon.learn(form, (kind, phrase), replacing=False)
    return lexicon


LEXICON = _lexicon()
