"""Flat arrays of machine integers."""

from librt.vecs import vec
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
