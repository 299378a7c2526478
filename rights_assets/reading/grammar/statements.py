"""A passage as statements, each with the role that it plays and the rule that gave it that role."""

from dataclasses import dataclass

from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.glossary import Glossary
from rights_assets.reading.grammar.lexer import tokenise
from rights_assets.reading.grammar.meaning.other_roles import HEADING, OTHER_RULES
from rights_assets.reading.grammar.meaning.renewal_roles import RENEWAL_RULES
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.roles import Role, RoleRule
from rights_assets.reading.grammar.syntax.parser import parse
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import RenewalType

_OPENS_A_LIST = Pattern("UNTIL|END|ENDING|CANCEL ... WHICHEVER")
_A_NEW_POINT = Pattern("^ IF|THEREAFTER", "RENEW|RENEWAL|LENGTH|OPTION")
ROLE_RULES = (*RENEWAL_RULES, *OTHER_RULES)
_SENTENCE = Pattern(
    "WILL|MAY|CANNOT|BE|HAVE|IF|unless|GRANT",
    "TERM END|RUN|IN_FORCE|START|CONTINUE|RENEW|AUTO|TERM_START|TERM_END",
    "POINT|WORD AUTO RENEW|CONTINUE",
)


@dataclass(frozen=True, slots=True, eq=False)
class Statement:
    """One sentence, or one part of it between semicolons. `cue` spans the words by which its rule knew it."""

    phrase: Phrase
    rule: RoleRule
    cue: Token

    @property
    def start(self) -> int:
        return self.phrase.tokens[0].start

    @property
    def end(self) -> int:
        return self.phrase.tokens[-1].end

    @property
    def role(self) -> Role:
        return self.rule.role

    @property
    def renewal_type(self) -> RenewalType | None:
        return self.rule.renewal_type

    def holds(self, token: Token) -> bool:
        return self.start <= token.start < self.end

    def refused(self, code: Reason) -> Refusal:
        return Refusal(code, self.start, self.end)


def read_statements(text: str) -> list[Statement]:
    return statements_in(Glossary(clean(text)))


def statements_in(glossary: Glossary) -> list[Statement]:
    """The statements of the glossary's passage, less the definitions that have been taken into its vocabulary."""
    statements: list[Statement] = []
    heads_a_sentence = False
    for phrase in reversed(_split(parse(tokenise(glossary.operative_text(), names=glossary.names)), glossary.text)):
        # "Auto renewal." is a heading above a sentence, and a fact among a tracker's jottings.
        statements.append(_with_role(phrase, (HEADING, *ROLE_RULES) if heads_a_sentence else ROLE_RULES))
        heads_a_sentence = statements[-1].role is Role.HEADING or _SENTENCE.within(phrase)
    return statements[::-1]


def _split(passage: Phrase, text: str) -> list[Phrase]:
    """Cut at every stop, but keep the items of "the earliest of: (a) ...; (b) ..." together."""
    phrases: list[Phrase] = []
    for phrase in passage.split("STOP"):
        last = phrases[-1] if phrases and _OPENS_A_LIST.within(phrases[-1]) else None
        if last and ";" in text[last.tokens[-1].end : phrase.tokens[0].start] and not _A_NEW_POINT.within(phrase):
            phrases[-1] = Phrase(last.tokens + phrase.tokens)
        else:
            phrases.append(phrase)
    return phrases


def _with_role(phrase: Phrase, rules: tuple[RoleRule, ...]) -> Statement:
    rule, match = next((rule, match) for rule in rules if (match := rule.search(phrase)))
    tokens = match.tokens or phrase.tokens
    return Statement(phrase, rule, Token("WORD", tokens[0].start, tokens[-1].end))
