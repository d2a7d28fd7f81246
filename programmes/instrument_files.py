"""Reads instruments and their scales, each folder over the one before."""

from collections.abc import Collection, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from core.errors import Problems, SetupError, gathering
from core.files import checked
from core.judgments import Kind, Language
from programmes.choices import ChoiceEntry, choices_of
from programmes.instruments import Instrument, Instruments, Item, Published, Scale, Use
from programmes.overlay import Id, Worded, files_in, merged, read_fields
from programmes.zones import Zone
from redirects.files import Entry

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


class _Answer(ChoiceEntry):
    label: dict[Language, Annotated[str, Field(max_length=100)]]  # one too long for a button is given a number


class _Scoring(Entry):
    method: Literal["sum", "mean"]
    times: float = Field(1, gt=0)
    table: dict[int, float] = Field(default_factory=dict)
    may_skip: int = Field(0, ge=0)
    cut_off: float | None = None
    sharp_fall: float | None = Field(None, gt=0)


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
    scoring: _Scoring | None = None


_Value = Annotated[str, StringConstraints(pattern=r"^-?[0-9]{1,3}$")]
_Scale = Annotated[dict[_Value, _Answer], AfterValidator(_scale)]


def load_instruments(folders: Sequence[Path], withdrawn: Collection[str] = ()) -> Instruments:
    """A file with a known name changes only what it names. One with a new name takes over its `use`.

    Wellbeing instruments that are new in the same folder are all used.
    """
    files: dict[str, list[Path]] = {}
    by_id: dict[str, Instrument] = {}
    in_use: dict[Use, list[Instrument]] = {}
    with gathering() as problems:
        for path in files_in(folders, problems):
            files.setdefault(path.stem, []).append(path)
        scales = _scales(files.pop(_SCALES_FILE), problems)
        for id, paths in files.items():
            with problems.noted():
                by_id[id] = instrument = _instrument(paths, scales)
                if id in withdrawn:
                    continue
                use = instrument.use
                beside = [each for each in in_use.get(use, ()) if files[each.id][0].parent == paths[0].parent]
                if beside and use is not Use.WELLBEING:
                    raise SetupError(f"{paths[-1]}: use: {beside[0].id} is already the {use}; withdraw one of them")
                in_use[use] = [*beside, instrument]
    return Instruments(by_id, tuple(each for some in in_use.values() for each in some))


def _scales(paths: Sequence[Path], problems: Problems) -> dict[str, Scale | None]:
    """One that is wrong is None, so that its items are not blamed for it."""
    scales: dict[str, Scale | None] = {}
    for path in paths:
        with problems.noted():
            for id, fields in read_fields(path).items():
                scales[id] = None
                with problems.noted():
                    scales |= checked(dict[Id, _Scale], {id: fields}, path)  # type: ignore[arg-type]
    return scales


def _instrument(paths: Sequence[Path], scales: Mapping[str, Scale | None]) -> Instrument:
    path = paths[-1]
    items = []
    with gathering() as problems:
        with problems.noted():
            checked(Id, path.stem, path)
        entry = checked(_Instrument, reduce(merged, map(read_fields, paths)), path)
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
    about = (entry.validated, entry.source, _published(entry, items, path))
    return Instrument(path.stem, entry.use, entry.name, entry.intro, tuple(items), *about)


def _published(entry: _Instrument, items: Sequence[Item], path: Path) -> Published | None:
    if (given := entry.scoring) is None:
        return None
    if entry.use is not Use.WELLBEING:
        raise SetupError(f"{path}: scoring: only a wellbeing instrument has its own")
    # Left to a default, a wrong direction would open items for those who are well.
    if "reverse" not in entry.model_fields_set:
        raise SetupError(f"{path}: reverse: an instrument with scoring must say whether a higher score is worse")
    least, most = (sum(item.scale.values[end] for item in items) for end in (0, -1))
    if given.table and (given.method != "sum" or set(given.table) != set(range(least, most + 1))):
        raise SetupError(
            f"{path}: scoring.table: needs the method sum, and a score for each sum from {least} to {most}"
        )
    return Published(entry.reverse, given.method == "mean", **given.model_dump(exclude={"method"}))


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
