"""Spells keyword arguments as a command line would. Only Java knows what they mean."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from numbers import Number
from typing import Any

Options = dict[str, list[str]]


def spell(keywords: Mapping[str, object]) -> Options:
    """None leaves an option out."""
    return {
        name.replace("_", "-"): _words(name, value)
        for name, value in keywords.items()
        if value is not None
    }


def _words(name: str, value: Any) -> list[str]:
    if hasattr(value, "tolist") and not isinstance(value, Number):
        value = value.tolist()
    if isinstance(value, range) and value.step == 1 and value:
        return [f"{value[0]}..{value[-1]}"]
    if not isinstance(value, (list, tuple, set, frozenset, range)):
        return [_word(name, value)]
    items = [_words(name, item) for item in value]
    if any(len(item) != 1 for item in items):
        return [";".join(",".join(item) for item in items)]
    words = [item[0] for item in items]
    if not words:
        raise ValueError(f"{name} is empty")
    # Among symbols, a comma would be one more symbol.
    are_symbols = all(len(word) == 1 for word in words) and not "".join(words).isalnum()
    return ["".join(words)] if are_symbols else words


def _word(name: str, value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Number):
        text = str(value)
        return format(Decimal(text), "f") if "e" in text else text
    if isinstance(value, str):
        return value
    raise TypeError(f"{name} is text, a number, a truth value or a list of them, not {value!r}")
