"""Pickles by value, so that a game or a bot from a notebook cell can go to another process.

cloudpickle rebuilds a class empty and then fills it, which leaves a msgspec struct without its
fields. So structs are rebuilt here.
"""

import pickle
from io import BytesIO
from secrets import token_hex
from types import MemberDescriptorType
from typing import Any
from weakref import WeakValueDictionary

import cloudpickle
import msgspec
from msgspec import Meta, Struct

_MADE_BY_PYTHON = ("__slots__", "__annotations__", "__annotate_func__", "__annotations_cache__")
_NEEDED_AT_ONCE: tuple[str, ...] = ("__module__", "__post_init__")

_known: WeakValueDictionary[str, type] = WeakValueDictionary()
"""The structs that have left or reached this process, so that each stays one class."""
_sent: WeakValueDictionary[str, type] = WeakValueDictionary()


def dumps(value: object) -> bytes:
    """A pickle for `pickle.loads`."""
    file = BytesIO()
    _Pickler(file).dump(value)
    return file.getvalue()


def reduce_instance(kind: type) -> tuple[Any, ...]:
    """A `__reduce__` value that any pickler can write, for a class that takes no arguments."""
    return _instance, (_token(kind, _sent), dumps(kind))


def _instance(token: str, pickled: bytes) -> Any:
    # Loading a class in the process that defined it would replace its methods with copies.
    return (_sent.get(token) or pickle.loads(pickled))()


def _token(kind: type, tokens: WeakValueDictionary[str, type]) -> str:
    token = next((token for token, known in tokens.items() if known is kind), token_hex(16))
    tokens[token] = kind
    return token


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Meta):
            return _meta, (_attributes(value),)
        usual = super().reducer_override(value)
        if usual is not NotImplemented and isinstance(value, type) and issubclass(value, Struct):
            return _reduce_struct(value)
        return usual


def _attributes(value: object) -> dict[str, Any]:
    return {name: getattr(value, name) for name in dir(value) if not name.startswith("_")}


def _meta(constraints: dict[str, Any]) -> Meta:
    return Meta(**constraints)


def _reduce_struct(struct: type[Struct]) -> tuple[Any, ...]:
    fields = [f for f in msgspec.structs.fields(struct) if f.name in struct.__annotations__]
    members = {
        name: value
        for name, value in vars(struct).items()
        if not isinstance(value, MemberDescriptorType) and name not in _MADE_BY_PYTHON
    }
    # Methods may refer to the class, so they are added after it exists.
    body = {name: members.pop(name) for name in _NEEDED_AT_ONCE if name in members}
    body["__annotations__"] = {field.name: field.type for field in fields}
    defaults = {
        field.name: {
            key: getattr(field, key)
            for key in ("default", "default_factory")
            if getattr(field, key) is not msgspec.NODEFAULT
        }
        for field in fields
    }
    config = _attributes(struct.__struct_config__)
    config["kw_only"] = any(field.name not in struct.__match_args__ for field in fields)
    made_from = (type(struct), struct.__name__, struct.__bases__, body, defaults, config)
    return _struct, (_token(struct, _known), *made_from), members, None, None, _add_members


def _struct(
    token: str,
    metaclass: type,
    name: str,
    bases: tuple[type, ...],
    body: dict[str, Any],
    defaults: dict[str, Any],
    config: dict[str, Any],
) -> type:
    fields = {field: msgspec.field(**default) for field, default in defaults.items()}
    return _known.setdefault(token, metaclass(name, bases, body | fields, **config))


def _add_members(struct: type, members: dict[str, Any]) -> None:
    for name, value in members.items():
        setattr(struct, name, value)
