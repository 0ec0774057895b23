"""JSON or TOML as a person wrote it, checked against a type and tidied for msgspec to convert.

msgspec alone is exact about case and spaces, lets a repeated key win, and words its errors for programmers.
"""

import json
import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from msgspec import inspect

from companion.errors import BadInput
from companion.text import did_you_mean, fold, is_printable, quoted

MAX_DEPTH = 32
MAX_WORD = 40
_LARGEST = 999_999
# The TOML parser's time and memory grow with the square of a dotted key's depth.
_DEEP_KEY = r"[^#=\n.]*(?:\.[^#=\n.]*){16}"
_MAX_LINE = 1000


class Pairs(list[tuple[str, object]]):
    """An object or a table as it was written, repeated keys included."""


class _Quoted(str):
    """Text in TOML, which is typed by hand. It may be a number, or true or false, in needless quotes."""


def parse_json(text: str) -> object:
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


def parse_toml(text: str) -> Pairs:
    import tomllib

    # Text pasted from a web page or typed in Japanese brings spaces that TOML does not know.
    lines = [line.replace("\xa0", " ").replace("\u3000", " ") for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if len(line.strip()) > _MAX_LINE and not line.lstrip().startswith("#"):
            raise BadInput(f"line {number} is longer than {_MAX_LINE} characters")
        if re.match(_DEEP_KEY, line):
            raise BadInput(f"line {number} is nested too deeply")
    # TOML has only lower-case true and false; Python and spreadsheets have taught people otherwise.
    text = re.sub(r"(?im)=[ \t]*(true|false)\b", lambda found: found[0].lower(), "\n".join(lines))
    try:
        return Pairs(_from_toml(tomllib.loads(text + "\n", parse_float=_whole_if_it_is)))
    except RecursionError:
        raise BadInput("nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"not valid TOML: {error}"[:250]) from None


def mapping(value: object, where: str) -> dict[str, object]:
    """An object with its keys folded. `where` names it in a message."""
    if not isinstance(value, Pairs):
        raise wrong(where, "an object in { }", value)
    folded: dict[str, object] = {}
    for key, item in value:
        if (word := fold(key)) in folded:
            raise BadInput(f"{quoted(word)} is given twice in {where}")
        folded[word] = item
    return folded


def sequence(value: object, where: str) -> list[Any]:
    if type(value) is not list:
        raise wrong(where, "a list in [ ]", value)
    return value


def choice(value: object, where: str, known: Collection[str]) -> str:
    if not isinstance(value, str):
        raise wrong(where, f"one of {', '.join(known)}", value)
    if (word := fold(value)) not in known:
        hint = did_you_mean(value, known) or f" (known: {', '.join(known)})"
        raise BadInput(f"unknown {where} {quoted(value)}{hint}")
    return word


def fields(
    given: Mapping[str, object], struct: type, *, noun: str = "field", whole: bool = True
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


def tidy(value: object, annotation: object, where: str) -> Any:
    """One value of a type. Text is folded, or else tidied by the type's `Meta(extra={"clean": function})`.

    `Meta(extra={"read": function})` leaves the job to a function of the value and `where`.
    """
    return _tidy(value, inspect.type_info(annotation), where)


def wrong(where: str, wanted: str, value: object) -> BadInput:
    if isinstance(value, list):
        found = "an object" if isinstance(value, Pairs) else "a list"
    else:
        found = quoted(value) if isinstance(value, str) else json.dumps(value, default=str)[:MAX_WORD]
    return BadInput(f"{where} must be {wanted}, not {found}")


def _whole_if_it_is(text: str) -> float:
    """Spreadsheets and data frames write 5 as 5.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _from_toml(value: object) -> Any:
    if isinstance(value, dict):
        return Pairs((re.sub("[ -]", "_", fold(key)), _from_toml(item)) for key, item in value.items())
    if isinstance(value, list):
        return [_from_toml(item) for item in value]
    return _Quoted(value) if isinstance(value, str) else value


def _unquoted(value: object) -> object:
    if not isinstance(value, _Quoted):
        return value
    word = fold(value)
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else {"true": True, "false": False}.get(word, value)


@cache
def _fields_of(struct: type) -> dict[str, inspect.Field]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return {field.encode_name: field for field in info.fields}


def _tidy(value: object, wanted: inspect.Type, where: str) -> Any:
    match wanted:
        case inspect.IntType():
            return _whole(_unquoted(value), wanted.ge or 0, wanted.le, where)
        case inspect.StructType():
            return fields(mapping(value, where), wanted.cls)
        case inspect.StrType():
            word = fold(value) if isinstance(value, str) else ""
            if not 0 < len(word) <= MAX_WORD or not all(map(is_printable, word)):
                raise wrong(where, f"text of 1 to {MAX_WORD} printable characters", value)
            return word
        case inspect.BoolType():
            if not isinstance(value := _unquoted(value), bool):
                raise wrong(where, "true or false", value)
            return value
        case inspect.LiteralType():
            return _one_of(_unquoted(value), wanted.values, where)
        case inspect.VarTupleType():
            if len(items := sequence(value, where)) > (wanted.max_length or _LARGEST):
                raise BadInput(f"{where} has more than {wanted.max_length or _LARGEST} items")
            return [_tidy(item, wanted.item_type, f"each of {where}") for item in items]
        case inspect.DictType():
            return _by_number(mapping(value, where), wanted, where)
        case inspect.UnionType():
            return None if value is None else _tidy(value, wanted.types[0], where)
        case inspect.Metadata(extra={"read": read}):
            return read(value, where)
        case inspect.Metadata(extra={"clean": clean}):
            if not isinstance(value, str):
                raise wrong(where, "text", value)
            return clean(value)
    raise TypeError(f"no way to tidy {wanted}")


def _whole(value: object, least: int, most: int | None, where: str) -> int:
    if type(value) is not int or not least <= value <= (_LARGEST if most is None else most):
        raise wrong(where, f"a whole number from {least}{'' if most is None else f' to {most}'}", value)
    return value


def _one_of(value: object, known: Collection[object], where: str) -> object:
    words = sorted((str(word) for word in known), key=lambda word: word.zfill(MAX_WORD))
    if all(isinstance(word, str) for word in known):
        return choice(value, where.strip('"'), list(map(str, known)))
    plain = fold(value) if isinstance(value, str) else value
    if type(plain) not in (int, str) or plain not in known:
        raise wrong(where, f"{', '.join(words[:-1])} or {words[-1]}", value)
    return plain


def _by_number(given: Mapping[str, object], wanted: inspect.DictType, where: str) -> dict[str, object]:
    tidied: dict[str, object] = {}
    for key, value in given.items():
        number = int(key) if key.isdecimal() and len(key) < MAX_WORD else key
        if (plain := str(_tidy(number, wanted.key_type, f"each key of {where}"))) in tidied:
            raise BadInput(f'"{plain}" is given twice in {where}')
        tidied[plain] = _tidy(value, wanted.value_type, f'"{plain}" in {where}')
    return tidied
