"""What one sentence of an agreement says about the agreement's own term, judged by its own words."""

from enum import Enum
from functools import cached_property

from rights_assets.reading.contracts import sentence_patterns as p
from rights_assets.reading.contracts.sentence_tokens import phrase_of
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement, read_statements
from rights_assets.reading.records import Verdict
from rights_assets.rules.terms import RenewalType, Step

LONGEST_SENTENCE = 6_000  # characters
LONGEST_OPTION = 200  # tokens; a longer run of words is a table, in which any pattern will turn up


class Finding(Enum):
    """A verdict, and why."""

    TERM = (Verdict.RELEVANT, "states the term")
    RENEWAL = (Verdict.RELEVANT, "provides for renewal")
    NOTICE = (Verdict.RELEVANT, "sets a notice before the end of a term")
    ENDING = (Verdict.RELEVANT, "lets a party end the agreement at will")
    CONTEXT = (Verdict.RELEVANT, "belongs to the term clause")
    DEFINITION = (Verdict.RELEVANT, "defines words that the clause uses")
    AMENDMENT = (Verdict.UNCERTAIN, "may amend the term clause")
    UNBROKEN = (Verdict.UNCERTAIN, "is too long a sentence to judge")
    RIVAL = (Verdict.UNCERTAIN, "sets another time for notice")
    UNCLEAR = (Verdict.UNCERTAIN, "may provide for a renewal")
    CONTENTS = (Verdict.NOT_RELEVANT, "is a line of the table of contents")
    MENTION = (Verdict.NOT_RELEVANT, "mentions a renewal and grants none")
    OTHER_SUBJECT = (Verdict.NOT_RELEVANT, "renews or extends something else")
    DELAY = (Verdict.NOT_RELEVANT, "makes up for a delay")
    OTHER_AGREEMENT = (Verdict.NOT_RELEVANT, "belongs to another agreement, attached as an exhibit")

    def __init__(self, verdict: Verdict, why: str) -> None:
        self.verdict = verdict
        self.why = why


class Words:
    """A sentence, read only as far as is asked: its tokens cost little, and its statements a good deal more."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.phrase = phrase_of(text)

    @cached_property
    def statements(self) -> list[Statement]:
        return read_statements(self.text[:LONGEST_SENTENCE])

    def plays(self, *roles: Role) -> bool:
        return any(statement.role in roles for statement in self.statements)

    def says(self, pattern: Pattern) -> bool:
        return pattern.within(self.phrase)

    @cached_property
    def states_the_term(self) -> bool:
        parts = self.phrase.split("STOP") if self.says(p.STATES_THE_TERM) else []
        return any(p.STATES_THE_TERM.within(part) and not p.ONLY_USES_THE_TERM.within(part) for part in parts)

    @property
    def only_ends_early(self) -> bool:
        return self.says(p.ENDS_IF) and not (self.says(p.GIVES_A_LENGTH) or self.says(p.RUNS_UNTIL_ENDED))

    @property
    def runs_on(self) -> bool:
        """Whether it goes on until somebody stops it."""
        by_itself = (RenewalType.AUTO_RENEWAL, RenewalType.ROLLING)
        return self.says(p.RUNS_UNTIL_ENDED) or any(each.renewal_type in by_itself for each in self.statements)

    @property
    def has_a_renewal_length(self) -> bool:
        """The grammar finds in it an option or an automatic renewal, and how long that lasts."""
        kinds = (RenewalType.OPTION, RenewalType.AUTO_RENEWAL)
        renewing = (each for each in self.statements if each.renewal_type in kinds and each.phrase.has("LENGTH"))
        return any(each.rule.firm or each.phrase.has("RENEW") or each.phrase.has("NOTICE") for each in renewing)

    @property
    def sets_notice(self) -> bool:
        return self.says(p.COUNTS_FROM_THE_END) and self.says(p.GIVES_NOTICE_TO_LEAVE)

    @property
    def ends_this_at_will(self) -> bool:
        return self.says(p.ENDS_THIS) and self.says(p.NEEDS_NO_CAUSE) and self.plays(Role.ENDING)

    @property
    def notice_periods(self) -> set[Step]:
        found = p.TIMES_A_NOTICE.all_in(self.phrase)
        return {token.value for each in found for token in each.tokens if token.kind == "DURATION"}

    @property
    def about_the_notice(self) -> str:
        """The words in which a defined date or period could set a deadline."""
        if not (self.says(p.ACTS_BY_A_TIME) and self.plays(Role.RENEWAL, Role.NOTICE)):
            return ""
        renewal = p.AFTER_THE_TERM_IS_STATED.search(self.phrase)
        return self.text[renewal.words.start :] if renewal else self.text

    @cached_property
    def rewritten(self) -> str:
        """What it amends: the words up to "is deleted", "is amended to read" and the like."""
        found = p.REWRITES.search(self.phrase)
        return self.text[found.words.start : found.words.end] if found else ""


def judge(words: Words, title: str) -> Finding | None:
    """None where the sentence is no candidate at all. `title` is the agreement's own, in lower case."""
    if len(words.text) > LONGEST_SENTENCE:
        return Finding.UNBROKEN if words.says(p.SPEAKS_OF_RENEWAL) else None
    if words.rewritten and p.NAMES_THE_TERM_CLAUSE.within(phrase_of(words.rewritten)):
        return Finding.AMENDMENT
    found = _of_renewal(words, title) if words.says(p.SPEAKS_OF_RENEWAL) else None
    if found is Finding.RENEWAL:
        return found
    if words.sets_notice:
        return Finding.NOTICE
    return Finding.TERM if words.states_the_term and found is not Finding.DELAY else found


def _of_renewal(words: Words, title: str) -> Finding:
    by_name, grants_time = words.says(p.RENEWS_THIS_BY_NAME), words.says(p.GRANTS_MORE_TIME)
    if words.says(p.MAKES_UP_FOR_DELAY):
        return Finding.DELAY
    if by_name and grants_time:
        return Finding.RENEWAL
    if words.says(p.RENEWS_SOMETHING_ELSE) and not by_name:
        # In a support agreement, "the support agreement shall renew" may mean this one.
        in_title = any(token.value in title for token in words.phrase.of_kind("OTHER_TERM"))
        return Finding.UNCLEAR if in_title and words.says(p.RENEWS_A_KIND_OF_AGREEMENT) else Finding.OTHER_SUBJECT
    is_a_table = len(words.phrase.tokens) > LONGEST_OPTION and not by_name
    if is_a_table or (words.says(p.FOLLOWS_FROM_NOT_RENEWING) and not grants_time):
        return Finding.MENTION
    if words.says(p.RENEWS_THIS) and words.plays(Role.RENEWAL, Role.NOTICE, Role.CONDITION, Role.UNKNOWN):
        return Finding.RENEWAL
    could_renew = words.has_a_renewal_length or (grants_time and words.plays(Role.RENEWAL, Role.UNKNOWN))
    return Finding.UNCLEAR if could_renew and not words.says(p.COUNTS_OTHER_YEARS) else Finding.MENTION
