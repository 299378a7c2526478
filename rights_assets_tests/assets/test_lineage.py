from collections import defaultdict
from datetime import date
from pathlib import Path

import dagster as dg
import pytest

from rights_assets import definitions
from rights_assets.assets.column_descriptions import COLUMN_DESCRIPTIONS
from rights_assets.assets.specs import TABLE, asset_of, position_specs, quarter_specs
from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.run import run_quarter, staged
from rights_assets.pipeline.step import step
from rights_assets.pipeline.steps import TABLES, steps_for
from rights_assets.rules.quarter import Quarter
from rights_assets.settings import ModelSettings
from rights_assets.store import tables as t
from rights_assets.store.places import sample_book
from rights_assets.store.staging import Staging
from rights_assets_tests.scoring.books import two_titles

RELEASED = """corpus contract_clauses segmented_sections grammar_readings selected_prompts model_readings
statement_lines statement_matches carried_state watchlist floor_b000 floor_b001 floor_b002 floor_b004
full_page_readings full_page_stateless scores stored_quarter"""


def test_the_released_names_load_and_every_asset_is_described(desk):
    defs = definitions.defs()
    dg.Definitions.validate_loadable(defs)
    specs = {spec.key.to_user_string(): spec for spec in defs.resolve_all_asset_specs()}
    assert {*RELEASED.split(), "position", "due", "conflicts", "avails", "book/tracker"} <= specs.keys()
    assert all(spec.description for spec in specs.values())
    assert defs.resolve_sensor_def("quarter_ended").job_name == "quarterly_watch"
    assert defs.resolve_schedule_def("every_morning").job_name == "daily_position"


def test_every_public_column_is_described():
    public = [each for each in (*quarter_specs(), *position_specs()) if each.metadata.get(TABLE) in COLUMN_DESCRIPTIONS]
    columns = [column for spec in public for column in spec.metadata["dagster/column_schema"].columns]
    assert [column.name for column in columns if not column.description] == []
    assert {name: set(meanings) for name, meanings in COLUMN_DESCRIPTIONS.items()} == {
        name: set(TABLES[name].schema.names) for name in COLUMN_DESCRIPTIONS
    }


def test_the_edges_are_exactly_the_tables_that_the_steps_open(monkeypatch):
    """Between them, the sample book and a book of extracts give every step something to do."""
    opened, seen, path = set(), defaultdict(set), Staging.path
    monkeypatch.setattr(Staging, "path", lambda staging, table: opened.add(table) or path(staging, table))

    def observe(step, work):
        seen[step.name] |= opened - set(step.writes)
        opened.clear()

    unreachable = ModelSettings("any", "http://127.0.0.1:9/v1", max_calls_per_day=0, full_page=True)
    run_quarter(Desk(sample_book(), Path("sample"), Quarter(2026, 3), model=unreachable), Quarter(2026, 3), observe)
    run_quarter(Desk(two_titles()[0], Path("kit"), model=unreachable), Quarter(2026, 1), observe)
    drawn = {spec.key.path[0]: {dep.asset_key for dep in spec.deps} for spec in quarter_specs()}
    for each in steps_for(Quarter):
        sources = {dg.AssetKey(["book", source.value]) for source in each.sources}
        for table in each.writes:
            assert drawn[asset_of(table)] == sources | {dg.AssetKey(asset_of(read)) for read in seen[each.name]}, (
                each.name
            )


def test_the_watchlist_has_a_path_to_the_tracker_through_no_model_table():
    upstream = {spec.key: [dep.asset_key for dep in spec.deps] for spec in quarter_specs()}
    reached = [dg.AssetKey("watchlist")]
    for key in reached:
        reached += [each for each in upstream.get(key, []) if each.path != ["model_readings"]]
    assert {dg.AssetKey(["book", "tracker"]), dg.AssetKey("grammar_readings")} <= set(reached)


@pytest.mark.parametrize("touch", [Staging.read, Staging.opening])
def test_a_step_cannot_use_a_table_that_it_has_not_declared(desk, touch):
    @step(writes=[t.PROBLEMS])
    def prying(work):
        touch(work.staging, t.REGISTER)

    with pytest.raises(LookupError, match=r"prying .* register"), staged(desk, Quarter(2025, 1), [prying]):
        pass


@pytest.mark.parametrize(
    ("settings", "offered"),
    [
        ('first_quarter = "2025-Q1"\nlast_quarter = "2025-Q2"', [Quarter(2025, 1), Quarter(2025, 2)]),
        ("", [Quarter.of(date.today()).previous]),
        (f'first_quarter = "{Quarter.of(date.today())}"', [Quarter.of(date.today())]),
    ],
)
def test_the_dialog_offers_the_books_own_quarters_and_no_forecast_unasked(desk, settings, offered):
    (desk.book / "book.toml").write_text(settings)
    assert definitions.offered_quarters(desk).get_partition_keys() == [str(each.first_day) for each in offered]
