"""Records a Python solution's calls, tables and steps. Python reports them, so the source is unchanged."""

from __future__ import annotations

import ast
import inspect
import itertools
import json
import marshal
import os
import sys
from collections import deque
from collections.abc import Callable
from types import FrameType
from typing import Any

MAX_CALLS = int(os.environ["FROGJUMP_MAX_CALLS"])
MAX_LENGTH = int(os.environ["FROGJUMP_MAX_LENGTH"])
HELPERS_WITH_TABLES = int(os.environ["FROGJUMP_HELPERS_WITH_TABLES"])
CONTAINERS = (list, dict, set, frozenset, deque, bytearray)


def spell(value: Any, depth: int = 0) -> str:
    """A value in the form that the runner reads."""
    if isinstance(value, bool):
        return str(value).lower()
    # Python refuses to write out a far longer number.
    if isinstance(value, float) or (isinstance(value, int) and value.bit_length() < 10_000):
        return str(value)
    if isinstance(value, str):
        return json.dumps(value)
    if isinstance(value, tuple) and depth < 3:
        return "(" + ", ".join(spell(item, depth + 1) for item in value[:MAX_LENGTH]) + ")"
    if not isinstance(value, CONTAINERS) or depth > 1:
        return "null" if value is None else "?"
    if isinstance(value, dict):
        pairs = (f"{spell(key, 2)}: {spell(item, depth + 1)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, (set, frozenset)):
        return "{" + ", ".join(spell(item, depth + 1) for item in value) + "}"
    first = itertools.islice(value, MAX_LENGTH)
    return "[" + ", ".join(spell(item, depth + 1) for item in first) + "]"


def fingerprint(value: Any) -> object:
    """Something that changes whenever `spell(value)` does, and is much quicker to make."""
    if type(value) is list:
        value = [row[:MAX_LENGTH] if type(row) is list else row for row in value[:MAX_LENGTH]]
    elif isinstance(value, dict):
        value = dict(value)
    try:
        # From version 3 on, the bytes also depend on which objects are shared.
        return marshal.dumps(value, 2)
    except ValueError:
        return spell(value)


class Stepper:
    """Writes each line that runs, and the variables between one line and the next."""

    def __init__(self, write: Callable[[str], object]) -> None:
        self.write = write
        self.lines_left = int(os.environ["FROGJUMP_MAX_LINES"])
        self.bytes_left = int(os.environ["FROGJUMP_MAX_STEP_BYTES"])
        self.is_on = self.lines_left > 0
        self.last_seen: dict[str, object] = {}

    def begin(self, frame: FrameType) -> None:
        if self.is_on:
            self.line(frame.f_code.co_firstlineno, "")
            frame.f_trace = self.observe

    def observe(self, frame: FrameType, event: str, _: Any) -> Any:
        if self.is_on and event == "line":
            self.line(frame.f_lineno, self.look(frame))
        elif self.is_on and event == "return":
            self.write(self.look(frame))
        return self.observe

    def line(self, number: int, sights: str) -> None:
        self.is_on = self.lines_left > 0 and self.bytes_left > 0
        self.lines_left -= 1
        self.write(sights + (f"line {number}\n" if self.is_on else "enough\n"))
        if not self.is_on:
            sys.settrace(None)

    def look(self, frame: FrameType) -> str:
        code = frame.f_code
        visible = {name: frame.f_globals[name] for name in code.co_names if name in frame.f_globals}
        visible.update(frame.f_locals)
        fields = fields_of(visible.get("self"))
        visible.update({name: it for name, it in fields.items() if "__" not in name})
        lines = ["look " + " ".join(code.co_varnames + code.co_cellvars)]
        lines += [self.sight(name, it) for name, it in visible.items() if not callable(it)]
        return "\n".join(lines) + "\n"

    def sight(self, name: str, value: Any) -> str:
        mark = fingerprint(value)
        if self.last_seen.get(name) == mark:
            return f"see {name}"
        self.last_seen[name] = mark
        text = spell(value)
        self.bytes_left -= len(text)
        return f"see {name} {text}"


class Tracer:
    def __init__(
        self, path: str, tree: ast.Module, entry: str, write: Callable[[str], object]
    ) -> None:
        self.path = path
        self.entry = entry
        self.write = write
        self.lambda_names = {
            node.value.lineno: ast.unparse(node.targets[0]).rpartition(".")[2]
            for node in ast.walk(tree)
            if isinstance(node, ast.Assign)
            and isinstance(node.targets[0], (ast.Name, ast.Attribute))
            and is_or_wraps_lambda(node.value)
        }
        self.own_names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        self.open_frames: list[FrameType] = []
        self.stepper = Stepper(write)
        self.calls = 0
        self.helpers_left = 0

    def around(self, solve: Callable[..., object]) -> Callable[..., object]:
        def traced(*given: Any) -> object:
            self.open_frames.clear()
            self.calls, self.helpers_left = 0, HELPERS_WITH_TABLES
            sys.setprofile(self.observe)
            if self.stepper.is_on:
                # This turns tracing on. The stepper then picks the frames whose lines it is told.
                sys.settrace(lambda *_: None)
            try:
                return solve(*given)
            finally:
                sys.settrace(None)
                sys.setprofile(None)

        return traced

    def observe(self, frame: FrameType, event: str, result: Any) -> None:
        if event == "call" and (name := self.name_of(frame)):
            self.enter(frame, name)
        elif event == "return" and self.open_frames and self.open_frames[-1] is frame:
            self.leave(frame, result)

    def name_of(self, frame: FrameType) -> str | None:
        """The name of the file's own function, unless the frame is one that is not shown."""
        code = frame.f_code
        if code.co_filename != self.path or code.co_flags & inspect.CO_GENERATOR:
            return None
        name = code.co_name
        if name == "<lambda>":
            name = self.lambda_names.get(code.co_firstlineno, name)
        is_shown = name == self.entry or (self.open_frames and not name.startswith(("<", "__")))
        return name if is_shown else None

    def enter(self, frame: FrameType, name: str) -> None:
        self.calls += 1
        if self.calls > MAX_CALLS + 1:
            self.write("cut\nreturn\n")
            sys.setprofile(None)
            return
        self.open_frames.append(frame)
        code, values = frame.f_code, frame.f_locals
        given = (values.get(parameter) for parameter in code.co_varnames[: code.co_argcount])
        numbers = "".join(f" {spell(number)}" for it in given for number in whole_numbers(it))
        self.write(f"call {code.co_firstlineno} {name}{numbers}\n")
        self.stepper.begin(frame)

    def leave(self, frame: FrameType, result: Any) -> None:
        self.open_frames.pop()
        is_helper = len(self.open_frames) == 1 and self.helpers_left > 0
        if is_helper or not self.open_frames:
            self.helpers_left -= 1
            self.write_tables(frame)
        self.write(f"return {spell(result) if isinstance(result, int) else ''}\n")

    def write_tables(self, frame: FrameType) -> None:
        visible = {name: it for name, it in frame.f_globals.items() if name in self.own_names}
        visible.update(frame.f_locals)
        visible.update(fields_of(visible.get("self")))
        for name, value in visible.items():
            if isinstance(value, CONTAINERS) and "__" not in name:
                self.write(f"table {name} {spell(value)}\n")


def fields_of(owner: object) -> dict[str, Any]:
    """The attributes of `self` and of its class."""
    fields = {**vars(type(owner)), **vars(owner)} if hasattr(owner, "__dict__") else {}
    return {f"self.{name}": value for name, value in fields.items()}


def whole_numbers(argument: object) -> list[int]:
    """The number that an argument is, or the two in a pair such as `(stone, jump)`."""
    parts = argument if isinstance(argument, tuple) and len(argument) == 2 else [argument]
    return [part for part in parts if type(part) is int]


def is_or_wraps_lambda(value: ast.expr) -> bool:
    """True for `lambda …` and for `cache(lambda …)`."""
    wrapped = value.args if isinstance(value, ast.Call) and len(value.args) == 1 else []
    return any(isinstance(node, ast.Lambda) for node in [value, *wrapped])
