from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.first_term import read_first_term
from rights_assets.reading.grammar.glossary import Glossary
from rights_assets.reading.grammar.mechanism import find_mechanism
from rights_assets.reading.grammar.points import EXPIRY
from rights_assets.reading.grammar.refusals import Refusal
from rights_assets.reading.grammar.renewals import read_renewals
from rights_assets.reading.grammar.statements import statements_in
from rights_assets.reading.grammar.window import find_window
from rights_assets.rules.terms import *

def read_clause(text):
    st = statements_in(Glossary(clean(text)))
    m = find_mechanism(st)
    if isinstance(m, Refusal): return Reading(reason_code=m.code, quotes=(Quote("refusal", m.start, m.end),))
    kind, said = m
    if kind in ("MUTUAL","NONE"): return Reading(Terms(kind))
    term = read_first_term(st)
    w = find_window(st, kind, term)
    if isinstance(w, Refusal): return Reading(reason_code=w.code, quotes=(Quote("refusal", w.start, w.end),))
    r = read_renewals(st, kind, term)
    closes = w.closes.point if w.closes else EXPIRY
    anchor = w.opens.point.anchor if w.opens and closes.fixed else closes.anchor
    return Reading(Terms(kind, anchor, w.opens and w.opens.point.edge, closes.edge, r.months, r.count, implied=not w.closes), possible_deadlines=tuple(Deadline(p.anchor,p.edge) for p in w.other_closes))
