"""Prose to typed facts: the grammar first, then a model for what it refers."""

from rights_assets.pipeline.step import Work, step
from rights_assets.reading.chosen_reading import ChosenReadings
from rights_assets.reading.clauses import grammar_fingerprint, read_clauses
from rights_assets.reading.model.clause import wants_model
from rights_assets.store import tables as t
from rights_assets.store.rows import ClauseRead, ModelRead, SelectedPrompt
from rights_assets.store.staging import Staging

# An allow-list: a section that is renamed or added later reaches no reader and no prompt.
SECTIONS_READ = ("clause",)


@step(writes=[t.GRAMMAR_READINGS], reads=[t.SECTIONS], reusable=True)
def grammar_readings(work: Work) -> None:
    """Each distinct clause is read once, and kept from quarter to quarter until the grammar changes."""
    staging, grammar = work.staging, grammar_fingerprint()
    allowed = ", ".join(f"'{section}'" for section in SECTIONS_READ)
    found = staging.select(f"SELECT DISTINCT text FROM segmented_sections WHERE section IN ({allowed})", t.SECTIONS)
    passages = sorted(text for batch in found for text in batch["text"].to_pylist())

    readings = {row.passage: row.reading for row in staging.last_stored(t.GRAMMAR_READINGS) if row.grammar == grammar}
    unread = [passage for passage in passages if passage not in readings]
    readings.update(zip(unread, read_clauses(unread, work.progress("reading clauses")), strict=True))
    staging.write(t.GRAMMAR_READINGS, [ClauseRead(passage, readings[passage], grammar) for passage in passages])
    work.notes["referred"] = sum(readings[passage].terms is None for passage in passages)


@step(writes=[t.SELECTED_PROMPTS], reads=[t.GRAMMAR_READINGS, t.REGISTER, t.CONTRACTS, t.REVIEWS, t.POLICY])
def selected_prompts(work: Work) -> None:
    """Empty when no model is set. A prompt holds one clause and no state, so it is paid for once."""
    prompts = []
    if settings := work.desk.model:
        from rights_assets.reading.model.claims import clause_prompt  # pydantic's classes are slow to build

        wanted = _worth_asking(work.staging, settings.cross_check)
        prompts = [SelectedPrompt(passage, clause_prompt(passage, settings.model)) for passage in wanted]
    work.staging.write(t.SELECTED_PROMPTS, prompts)


@step(writes=[t.MODEL_READINGS], reads=[t.SELECTED_PROMPTS])
def model_readings(work: Work) -> None:
    """Empty when no model is set. A term is taken only where an exact quote from the clause supports it."""
    selected, rows = work.staging.read(t.SELECTED_PROMPTS), []
    if model := work.model():
        from rights_assets.reading.model.checks import check_reply
        from rights_assets.reading.model.claims import ClaimedTerms

        prompts = [each.prompt for each in selected]
        replies = model.ask(prompts, work.progress("asking the model"), well_formed=ClaimedTerms.fits)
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
    work.staging.write(t.MODEL_READINGS, rows)


def _worth_asking(staging: Staging, cross_check: bool) -> list[str]:
    """Only where the grammar's reading stands for some licence, and not a person's, or a doubt from its contract."""
    readings = {row.passage: row.reading for row in staging.read(t.GRAMMAR_READINGS)}
    chosen = ChosenReadings(readings, staging.read(t.CONTRACTS), staging.read(t.REVIEWS), *staging.read(t.POLICY))
    standing = {(licence.clause, reading) for licence, reading in map(chosen.of, staging.read(t.REGISTER))}
    wanted = {clause: reading.terms for clause, reading in standing if wants_model(reading, cross_check)}
    return [clause for clause, reading in readings.items() if clause in wanted and wanted[clause] == reading.terms]
