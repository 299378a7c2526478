"""Select the sentences of an agreement that make its term clause, and give every other candidate its verdict."""

import re
from collections.abc import Iterator

from rights_assets.reading.contracts.defined_dates import definitions_used
from rights_assets.reading.contracts.exhibits import SIGNING, attached_agreements, in_contents
from rights_assets.reading.contracts.findings import (
    GRANTS_FOR_A_TIME,
    GRANTS_TIME,
    SPEAKS_OF_RENEWAL,
    TIMES_A_NOTICE,
    Finding,
    Words,
    judge,
)
from rights_assets.reading.contracts.layout import Layout
from rights_assets.reading.contracts.sections import Sections
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.records import Verdict

OPERATIVE = (Finding.TERM, Finding.RENEWAL, Finding.NOTICE)
SECTION_CITED = re.compile(r"(?:section|clause|article|paragraph)s? (\d+(?:\.\d+)*)", re.IGNORECASE)


class Selection:
    """`findings` holds each candidate sentence by its index in the layout, in order."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.sections = layout, Sections(layout.sentences)
        self.words = self.sections.words
        self.findings = {index: found for index in range(len(self.words)) if (found := self._judge(index))}
        self._own = self._set_aside_attachments()
        self._keep_to_the_term_clause()
        self._add_neighbours()
        self._add_endings()
        self._add_definitions()
        self._mark_rivals()
        self._weigh_amendments()
        self.findings = dict(sorted(self.findings.items()))

    @property
    def chosen(self) -> list[int]:
        return sorted(index for index, finding in self.findings.items() if finding.verdict is Verdict.RELEVANT)

    @property
    def term_sentences(self) -> list[int]:
        """The chosen sentences that say how long the agreement lasts."""
        return [index for index in self.chosen if self._gives_the_term(index)]

    def _gives_the_term(self, index: int) -> bool:
        finding, words = self.findings[index], self.words[index]
        if finding is Finding.CONTEXT:
            return words.plays(Role.TERM) or (self.sections.follows_term_heading(index) and words.gives_a_length)
        return finding in OPERATIVE and (finding is Finding.TERM or words.states_the_term or words.plays(Role.TERM))

    def _judge(self, index: int) -> Finding | None:
        sentence, words = self.layout.sentences[index], self.words[index]
        if in_contents(sentence):
            return Finding.CONTENTS if words.says(SPEAKS_OF_RENEWAL) else None
        # A line of deal terms, such as "Renewal: Automatic", only looks like a heading.
        timed = any(words.phrase.has(kind) for kind in ("DURATION", "DATE", "FOR_EVER"))
        if sentence.heading and not timed and ": " not in sentence.words:
            return None
        if found := judge(words):
            if found is Finding.OTHER_SUBJECT and words.may_renew_what_is_named_in(self.layout.title):
                return Finding.UNCLEAR
            return found
        leads = self.sections.lead_in(index) if words.phrase.has("DURATION") else ()
        return Finding.NOTICE if any(self._with_lead(lead, index).sets_notice for lead in leads) else None

    def _with_lead(self, lead: int, item: int) -> Words:
        return Words(f"{self.words[lead].text.removesuffix(':')} {self.words[item].text}")

    def _set_aside_attachments(self) -> set[int]:
        """Return the sentences that are the agreement's own."""
        seeds = self._seeds()
        attached = attached_agreements(self.layout, seeds[0]) if seeds else set()
        self.findings.update(dict.fromkeys(attached & self.findings.keys(), Finding.OTHER_AGREEMENT))
        sentences = enumerate(self.layout.sentences)
        return {index for index, each in sentences if not (in_contents(each) or SIGNING.search(each.words))} - attached

    def _keep_to_the_term_clause(self) -> None:
        """Where the agreement has a term clause, much that looks like one in other clauses only refers to it.

        There "this Agreement ends when..." is an early ending, and a renewal with no time of its own is a mention.
        """
        headed = {index for heading in self._own for index in self.sections.under(heading)}
        stating = {index for index in self._seeds() if self.words[index].states_the_term}
        plain = (stating & headed) or {index for index in stating if self.words[index].gives_a_length}
        clause = headed | plain | {index for seed in plain for index in self.sections.rest_of_section(seed)}
        renews = any(
            self.findings.get(index) is Finding.RENEWAL and self.words[index].says(GRANTS_TIME) for index in clause
        )
        has_length = any(self.words[index].gives_a_length for index in plain)
        for index in self._seeds() if plain else ():
            words, finding, outside = self.words[index], self.findings[index], index not in clause
            ends_early = has_length and not (words.gives_a_length or words.runs_until_ended or index in plain)
            if finding is Finding.TERM and (ends_early or (outside and not words.defines_the_term)):
                del self.findings[index]
            elif (
                finding is Finding.RENEWAL
                and outside
                and renews
                and not (words.notice_periods or words.says(GRANTS_TIME))
            ):
                self.findings[index] = Finding.MENTION
        if not (stating or headed):
            self._take({index for index in self._own if self.words[index].says(GRANTS_FOR_A_TIME)}, Finding.TERM)

    def _add_neighbours(self) -> None:
        term_stated = any(self.words[index].states_the_term for index in self._seeds())
        nearby = {index for seed in self._seeds() for index in self.sections.around(seed)}
        nearby.update(index for heading in self._own for index in self.sections.headed_by(heading, term_stated))
        self._take(nearby & self._own, Finding.CONTEXT)

    def _mark_rivals(self) -> None:
        known = {period for index in self.chosen for period in self.words[index].notice_periods}
        for index, finding in self.findings.items():
            if finding is Finding.UNCLEAR and self.words[index].notice_periods - known:
                self.findings[index] = Finding.RIVAL

    def _add_endings(self) -> None:
        """A right to end the agreement at will sets the notice only where it runs on, and no other notice is timed."""
        chosen = [self.words[index] for index in self.chosen]
        runs_on = not self.term_sentences or any(each.runs_until_ended or each.renews_by_itself for each in chosen)
        if runs_on and not any(each.says(TIMES_A_NOTICE) for each in chosen):
            self._take({found for index in self._own for found in self._ending_at(index)}, Finding.ENDING)

    def _add_definitions(self) -> None:
        own = {index: self.layout.sentences[index] for index in sorted(self._own)}
        self._take(
            definitions_used(own, [self.words[index].about_the_notice for index in self.chosen]), Finding.DEFINITION
        )

    def _ending_at(self, index: int) -> Iterator[int]:
        if self.words[index].ends_this_at_will:
            yield index
        elif self.words[index].phrase.has("NOTICE"):
            for lead in self.sections.lead_in(index):
                yield from (lead, index) if self._with_lead(lead, index).ends_this_at_will else ()

    def _weigh_amendments(self) -> None:
        """A sentence that deletes "Section 4.2" names no term, yet may undo the clause. One that brings it in does not."""
        numbers = {f"{self.layout.sentences[index].section.partition('(')[0]}." for index in self._seeds()}
        for index in self._own:
            cited = [f"{number}." for number in SECTION_CITED.findall(self.words[index].rewritten)]
            if any(ours.startswith(theirs) or theirs.startswith(ours) for ours in numbers for theirs in cited):
                self.findings[index] = Finding.AMENDMENT
        seeds = self._seeds()
        for index in [index for index, finding in self.findings.items() if finding is Finding.AMENDMENT]:
            if seeds and self.words[index].text.endswith(":") and index < seeds[0] <= seeds[-1] <= index + 8:
                del self.findings[index]

    def _seeds(self) -> list[int]:
        return sorted(index for index, finding in self.findings.items() if finding in OPERATIVE)

    def _take(self, indexes: set[int], finding: Finding) -> None:
        """Where it stands settles a sentence that its own words left open."""
        left_open = (None, Finding.UNCLEAR, Finding.MENTION)
        self.findings.update({index: finding for index in indexes if self.findings.get(index) in left_open})
