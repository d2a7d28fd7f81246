"""Alembic runs this with the connection that store/schema.py opened."""

from typing import Any, Literal

from alembic import context

from store import columns, compact_json
from store.tables import whole_schema


def _render(kind: str, item: Any, _: Any) -> str | Literal[False]:
    """A migration names how a column is stored, and not the Python type that is read from it."""
    if kind != "type":
        return False
    if item is columns.Id:
        return "columns.Id"
    stored_as = {
        columns.Named: "sa.Text()",
        columns.Shaped: "sa.JSON()",
        compact_json.CompactJson: "sa.JSON()",
        compact_json.TraceJson: "sa.JSON()",
        columns.Moment: "sa.DateTime(timezone=True)",
        columns.Vector: "columns.Vector()",
    }
    return stored_as.get(type(item), "sa.JSON()" if item is columns.Json else False)


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=whole_schema(),
    render_item=_render,
    transactional_ddl=True,
)
context.run_migrations()
