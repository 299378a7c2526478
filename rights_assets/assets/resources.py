"""The book, the store and the model as Dagster resources. Each can be changed for one run in the launchpad."""

from dataclasses import replace
from pathlib import Path

import dagster as dg
from pydantic import Field

from rights_assets.errors import Unusable
from rights_assets.pipeline.desk import Desk
from rights_assets.rules.quarter import Quarter
from rights_assets.settings import ModelSettings, model_settings


class BookResource(dg.ConfigurableResource[None]):
    """The desk's own files. A run never changes them."""

    path: str = Field(description="The book's folder.")


class StoreResource(dg.ConfigurableResource[None]):
    """Where the answers are kept, as Parquet files under DuckDB views."""

    path: str = Field(description="The store's folder.")
    opening_quarter: str | None = Field(
        default=None, description="A quarter, such as 2026-Q3, that may begin the store though the book begins earlier."
    )


class ModelResource(dg.ConfigurableResource[None]):
    """The optional model. What is left unset follows the RIGHTS_* variables, and its address and key always do."""

    enabled: bool = Field(default=True, description="False asks no model, whatever RIGHTS_MODEL says.")
    model: str | None = Field(default=None, description="The model's name.")
    cross_check: bool | None = Field(default=None, description="Also ask about the clauses that the grammar read.")
    full_page: bool | None = Field(default=None, description="Also run the arms that read a whole extract.")
    judge_model: str | None = Field(default=None, description="The model that marks rationales.")
    max_calls_per_day: int | None = Field(default=None, ge=0, description="The cap on calls.")

    def settings(self) -> ModelSettings | None:
        chosen = self.model_dump(exclude={"enabled"}, exclude_none=True)
        if not self.enabled:
            return None
        if (settings := model_settings()) is None and chosen:
            raise Unusable("The model has no address. Set RIGHTS_MODEL and RIGHTS_BASE_URL where Dagster runs.")
        return settings and replace(settings, **chosen)


def desk_of(book: BookResource, store: StoreResource, model: ModelResource | None = None) -> Desk:
    opening = Quarter.parse(store.opening_quarter) if store.opening_quarter else None
    return Desk(
        Path(book.path).resolve(), Path(store.path).resolve(), opening, model=model.settings() if model else None
    )


def resources_of(desk: Desk) -> dict[str, dg.ConfigurableResource[None]]:
    return {
        "book": BookResource(path=str(desk.book)),
        "store": StoreResource(path=str(desk.store), opening_quarter=desk.opening.label if desk.opening else None),
        "model": ModelResource(),
    }
