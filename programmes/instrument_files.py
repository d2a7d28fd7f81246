"""Reads instruments and their scales, each folder over the one before."""

from collections.abc import Collection, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints, TypeAdapter

from core.errors import SetupError
from core.files import validate
from core.judgments import Kind
from core.problems import Problems, gathering
from programmes.choices import ChoiceEntry, choices_of
from programmes.instruments import Instrument, Instruments, Item, Scale, Use
from programmes.overlay import Id, Worded, inner_folders, merged, read_fields
from programmes.zones import Zone
from redirects.files import Entry, yaml_files

_SCALES_FILE = "scales"


def _scale(entries: dict[str, ChoiceEntry]) -> Scale:
    scale = Scale(choices_of(entries))
    if list(scale.values) != sorted(set(scale.values)):
        raise ValueError("its values must rise from first to last")
    return scale


class _Crisis(Entry):
    at: int
    kind: Kind


class _Item(Entry):
    text: Worded
    scale: str | None = None
    zone: Zone | None = None
    reverse: bool | None = None
    crisis: _Crisis | None = None


class _Instrument(Entry):
    use: Use
    name: Worded
    intro: Worded
    validated: bool
    source: str
    scale: str | None = None  # for items that name none
    reverse: bool = False  # likewise
    items: dict[Id, _Item] = Field(min_length=1)
    withdraw: tuple[str, ...] = ()


_Value = Annotated[str, StringConstraints(pattern=r"^-?[0-9]{1,3}$")]
_SCALES: TypeAdapter[dict[str, Scale]] = TypeAdapter(
    dict[Id, Annotated[dict[_Value, ChoiceEntry], AfterValidator(_scale)]]  # type: ignore[arg-type]
)
_INSTRUMENT = TypeAdapter(_Instrument)
_ID = TypeAdapter(Id)


def load_instruments(folders: Sequence[Path], withdrawn: Collection[str] = ()) -> Instruments:
    """A file with a known name changes only what it names. One with a new name takes over its `use`."""
    files: dict[str, list[Path]] = {}
    by_id: dict[str, Instrument] = {}
    in_use: dict[Use, Instrument] = {}
    with gathering() as problems:
        for folder in folders:
            problems.extend(inner_folders(folder))
            for path in yaml_files(folder):
                files.setdefault(path.stem, []).append(path)
        scales = _scales(files.pop(_SCALES_FILE), problems)
        for id, paths in files.items():
            with problems.noted():
                by_id[id] = instrument = _instrument(paths, scales)
                if id in withdrawn:
                    continue
                if (rival := in_use.get(instrument.use)) and files[rival.id][0].parent == paths[0].parent:
                    raise SetupError(f"{paths[-1]}: use: {rival.id} is already the {rival.use}; withdraw one of them")
                in_use[instrument.use] = instrument
    return Instruments(by_id, in_use)


def _scales(paths: Sequence[Path], problems: Problems) -> dict[str, Scale | None]:
    """One that is wrong is None, so that its items are not blamed for it."""
    scales: dict[str, Scale | None] = {}
    for path in paths:
        with problems.noted():
            for id, fields in read_fields(path).items():
                scales[id] = None
                with problems.noted():
                    scales |= validate(_SCALES, {id: fields}, path)
    return scales


def _instrument(paths: Sequence[Path], scales: Mapping[str, Scale | None]) -> Instrument:
    path = paths[-1]
    items = []
    with gathering() as problems:
        with problems.noted():
            validate(_ID, path.stem, path)
        entry = validate(_INSTRUMENT, reduce(merged, map(read_fields, paths)), path)
        problems.extend(f"{path}: withdraw: there is no item {id}" for id in entry.withdraw if id not in entry.items)
        if set(entry.items) <= set(entry.withdraw):
            problems.append(f"{path}: withdraw: no item is left; name it under withdraw_instruments instead")
        for id in (id for id in entry.items if id not in entry.withdraw):
            where, scale_id = f"{path}: items.{id}", entry.items[id].scale or entry.scale or ""
            if scale_id not in scales:
                problems.append(f"{where}.scale: must be one of {', '.join(scales)}, or added to {_SCALES_FILE}.yaml")
            elif scale := scales[scale_id]:
                with problems.noted():
                    items.append(_item(id, entry, scale, where))
    return Instrument(path.stem, entry.use, entry.name, entry.intro, tuple(items), entry.validated, entry.source)


def _item(id: str, instrument: _Instrument, scale: Scale, where: str) -> Item:
    entry = instrument.items[id]
    if entry.zone is None and instrument.use in (Use.SCREEN, Use.BANK) and not entry.crisis:
        raise SetupError(f"{where}.zone: an item of a {instrument.use} needs one of {', '.join(Zone)}")
    reverse = instrument.reverse if entry.reverse is None else entry.reverse
    if entry.crisis is None:
        return Item(id, entry.text, scale, entry.zone, reverse)
    item = Item(id, entry.text, scale, entry.zone, reverse, entry.crisis.at, entry.crisis.kind)
    if entry.crisis.at not in scale.values:
        raise SetupError(f"{where}.crisis.at: must be one of {', '.join(map(str, scale.values))}")
    if all(map(item.crisis, scale.values)):
        raise SetupError(f"{where}.crisis.at: every answer would be a crisis; check this and reverse")
    # Left to a default, a wrong direction would give the card to those who are well and miss those who are not.
    if entry.reverse is None and "reverse" not in instrument.model_fields_set:
        raise SetupError(f"{where}.reverse: an item with a crisis must say whether a higher answer is worse")
    return item
