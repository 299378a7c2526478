"""The pattern notation, and the roles that it gives to statements."""

import pytest

from rights_assets.reading.grammar.lexer import tokenise
from rights_assets.reading.grammar.patterns import Pattern, Rule, apply
from rights_assets.reading.grammar.statements import read_statements

TEXT = "Licensee can, for a fee, renew. Notice"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("PARTY MAY", "Licensee can"),
        ("PARTY WILL|MAY [NOT]", "Licensee can"),
        ("(MAY NOT | for a)", "for a"),
        ("MAY ... RENEW", "can, for a fee, renew"),
        ("PARTY {MAY} COMMA", "can"),
        ("after(COMMA) RENEW|for before(a)", "for"),
        ("^ PARTY|MAY+", "Licensee can"),
        ("MAY .. RENEW", None),
        ("RENEW ... NOTICE", None),
        ("MAY not_before(COMMA)", None),
    ],
)
def test_what_a_pattern_matches(source, words):
    match = Pattern(source).search(tokenise(TEXT))
    assert (match and TEXT[match.words.start : match.words.end]) == words


@pytest.mark.parametrize("guard", [{"without": "COMMA"}, {"needs": ["CANCEL"]}, {"unless": ["for a"]}])
def test_a_guard_stops_a_match(guard):
    assert not Pattern("MAY ... RENEW", **guard).within(tokenise(TEXT))


def test_a_misspelt_kind_is_an_error():
    with pytest.raises(ValueError, match="RENWE"):
        Pattern("MAY RENWE")


def test_a_rule_makes_one_token_that_keeps_its_parts():
    first = apply([Rule("Licensee may", "OPTION", "who:PARTY MAY")], tokenise(TEXT)).tokens[0]
    assert (first.kind, first.value, first.rule) == ("OPTION", "LICENSEE", "Licensee may")
    assert [part.kind for part in first.parts] == ["PARTY", "MAY"]


@pytest.mark.parametrize(
    "source",
    [
        "[CANCEL] MAY",
        "CANCEL|MAY",
        "CANCEL NOT | MAY COMMA",
        "(CANCEL | [NOT]) {MAY}",
        "not_after(CANCEL) MAY not_before(NOT)",
        "after(PARTY) word:MAY+ before(CANCEL | COMMA)",
    ],
)
def test_a_rule_applies_although_the_phrase_lacks_a_kind_that_it_names(source):
    assert apply([Rule("may", "OPTION", source)], tokenise(TEXT)).has("OPTION")


def test_a_rule_sees_a_kind_that_an_earlier_rule_made():
    rules = [Rule("may", "OPTION", "MAY"), Rule("option", "LENGTH", "OPTION")]
    assert apply(rules, tokenise(TEXT)).has("LENGTH")


def test_every_statement_has_a_role():
    text = (
        "Term. The Term is five years. Licensee may renew for two years. Notice must be given 90 days before expiry. "
        "Either party may terminate at any time on 30 days' notice. Fees are payable quarterly. Six moons, six years."
    )
    roles = [statement.role for statement in read_statements(text)]
    assert roles == ["heading", "term", "renewal", "notice", "ending", "other", "unknown"]
