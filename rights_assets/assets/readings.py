"""Prose to typed facts: the grammar first, then a model for what it refers."""

from rights_assets.assets.book import segmented_sections
from rights_assets.assets.quarterly import Work, quarterly
from rights_assets.reading.chosen_reading import ChosenReadings
from rights_assets.reading.clauses import grammar_fingerprint, read_clauses
from rights_assets.reading.grammar.instruments.read import read_instrument
from rights_assets.reading.model.clause import check_reply, clause_prompt, wants_model, well_formed
from rights_assets.settings import model_settings
from rights_assets.store import tables as t
from rights_assets.store.draft import Draft
from rights_assets.store.rows import ClauseRead, InstrumentRead, ModelRead, SelectedPrompt

# An allow-list: a section that is renamed or added later reaches no reader and no prompt.
SECTIONS_READ = ("clause",)


@quarterly(t.GRAMMAR_READINGS, t.INSTRUMENT_READINGS, after=[segmented_sections])
def grammar_readings(work: Work) -> None:
    """Each distinct clause is read once, and kept from quarter to quarter until the grammar changes."""
    draft, grammar = work.draft, grammar_fingerprint()
    allowed = ", ".join(f"'{section}'" for section in SECTIONS_READ)
    found = draft.select(f"SELECT DISTINCT text FROM segmented_sections WHERE section IN ({allowed})", t.SECTIONS)
    passages = sorted(text for batch in found for text in batch["text"].to_pylist())

    readings = {row.passage: row.reading for row in draft.last_stored(t.GRAMMAR_READINGS) if row.grammar == grammar}
    unread = [passage for passage in passages if passage not in readings]
    readings.update(zip(unread, read_clauses(unread, work.progress("reading clauses")), strict=True))
    draft.write(t.GRAMMAR_READINGS, [ClauseRead(passage, readings[passage], grammar) for passage in passages])
    work.notes["referred"] = sum(readings[passage].terms is None for passage in passages)

    prose = sorted({each.text for each in draft.read(t.PROSE_INSTRUMENTS)})
    draft.write(t.INSTRUMENT_READINGS, [InstrumentRead(text, read_instrument(text)) for text in prose])


@quarterly(t.SELECTED_PROMPTS, after=[grammar_readings])
def selected_prompts(work: Work) -> None:
    """Empty when no model is set. A prompt holds one clause and no state, so it is paid for once."""
    prompts = []
    if settings := model_settings():
        wanted = _worth_asking(work.draft, settings.cross_check)
        prompts = [SelectedPrompt(passage, clause_prompt(passage, settings.model)) for passage in wanted]
    work.draft.write(t.SELECTED_PROMPTS, prompts)


@quarterly(t.MODEL_READINGS, after=[selected_prompts])
def model_readings(work: Work) -> None:
    """Empty when no model is set. A term is taken only where an exact quote from the clause supports it."""
    selected, rows = work.draft.read(t.SELECTED_PROMPTS), []
    if model := work.model():
        prompts = [each.prompt for each in selected]
        replies = model.ask(prompts, work.progress("asking the model"), well_formed=well_formed)
        rows = [
            ModelRead(
                passage=asked.passage,
                model=asked.prompt.model,
                reply=reply.text,
                tokens_in=reply.tokens_in,
                tokens_out=reply.tokens_out,
                seconds=reply.seconds,
                cross_check=model.settings.cross_check,
                reading=check_reply(asked.passage, reply),
            )
            for asked, reply in zip(selected, replies, strict=True)
        ]
        work.notes["new replies"] = sum(not reply.cached and not reply.fault for reply in replies)
    work.draft.write(t.MODEL_READINGS, rows)


def _worth_asking(draft: Draft, cross_check: bool) -> list[str]:
    """Not a clause that a person has reviewed for every licence, nor one that its contract's pages rule out."""
    readings = {row.passage: row.reading for row in draft.read(t.GRAMMAR_READINGS)}
    standing = ChosenReadings(readings, draft.read(t.CONTRACTS), draft.read(t.REVIEWS))
    clauses: dict[bool, set[str]] = {True: set(), False: set()}
    for licence, reading in map(standing.of, draft.read(t.REGISTER)):
        clauses[wants_model(reading, cross_check)].add(licence.clause)
    settled = clauses[False] - clauses[True]
    return [text for text, reading in readings.items() if wants_model(reading, cross_check) and text not in settled]
