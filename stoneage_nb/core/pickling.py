"""Lets the standard pickle carry what a user wrote in a notebook cell, or as a lambda."""

import pickle
from contextvars import ContextVar
from typing import Any, SupportsIndex

_in_cloudpickle = ContextVar("in_cloudpickle", default=False)


class PickledByValue:
    """A base for objects that may hold a user's bot or rules.

    The standard pickle stores a function's name, which a spawned process cannot look up if it is
    from a notebook. So these objects hand themselves to cloudpickle, which stores the code.
    """

    __slots__ = ()

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        if _in_cloudpickle.get():
            return super().__reduce_ex__(protocol)
        from stoneage_nb.core.by_value import dumps  # Loads cloudpickle.

        token = _in_cloudpickle.set(True)
        try:
            return pickle.loads, (dumps(self),)
        except (pickle.PicklingError, TypeError):
            # A function that uses an open file, say, may still pickle by its name.
            return super().__reduce_ex__(protocol)
        finally:
            _in_cloudpickle.reset(token)
