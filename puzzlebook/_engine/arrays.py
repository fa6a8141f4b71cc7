"""Machine integers, as flat arrays and as bit sets."""

from librt.vecs import extend, vec
from mypy_extensions import i64


def filled(length: i64, value: i64) -> vec[i64]:
    return vec[i64]([value] * length)


def fill(array: vec[i64], value: i64) -> None:
    for i in range(len(array)):
        array[i] = value


def copy_into(target: vec[i64], source: vec[i64]) -> None:
    for i in range(len(source)):
        target[i] = source[i]


def from_list(values: list[int]) -> vec[i64]:
    return vec[i64]([value for value in values])  # noqa: C416 - mypyc unboxes only this form


def to_list(array: vec[i64]) -> list[int]:
    return [int(value) for value in array]


def at_least(array: vec[i64], length: i64) -> vec[i64]:
    """Doubled until it is that long. The new part holds copies of the old."""
    while len(array) < length:
        array = extend(array, array)
    return array


def zeros(length: i64) -> vec[i64]:
    """At least `length` zeros, and a power of two. It is much quicker than `filled`."""
    return at_least(filled(8, 0), length)


def only(place: i64) -> i64:
    """The bit set with one member."""
    one: i64 = 1
    return one << place
