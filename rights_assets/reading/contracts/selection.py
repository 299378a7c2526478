"""Select the sentences of an agreement that make its term clause, and give every other candidate its verdict."""

import re
from collections.abc import Iterable, Iterator

from rights_assets.reading.contracts import sentence_patterns as p
from rights_assets.reading.contracts.defined_dates import definitions_used
from rights_assets.reading.contracts.exhibits import SIGNING, attached_agreements, in_contents
from rights_assets.reading.contracts.findings import Finding, Words, judge
from rights_assets.reading.contracts.layout import Layout
from rights_assets.reading.contracts.sections import Sections
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.records import Verdict

OPERATIVE = (Finding.TERM, Finding.RENEWAL, Finding.NOTICE)
LEFT_OPEN = (None, Finding.UNCLEAR, Finding.MENTION)
SECTION_CITED = re.compile(r"(?:section|clause|article|paragraph)s? (\d+(?:\.\d+)*)", re.IGNORECASE)
QUOTED_WORDING = 8  # sentences that an amendment may bring in after its colon


class Selection:
    """Each sentence is judged by its own words, and then by where it stands.

    `findings` holds each candidate by its index in the layout, in order.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout, self._sections = layout, Sections(layout.sentences)
        self.words = [Words(sentence.words) for sentence in layout.sentences]
        self.findings = {index: found for index in range(len(self.words)) if (found := self._judge(index))}
        self.unattached = self._set_aside_attachments()
        body = (i for i in self.unattached if not in_contents(layout.sentences[i]))
        self._own = {index for index in body if not SIGNING.search(layout.sentences[index].words)}
        self._headed = {index for each in self._sections.term_headings for index in self._sections.under(each)}
        self._drop_references_to_the_clause()
        self._fill_in_the_clause()
        self._mark_rivals()
        self._add_endings()
        self._take({each for index in self.chosen for each in self._sections.framing(index)}, Finding.CONTEXT)
        self._add_definitions()
        self._mark_amendments()
        self.findings = dict(sorted(self.findings.items()))

    @property
    def chosen(self) -> list[int]:
        return sorted(index for index, finding in self.findings.items() if finding.verdict is Verdict.RELEVANT)

    @property
    def term_sentences(self) -> list[int]:
        """The chosen sentences that say how long the agreement lasts."""
        return [i for i in self._operative() if self.findings[i] is Finding.TERM or self.words[i].states_the_term]

    def with_its_list(self, index: int) -> str:
        """A sentence, and the items that its colon promises."""
        return " ".join(self.layout.sentences[each].words for each in (index, *self._sections.list_after(index)))

    def _judge(self, index: int) -> Finding | None:
        sentence, words = self.layout.sentences[index], self.words[index]
        if in_contents(sentence):
            return Finding.CONTENTS if words.says(p.SPEAKS_OF_RENEWAL) else None
        # A line of deal terms, such as "Renewal: Automatic", only looks like a heading.
        if sentence.heading and not (": " in sentence.words or words.says(p.GIVES_A_LENGTH)):
            return None
        if found := judge(words, self.layout.title):
            return found
        listed = words.phrase.has("DURATION") and any(each.sets_notice for each in self._with_lead_in(index))
        return Finding.NOTICE if listed else None

    def _set_aside_attachments(self) -> list[int]:
        """Return the sentences that are the agreement's own."""
        operative = self._operative()
        attached = attached_agreements(self.layout, operative[0]) if operative else set()
        self.findings.update(dict.fromkeys(attached & self.findings.keys(), Finding.OTHER_AGREEMENT))
        return [index for index in range(len(self.words)) if index not in attached]

    def _drop_references_to_the_clause(self) -> None:
        """Beside a plain term clause, "this Agreement ends if..." is an early ending, and a bare renewal a mention."""
        with_length = {index for index in self.term_sentences if self.words[index].says(p.GIVES_A_LENGTH)}
        if not (plain := (self._headed & set(self.term_sentences)) or with_length):
            return
        clause = self._headed | {each for index in plain for each in self._sections.around(index)}
        renews = any(self.words[index].says(p.GRANTS_MORE_TIME) for index in clause & set(self._operative()))
        for index in self._operative():
            words, finding = self.words[index], self.findings[index]
            timed = words.says(p.TIMES_A_NOTICE) or words.says(p.GRANTS_MORE_TIME)
            defines = index in with_length and words.says(p.DEFINES_THE_TERM)
            ends_early = index != min(plain) and index not in with_length and not words.says(p.RUNS_UNTIL_ENDED)
            if finding is Finding.TERM and ((ends_early and plain & with_length) or not (index in clause or defines)):
                del self.findings[index]
            elif finding is Finding.RENEWAL and renews and not (index in clause or timed):
                self.findings[index] = Finding.MENTION

    def _fill_in_the_clause(self) -> None:
        """Under a term heading or beside an operative sentence, the grammar's role decides, whatever the subject."""
        nearby = self._headed.union(*map(self._sections.around, self._operative())) & self._own
        clause = [index for index in sorted(nearby) if not self.layout.sentences[index].heading]
        clause = [index for index in clause if not self.words[index].says(p.IS_PLAINLY_OTHER_BUSINESS)]
        for index in filter(self._renews, clause):
            if self.findings.get(index) in (*LEFT_OPEN, Finding.OTHER_SUBJECT):
                self.findings[index] = Finding.RENEWAL
        if not self.term_sentences:  # then the term may be that of a service, and so may its renewal
            self._take(filter(self._gives_the_term, clause), Finding.TERM)
            self.findings |= {i: Finding.CONTEXT for i in clause if self.findings.get(i) is Finding.OTHER_SUBJECT}
        if not self.term_sentences:  # then a grant that is perpetual, or for a set time, stands for it
            self._take((index for index in self._own if self.words[index].says(p.GRANTS_FOR_A_TIME)), Finding.TERM)
        for index in self._operative():
            followers = (each for each in self._sections.around(index) if each > index and each in clause)
            self._take([each for each in followers if self._carries_on(index, each)], Finding.CONTEXT)

    def _renews(self, index: int) -> bool:
        words = self.words[index]
        timed = any(map(words.says, (p.GRANTS_MORE_TIME, p.TIMES_A_NOTICE, p.ACTS_BY_A_TIME)))
        doubtful = self.findings.get(index) is Finding.OTHER_SUBJECT or words.says(p.ONLY_USES_THE_TERM)
        return (
            (timed or not doubtful)
            and (words.says(p.SPEAKS_OF_RENEWAL) or words.states_the_term)
            and words.plays(Role.RENEWAL)
        )

    def _gives_the_term(self, index: int) -> bool:
        words, opens = self.words[index], index - 1 in self._sections.term_headings
        return words.plays(Role.TERM) or (opens and (words.says(p.GIVES_A_LENGTH) or words.says(p.RUNS_UNTIL_ENDED)))

    def _carries_on(self, operative: int, later: int) -> bool:
        """A renewal keeps its followers freely: to lose the one that times its notice would give a later deadline."""
        words, together = self.words[later], self._sections.opening(operative) == self._sections.opening(later)
        if self.words[operative].plays(Role.RENEWAL):
            if words.plays(Role.NOTICE) or (words.plays(Role.RENEWAL) and words.says(p.ACTS_BY_A_TIME)):
                return True
            if together and words.says(p.SPEAKS_OF_A_TIME):
                return True
        roles = (Role.TERM, Role.RENEWAL, Role.CONDITION, Role.UNKNOWN)
        return together and words.says(p.MAY_GIVE_MORE_TIME) and words.plays(*roles)

    def _add_endings(self) -> None:
        """A right to end the agreement at will sets the notice only where it runs on, and no other notice is timed."""
        chosen = [self.words[index] for index in self.chosen]
        only_ends_early = all(self.words[index].only_ends_early for index in self.term_sentences)
        runs_on = only_ends_early or any(each.runs_on for each in chosen)
        if runs_on and not any(each.says(p.TIMES_A_NOTICE) for each in chosen):
            self._take(filter(self._ends_at_will, self._own), Finding.ENDING)
        if Finding.ENDING in self.findings.values() and only_ends_early:
            self.findings = {index: each for index, each in self.findings.items() if each is not Finding.TERM}

    def _ends_at_will(self, index: int) -> bool:
        listed = self._with_lead_in(index) if self.words[index].phrase.has("NOTICE") else ()
        return any(each.ends_this_at_will for each in (self.words[index], *listed))

    def _add_definitions(self) -> None:
        own = {index: self.words[index] for index in sorted(self._own)}
        timing = [self.words[index].about_the_notice for index in self.chosen]
        self._take(definitions_used(own, timing), Finding.DEFINITION)

    def _mark_rivals(self) -> None:
        """A second renewal that stands apart from the first, and has another notice, may have replaced it."""
        renewals = [
            i for i in self._operative() if self.words[i].says(p.GRANTS_MORE_TIME) and self.words[i].notice_periods
        ]
        apart = set(renewals) - set(self._sections.around(renewals[0])) if renewals else set()
        known = {period for index in set(self.chosen) - apart for period in self.words[index].notice_periods}
        for index, finding in self.findings.items():
            if (finding is Finding.UNCLEAR or index in apart) and self.words[index].notice_periods - known:
                self.findings[index] = Finding.RIVAL

    def _mark_amendments(self) -> None:
        """A sentence that deletes "Section 4.2" names no term, yet may undo the clause."""
        numbers = {f"{self.layout.sentences[index].section.partition('(')[0]}." for index in self._operative()}
        for index in self._own:
            cited = [f"{number}." for number in SECTION_CITED.findall(self.words[index].rewritten)]
            if any(ours.startswith(theirs) or theirs.startswith(ours) for ours in numbers for theirs in cited):
                self.findings[index] = Finding.AMENDMENT
        # One that brings in the only term clause there is casts no doubt on it.
        operative = self._operative()
        for index in range(operative[-1] - QUOTED_WORDING, operative[0]) if operative else ():
            if self.findings.get(index) is Finding.AMENDMENT and self.words[index].text.endswith(":"):
                del self.findings[index]

    def _with_lead_in(self, item: int) -> Iterator[Words]:
        """An item of a list as a whole sentence."""
        for lead in self._sections.lead_in(item):
            yield Words(f"{self.words[lead].text.removesuffix(':')} {self.words[item].text}")

    def _operative(self) -> list[int]:
        return sorted(index for index, finding in self.findings.items() if finding in OPERATIVE)

    def _take(self, indexes: Iterable[int], finding: Finding) -> None:
        """Where it stands settles a sentence that its own words left open."""
        self.findings |= {i: finding for i in indexes if i in self._own and self.findings.get(i) in LEFT_OPEN}
