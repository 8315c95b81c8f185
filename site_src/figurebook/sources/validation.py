"""Checks settings against their records with msgspec, and words its complaints for a user."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

S = TypeVar("S", bound=msgspec.Struct)
Keys = tuple[str, ...]

_PLAIN_WORDS = {
    "str": "text",
    "float": "a number",
    "int": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "a table of keys",
    "null": "nothing",
}
_TYPE_NAME = re.compile(rf"`({'|'.join(_PLAIN_WORDS)})(?: \| null)?`")  # "`str | null`"


class Fault(msgspec.Struct, frozen=True):
    keys: Keys  # the way to the key at fault: ("figures", "sales", "kind")
    message: str
    unknown: bool = False

    @property
    def is_about_hiding(self) -> bool:
        """Whether the key is `hidden`, or looks like a try at it."""
        is_setting = self.unknown or len(self.keys) == 1  # and no series under `colours`
        return is_setting and is_like_hidden(self.keys[-1])


def is_like_hidden(key: str) -> bool:
    return bool(get_close_matches(key.lower(), ["hidden"], cutoff=0.75))


def lower_hidden_key(figure: dict[str, Any]) -> dict[str, Any]:
    """One figure's settings, in which `hidden` may be written in any letter case."""
    return {"hidden" if key.lower() == "hidden" else key: value for key, value in figure.items()}


def validated(data: Mapping[str, Any], record: type[S], *, strict: bool) -> tuple[S, list[Fault]]:
    """The record made of all that is valid, and a fault for each key that is not."""
    faults: list[Fault] = []
    kept = _valid_part(dict(data), record, (), strict, faults)
    return msgspec.convert(kept, record, strict=strict), faults


def line_of(keys: Keys, text: str) -> int | None:
    """The line of TOML or YAML that sets a key, found by following the keys down the text."""
    start = 0
    for key in keys:
        written = re.compile(rf"(?:^|[\[.{{,])[ \t\"'-]*({re.escape(key)})[\"' \t]*[=:.\]]", re.M)
        if not (found := written.search(text, start)):
            break
        start = found.end(1)
    return text.count("\n", 0, start) + 1 if start else None


def _valid_part(value: Any, wanted: Any, keys: Keys, strict: bool, faults: list[Fault]) -> Any:
    """msgspec stops at its first complaint, so it is asked about each key by itself."""
    shape = _shape(wanted)
    if isinstance(value, dict) and isinstance(shape, inspect.StructType | inspect.DictType):
        kept = {}
        for key, member in value.items():
            if member_type := _member_type(wanted, shape, (*keys, key), faults):
                kept[key] = _valid_part(member, member_type, (*keys, key), strict, faults)
        value = {key: member for key, member in kept.items() if member is not msgspec.UNSET}
    try:
        msgspec.convert(value, wanted, strict=strict)
    except msgspec.ValidationError as error:
        faults.append(Fault(keys, f"`{'.'.join(keys)}`: {_complaint(error, value, shape)}"))
        return msgspec.UNSET
    return value


@cache
def _shape(wanted: Any) -> inspect.Type:
    """What a type is, leaving aside that it may be optional."""
    shape = inspect.type_info(wanted)
    return shape.types[0] if isinstance(shape, inspect.UnionType) else shape


def _member_type(wanted: Any, shape: inspect.Type, keys: Keys, faults: list[Fault]) -> Any:
    if not isinstance(shape, inspect.StructType):
        return wanted.__args__[1]
    types = _field_types(shape.cls)
    if keys[-1] not in types:
        nearest = get_close_matches(keys[-1].lower(), types, n=1, cutoff=0)[0]
        message = f"unknown key `{'.'.join(keys)}`; the nearest valid key is `{nearest}`"
        faults.append(Fault(keys, message, unknown=True))
    return types.get(keys[-1])


@cache
def _field_types(record: type[msgspec.Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(record)}


def _complaint(error: msgspec.ValidationError, value: Any, shape: inspect.Type) -> str:
    if isinstance(shape, inspect.LiteralType):
        given = repr(value) if isinstance(value, str) else "this"  # aliases can make a list vast
        return f"{given} is not one of {', '.join(map(str, shape.values))}"
    if isinstance(shape, inspect.VarTupleType) and isinstance(shape.item_type, inspect.StructType):
        names = " and ".join(f"`{field.name}`" for field in shape.item_type.fields)
        return f"expected a list whose entries each have just the keys {names}, as text"
    if isinstance(shape, inspect.StructType):
        return f"expected keys below it: {', '.join(field.name for field in shape.fields)}"
    complaint = str(error).partition(" - at ")[0].lower()
    return _TYPE_NAME.sub(lambda name: _PLAIN_WORDS[name[1]], complaint)
