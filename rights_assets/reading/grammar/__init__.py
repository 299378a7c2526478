"""The grammar that reads renewal clauses, in layers: words, figures, dates, bounds, the clause as a whole."""
