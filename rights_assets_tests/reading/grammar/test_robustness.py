"""Whatever the text, the grammar answers; and its vocabulary holds no phrase twice."""

import random
from collections import Counter

import pytest

from evals.score_grammar import SETS, load
from rights_assets.limits import CLAUSE_CHARACTERS
from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.grammar.lexer import phrases_in
from rights_assets.reading.grammar.vocabulary import dealing, figures, joining, timing

TEXTS = [case["text"] for path in sorted(SETS.glob("*.jsonl")) for case in load(path)]
ODDMENTS = [*'()"[]\x00İß²٣0\ud800', "\n\n", "99999", "1.5", "31/31/2031", "***", "31 December 9999", "29 February"]


def mangled(lot):
    words = lot.choice(TEXTS).split(" ")
    for _ in range(lot.randint(1, 6)):
        place = lot.randrange(len(words) + 1)
        other = lot.choice(TEXTS).split(" ")
        start = lot.randrange(len(other))
        words[place : place + lot.randint(0, 3)] = lot.choice([[lot.choice(ODDMENTS)], other[start : start + 5], []])
    return " ".join(words)


def assert_sound(text):
    answer = read_clause(text)
    assert (answer.terms is None) == bool(answer.reason) == bool(answer.reason_code), text
    assert all(0 <= quote.start < quote.end <= len(text) for quote in answer.quotes), text
    if answer.terms:
        assert answer.terms.anchor != "UNDETERMINED", text
        assert (answer.terms.closes is None) == (answer.terms.renewal_type in ("MUTUAL", "NONE")), text


def test_mangled_clauses_get_an_answer_with_quotes_in_range():
    lot = random.Random(7)
    for _ in range(1500):
        assert_sound(mangled(lot))


@pytest.mark.parametrize(
    "unit",
    [*'a9 \n(["', "not ", "1 day ", "renew unless ", '"A Date" means B Date. ', "90 days before expiry and "],
)
def test_the_longest_text_of_one_thing_repeated_gets_an_answer(unit):
    assert_sound(("May renew by notice " + unit * CLAUSE_CHARACTERS)[:CLAUSE_CHARACTERS])


def test_a_trailing_sentence_changes_nothing():
    changed = [
        text
        for text in TEXTS[::3]
        if read_clause(f"{text}\n\nThis clause is part of agreement A17.").terms != read_clause(text).terms
    ]
    assert changed == []


def test_no_phrase_has_two_meanings():
    tables = (joining.WORDS, timing.WORDS, timing.EDGES, timing.INFLECTED, dealing.WORDS, dealing.INFLECTED)
    lists = [joining.SILENT, *(listed for table in tables for listed in table.values())]
    counts = Counter(
        [*(phrase for listed in lists for phrase in phrases_in(listed)), *figures.VALUED, *dealing.PARTIES]
    )
    assert [phrase for phrase, count in counts.items() if count > 1] == []
