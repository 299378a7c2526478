"""Whatever the text, the grammar answers; and its tables hold nothing dead or misspelt."""

import random
import re

import pytest

from evals.score_grammar import SETS, load
from rights_assets.limits import CLAUSE_CHARACTERS
from rights_assets.reading.grammar import lexer
from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.grammar.notation import bits_of, pieces_of
from rights_assets.reading.grammar.parser import RULES
from rights_assets.reading.grammar.vocabulary.dealing import DEALING_WORDS
from rights_assets.reading.grammar.vocabulary.figures import VALUED_WORDS
from rights_assets.reading.grammar.vocabulary.joining import JOINING_WORDS, SILENT_WORDS
from rights_assets.reading.grammar.vocabulary.timing import TIMING_WORDS

TEXTS = [case["text"] for path in sorted(SETS.glob("*.jsonl")) for case in load(path)]
VOCABULARY = {"": SILENT_WORDS, **JOINING_WORDS, **TIMING_WORDS, **DEALING_WORDS}
ODDMENTS = [
    "(",
    ")",
    '"',
    "[",
    "]",
    "\n\n",
    "\x00",
    "İ",
    "ß",
    "²",
    "٣",
    "0",
    "99999",
    "1.5",
    "31/31/2031",
    "***",
    "\ud800",
]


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
    assert (answer.terms is None) == bool(answer.reason), text
    assert all(0 <= quote.start < quote.end <= len(text) for quote in answer.quotes), text
    if answer.terms:
        assert answer.terms.anchor != "UNDETERMINED", text
        assert (answer.terms.closes is not None) == (answer.terms.renewal_type in ("OPTION", "AUTO_RENEWAL")), text


def test_mangled_clauses_get_an_answer_with_quotes_in_range():
    lot = random.Random(7)
    for _ in range(1500):
        assert_sound(mangled(lot))


@pytest.mark.parametrize(
    "unit",
    [
        "a",
        "9",
        " ",
        "\n",
        "(",
        "[",
        '"',
        "not ",
        "1 day ",
        "renew unless ",
        '"A Date" means B Date. ',
        "90 days before expiry and ",
    ],
)
def test_the_longest_text_of_one_thing_repeated_gets_an_answer(unit):
    assert_sound(("May renew by notice " + unit * CLAUSE_CHARACTERS)[:CLAUSE_CHARACTERS])


def test_a_trailing_sentence_changes_nothing():
    changed = [
        text
        for text in TEXTS
        if read_clause(f"{text}\n\nThis clause is part of agreement A17.").terms != read_clause(text).terms
    ]
    assert changed == []


def test_no_rule_has_an_unbounded_repeat():
    assert [rule.name for rule in RULES if {"*", "+"} & set(pieces_of(rule.source))] == []


def test_a_rule_is_skipped_only_where_it_could_not_match():
    for text in TEXTS[::5]:
        phrase = lexer.tokenise(text)
        for rule in RULES:
            if found := rule.regex.search(phrase.symbols):
                assert all(group & bits_of(phrase.symbols) for group in rule.needs), rule.name
                rule.rewrite(phrase, found)


def test_every_kind_that_a_rule_names_exists():
    made = {"WORD", "BLANK", "DIGITS", "DECIMAL", "FIGURE_DATE", "CLOCK", *VOCABULARY}
    made |= {kind for kind, _ in VALUED_WORDS.values()} | {rule.kind for rule in RULES}
    named = {kind for rule in RULES for piece in pieces_of(rule.source) for kind in re.findall(r"[A-Za-z]\w*", piece)}
    assert named - made == set()


def test_no_phrase_has_two_meanings():
    listed = [phrase for entry in VOCABULARY.values() for phrase in lexer.phrases(entry)] + list(VALUED_WORDS)
    assert sorted({phrase for phrase in listed if listed.count(phrase) > 1}) == []
