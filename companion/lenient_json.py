"""JSON as a person wrote it, checked against a type and tidied for msgspec to convert.

msgspec alone is exact about case and spaces, lets a repeated key win, and words its errors for programmers.
"""

import json
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from msgspec import inspect

from companion.errors import BadInput
from companion.text import did_you_mean, fold, is_printable, quoted

MAX_DEPTH = 32
MAX_WORD = 40
_LARGEST = 999_999


class Pairs(list[tuple[str, Any]]):
    """A JSON object as it was written, repeated keys included."""


def parse(text: str) -> Any:
    too_deep = BadInput(f"nested more than {MAX_DEPTH} levels deep")
    try:
        document = json.loads(text, object_pairs_hook=Pairs, parse_float=_whole_if_it_is)
    except json.JSONDecodeError as error:
        raise BadInput(f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}") from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise BadInput("a number has too many digits") from None
    level = [document] if isinstance(document, list) else []
    for _ in range(MAX_DEPTH):
        values = (item[1] if type(item) is tuple else item for items in level for item in items)
        level = [value for value in values if isinstance(value, list)]
    if level:
        raise too_deep
    return document


def mapping(value: Any, where: str) -> dict[str, Any]:
    """An object with its keys folded. `where` names it in a message."""
    if not isinstance(value, Pairs):
        raise wrong(where, "an object in { }", value)
    folded: dict[str, Any] = {}
    for key, item in value:
        if (word := fold(key)) in folded:
            raise BadInput(f"{quoted(word)} is given twice in {where}")
        folded[word] = item
    return folded


def sequence(value: Any, where: str) -> list[Any]:
    if type(value) is not list:
        raise wrong(where, "a list in [ ]", value)
    return value


def choice(value: Any, where: str, known: Collection[str]) -> str:
    if not isinstance(value, str):
        raise wrong(where, f"one of {', '.join(known)}", value)
    if (word := fold(value)) not in known:
        hint = did_you_mean(value, known) or f" (known: {', '.join(known)})"
        raise BadInput(f"unknown {where} {quoted(value)}{hint}")
    return word


def fields(
    given: Mapping[str, Any], struct: type, *, noun: str = "field", whole: bool = True
) -> dict[str, Any]:
    """The fields of a struct. Unless `whole`, those that it requires may be left out."""
    known = _fields_of(struct)
    tidied = {}
    for key, value in given.items():
        if key not in known:
            raise BadInput(f"unknown {noun} {quoted(key)}{did_you_mean(key, known)}")
        tidied[key] = _tidy(value, known[key].type, f'"{key}"')
    for key, field in known.items():
        if whole and field.required and key not in given:
            raise BadInput(f'the {noun} "{key}" is missing')
    return tidied


def wrong(where: str, wanted: str, value: Any) -> BadInput:
    if isinstance(value, list):
        found = "an object" if isinstance(value, Pairs) else "a list"
    else:
        found = quoted(value) if isinstance(value, str) else json.dumps(value)[:MAX_WORD]
    return BadInput(f"{where} must be {wanted}, not {found}")


def _whole_if_it_is(text: str) -> float:
    """Spreadsheets and data frames write 5 as 5.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


@cache
def _fields_of(struct: type) -> dict[str, inspect.Field]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return {field.encode_name: field for field in info.fields}


def _tidy(value: Any, wanted: inspect.Type, where: str) -> Any:
    match wanted:
        case inspect.IntType():
            least, most = wanted.ge, wanted.le
            if type(value) is not int or not (least or 0) <= value <= (most or _LARGEST):
                raise wrong(
                    where,
                    f"a whole number from {least} to {most}" if most else "a whole number from 1",
                    value,
                )
            return value
        case inspect.StructType():
            return fields(mapping(value, where), wanted.cls)
        case inspect.Metadata(extra={"verbatim": True}):
            if not isinstance(value, str):
                raise wrong(where, "text", value)
            return value
        case inspect.StrType():
            word = fold(value) if isinstance(value, str) else ""
            if not 0 < len(word) <= MAX_WORD or not all(map(is_printable, word)):
                raise wrong(where, f"text of 1 to {MAX_WORD} printable characters", value)
            return word
        case inspect.BoolType():
            if not isinstance(value, bool):
                raise wrong(where, "true or false", value)
            return value
        case inspect.LiteralType():
            return choice(value, where.strip('"'), [str(word) for word in wanted.values])
        case inspect.VarTupleType():
            if len(sequence(value, where)) > (wanted.max_length or _LARGEST):
                raise BadInput(f"{where} has more than {wanted.max_length or _LARGEST} items")
            return [_tidy(item, wanted.item_type, f"each of {where}") for item in value]
        case inspect.DictType():
            return _by_number(mapping(value, where), wanted, where)
        case inspect.UnionType():
            return None if value is None else _tidy(value, wanted.types[0], where)
    raise TypeError(f"no way to tidy {wanted}")


def _by_number(given: Mapping[str, Any], wanted: inspect.DictType, where: str) -> dict[str, Any]:
    tidied: dict[str, Any] = {}
    for key, value in given.items():
        number = int(key) if key.isdecimal() and len(key) < MAX_WORD else key
        if (plain := str(_tidy(number, wanted.key_type, f"each key of {where}"))) in tidied:
            raise BadInput(f'"{plain}" is given twice in {where}')
        tidied[plain] = _tidy(value, wanted.value_type, f'"{plain}" in {where}')
    return tidied
