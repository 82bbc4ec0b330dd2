"""Runs the variants of a bundle, which the runner's `bundle.rs` describes."""

# ruff: noqa: BLE001 - whatever a variant raises only rules that variant out
from __future__ import annotations

import ast
from collections.abc import Callable

from frogjump_loader import arguments_for, find_entry, load, new_module


class OutOfSteps(BaseException):
    """A solution's own `except Exception` does not catch this."""


class Variants:
    def __init__(self, sources: list[str], original: str, entry: str, takes: str) -> None:
        self.sources = sources
        self.entry = entry
        self.takes = takes
        self.names = {**new_module(ast.parse(sources[0]), original), "frogjump_step": self.step}
        self.steps = 0
        self.loaded: dict[int, Callable[..., object]] = {}

    def step(self) -> bool:
        self.steps -= 1
        if self.steps < 0:
            raise OutOfSteps
        return True

    def __call__(self, numbers: list[int]) -> object:
        variant, self.steps, *given = numbers
        try:
            if variant not in self.loaded:
                names = dict(self.names)
                load(ast.parse(self.sources[variant]), "variant", names)
                # Only the latest is kept, since each may hold a large table.
                self.loaded = {variant: find_entry(self.entry, names)}
            return self.loaded[variant](*arguments_for(self.takes, given))
        except OutOfSteps:
            return "OutOfSteps"
        except BaseException:
            return None
