"""Why a clause was read as it was: each statement's role, the rule that gave it, and the tree of its tokens."""

from collections.abc import Iterator

from rights_assets.limits import CLAUSE_CHARACTERS
from rights_assets.reading.grammar.refusals import Refusal
from rights_assets.reading.grammar.statements import read_statements
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.terms import Reading


def trace(text: str, reading: Reading) -> Iterator[str]:
    """The lines of the trace. The statement that decided the reading, or that refers the clause, is marked."""
    deciding = next((quote for quote in reading.quotes if quote.fact in ("renewal_type", "refusal")), None)
    outcome = f"refers the clause: {reading.reason_code}" if reading.terms is None else "decides the reading"
    for number, statement in enumerate(read_statements(text[:CLAUSE_CHARACTERS]), 1):
        role = statement.renewal_type or statement.role.upper()
        decides = deciding is not None and statement.start <= deciding.start < statement.end
        yield f'{number}. {role}, by the rule "{statement.rule.name}"' + (f" ({outcome})" if decides else "")
        for token in statement.phrase.tokens:
            yield from _tree(token, text, 1)


def _tree(token: Token, text: str, depth: int) -> Iterator[str]:
    words = " ".join(text[token.start : token.end].split())
    rule = f'  <- "{token.rule}"' if token.rule else ""
    refused = f"  REFUSED: {token.value.code}" if isinstance(token.value, Refusal) else ""
    yield f"{'   ' * depth}{token.kind}: {words}{rule}{refused}"
    for part in token.parts if len(token.parts) > 1 else ():
        yield from _tree(part, text, depth + 1)
