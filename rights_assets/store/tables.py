"""The tables of the main path. The scorer declares its own."""

from rights_assets.book.records import Aside, BookFile, ExtractSection, Problem, ProseInstrument, Review
from rights_assets.reading.records import Contract
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.due import Due
from rights_assets.rules.records import Entry, Instrument, Licence, Policy
from rights_assets.store.manifest import STATE_TABLE
from rights_assets.store.rows import (
    ClauseRead,
    CorpusRecord,
    InstrumentRead,
    ModelRead,
    Section,
    SelectedPrompt,
    WatchRow,
)
from rights_assets.store.table import Table

CORPUS = Table("corpus", CorpusRecord, "a record of the book as it stood at this run, with its file, row and hash")
REGISTER = Table("register", Licence, "a licence as the tracker or its extract gives it")
INSTRUMENTS = Table("instruments", Instrument, "an instrument whose kind the book states")
PROSE_INSTRUMENTS = Table("prose_instruments", ProseInstrument, "an instrument given only in words")
ACTIVITY = Table("activity", Entry, "a delivery, telecast or stream in the desk's log")
REVIEWS = Table("reviews", Review, "a person's reading of a clause")
ASIDES = Table("asides", Aside, "a licence's notes and contact, which no answer reads")
EXTRACT_SECTIONS = Table("extract_sections", ExtractSection, "a section of an extract, as it is written")
BOOK_FILES = Table("book_files", BookFile, "a file that the run read, with its hash")
BOOK_PROBLEMS = Table("book_problems", Problem, "a fault found while reading the book")
POLICY = Table("policy", Policy, "the book's settings that the rules obeyed")

CONTRACTS = Table("contract_clauses", Contract, "an agreement, with the passages selected from it and their pages")
SECTIONS = Table(
    "segmented_sections", Section, "a section of one licence: register, clause, instruments, activity, notes or contact"
)
GRAMMAR_READINGS = Table(
    "grammar_readings", ClauseRead, "a distinct clause, with its terms and their spans, or the reason it was referred"
)
INSTRUMENT_READINGS = Table("instrument_readings", InstrumentRead, "a distinct instrument in prose, and what it does")
SELECTED_PROMPTS = Table("selected_prompts", SelectedPrompt, "a clause that goes to the model, exactly as it is sent")
MODEL_READINGS = Table("model_readings", ModelRead, "a model's reply, with its tokens and its checked terms")

CARRIED_STATE = Table(STATE_TABLE, CarriedState, "a licence's settled facts, instruments seen and flags raised")
PROBLEMS = Table("problems", Problem, "a faulty row of the book, with its file, row and cause")
WATCHLIST = Table("watchlist", WatchRow, "a licence's answers")
DUE = Table("due", Due, "one thing to do, for a deal, a kind and a day")
