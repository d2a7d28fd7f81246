"""How well skills are routed with no chat model, through the whole pipeline: a redirect or a card counts as a miss.

python -m bench.routing dev --errors    # for tuning
python -m bench.routing test            # never tune on this; it prints no texts
"""

import csv
import tempfile
from collections import Counter
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

import click

from channels.catalogue import CAPABILITIES
from core.judgments import Language
from core.messages import Address, Form, Via
from core.people import Loop, Person
from core.settings import Settings
from pipeline import graph
from pipeline.inputs import Arrival, PersonState, Resources, Turn
from pipeline.models.chat import ChatModels
from pipeline.models.embeddings import Embedder
from pipeline.models.local_classifier import load_classifier
from programmes.loader import load_programme
from programmes.skills import Skills, Workflow
from services.memory import documents
from services.memory.recall import StoredMemory
from store import schema
from store.database import Store
from workers.simulation import simulated

SETS = Path(__file__).parent / "routing_sets"
NONE = "none"
_NOW = datetime(2027, 3, 1, 15, tzinfo=UTC)


@dataclass(frozen=True)
class Row:
    label: str
    language: str
    text: str


def read_set(name: str) -> list[Row]:
    with (SETS / f"{name}.tsv").open(encoding="utf-8") as file:
        return [Row(**row) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]


def crowded(skills: Skills) -> Skills:
    """With more coach and expert skills, of the kind that operators would add, which no row asks for."""
    like = {each.workflow: each for each in skills.by_id.values()}
    with (SETS / "more_skills.tsv").open(encoding="utf-8") as file:
        added = {
            row["id"]: replace(
                like[Workflow(row["id"].partition(".")[0])],
                id=row["id"],
                rules=(),
                topics=frozenset(),
                cues=tuple(row["cues"].split(", ")),
                examples={language: (row[language],) for language in skills.checkins},
            )
            for row in csv.DictReader(file, delimiter="\t")
        }
    return replace(skills, by_id={**skills.by_id, **added})


def routed(text: str, resources: Resources, store: Store) -> str:
    """The skill's id, or else the path in brackets."""
    place = {"country": "US", "timezone": "America/New_York"}
    person = Person(0, Address(Via.SMS, ""), Language.ENGLISH, loop=Loop.CHECKIN, consented_at=_NOW, **place)
    state = PersonState(_NOW, person, CAPABILITIES[Via.SMS])
    screening, outcome = graph.screen(Arrival(state, Form.TEXT, text), resources)
    trace = (outcome or graph.turn(Turn(state, (screening,)), resources, StoredMemory(store, person.id))).trace
    return trace.skill or f"({trace.path})"


def share(hits: list[bool]) -> str:
    return f"{sum(hits)}/{len(hits)} ({sum(hits) / len(hits):.1%})"


def _report(rows: list[Row], given: list[str], errors: bool) -> None:
    asked = [(row, id) for row, id in zip(rows, given, strict=True) if row.label != NONE]
    taken = [(row, id) for row, id in zip(rows, given, strict=True) if row.label == NONE and id[0] != "("]
    missed = [(row, id) for row, id in asked if id != row.label]
    kinds = Counter(id if id[0] == "(" else "wrong skill" for _, id in missed)
    click.echo(f"  right: {share([row.label == id for row, id in asked])}; {dict(kinds)}")
    for language in dict.fromkeys(row.language for row in rows):
        click.echo(f"    {language}: {share([row.label == id for row, id in asked if row.language == language])}")
    click.echo(f"  check-ins taken: {len(taken)}/{len(rows) - len(asked)}")
    for row, id in (*missed, *taken) if errors else ():
        click.echo(f"    {row.label} > {id}: {row.text}")


@click.command()
@click.argument("name", type=click.Choice(["dev", "test"]))
@click.option("--errors", is_flag=True, help="List the dev rows that went wrong.")
def main(name: str, errors: bool) -> None:
    if errors and name != "dev":
        raise click.UsageError("only the dev set's errors may be read")
    rows, classifier, programme = read_set(name), load_classifier(), load_programme("general")
    embedder = Embedder(Settings().embedding_model, classifier)
    with tempfile.TemporaryDirectory() as folder:
        store = Store.sqlite(Path(folder, "routing.db"))
        schema.migrate(store)
        for skills in (programme.skills, crowded(programme.skills)):
            resources = Resources(replace(programme, skills=skills), classifier, ChatModels(), embedder)
            documents.index(simulated(Settings(), store, resources, _NOW))
            click.echo(f"{len(skills.by_id)} skills, {embedder.problem or 'with vectors'}")
            _report(rows, [routed(row.text, resources, store) for row in rows], errors and skills is programme.skills)
        store.close()


if __name__ == "__main__":
    main()
