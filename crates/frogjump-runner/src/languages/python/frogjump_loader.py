"""Loads a Python solution as LeetCode would, and calls it. It serves CPython and the browser alike."""

# ruff: noqa: S102, BLE001 - running the solution is the job, and whatever it raises is the verdict
from __future__ import annotations
import __future__

import ast
import builtins
import contextlib
import functools
import importlib
import os
import sys
import time
import traceback
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

MAX_DEPTH = 50_000
# LeetCode imports these, both as modules and with `*`. Where names clash, the later one wins.
PRELOADED = [
    *("string", "re", "datetime", "array", "copy", "math", "random", "statistics", "heapq"),
    *("bisect", "itertools", "functools", "operator", "io", "sys", "json", "typing", "collections"),
]
# What LeetCode has installed, and the names from each that need no import there.
LIBRARIES = {"sortedcontainers": ["SortedList", "SortedDict", "SortedSet"], "numpy": []}
PYTHON_2_ONLY = "iteritems iterkeys itervalues has_key raw_input unicode long cmp basestring"

# These allow only shallow recursion through C code, and have no setting for it.
HAS_SHALLOW_C_STACK = sys.version_info[:2] in ((3, 12), (3, 13)) or sys.platform == "emscripten"


class Task(NamedTuple):
    source: str
    copy: str  # The path that messages name.
    original: str  # The user's own file.
    entry: str  # The dotted name of the function.
    takes: str  # As in `list` or `list_and_number`.
    write_trace: Callable[[str], object] | None


class Stop(Exception):
    """The solution cannot go on. The message is for the user."""


class CallableModule(types.ModuleType):
    """Solutions write both `bisect.bisect_left(...)` and `bisect(...)`, and likewise for `array`."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return getattr(self, self.__name__)(*args, **kwargs)


def python_any(items: Iterable[object]) -> bool:
    for item in items:
        if item:
            return True
    return False


def python_all(items: Iterable[object]) -> bool:
    for item in items:
        if not item:
            return False
    return True


def python_map(function: Callable[..., object], *lists: Iterable[object]) -> Iterator[object]:
    for first, *others in zip(*lists):
        # A call with `*` goes through C code.
        yield function(first, *others) if others else function(first)


def listing_first(builtin: Callable[..., object]) -> Callable[..., object]:
    """A builtin such as `sum`, for which Python and not C runs a generator."""

    def call(*args: Any, **kwargs: Any) -> object:
        if args and isinstance(args[0], types.GeneratorType):
            # `list` is C code, so a comprehension drains the generator.
            args = ([item for item in args[0]], *args[1:])
        return builtin(*args, **kwargs)

    return call


def builtins_for_deep_recursion(tree: ast.Module) -> dict[str, Any]:
    """Python versions of the builtins through which the file may recurse."""
    names: dict[str, Any] = {"any": python_any, "all": python_all}
    for node in ast.walk(tree):
        if not isinstance(node, ast.Call) or not node.args:
            continue
        name, items = ast.unparse(node.func), node.args[0]
        is_map = isinstance(items, ast.Call) and ast.unparse(items.func) == "map"
        if is_map and name in ("any", "all", "sum", "min", "max"):
            names["map"] = python_map
        if (is_map or isinstance(items, ast.GeneratorExp)) and name in ("sum", "min", "max"):
            names[name] = listing_first(getattr(builtins, name))
    return names


def preloaded_names(used: set[str]) -> dict[str, Any]:
    """Those of LeetCode's ready-made names that the file may need."""
    names: dict[str, Any] = {}
    sys.maxint = sys.maxsize  # type: ignore[attr-defined]
    for name in PRELOADED:
        exec(f"from {name} import *", names)
    for name in PRELOADED:
        module = importlib.import_module(name)
        if callable(vars(module).get(name)):
            module.__class__ = CallableModule
        names[name] = module
    for library, offered in LIBRARIES.items():
        if used.intersection(offered):
            with contextlib.suppress(ImportError):
                exec(f"from {library} import *", names)
    names = {name: value for name, value in names.items() if not hasattr(builtins, name)}
    return {**names, "xrange": range}


def new_module(tree: ast.Module, original: str) -> dict[str, Any]:
    """The solution's module, in which both kinds of import find the files beside the original."""
    folder = os.path.dirname(original)
    if folder not in sys.path:
        sys.path.append(folder)
    sys.modules["beside"] = package = types.ModuleType("beside")
    package.__path__ = [folder]
    sys.modules["beside.solution"] = module = types.ModuleType("beside.solution")
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    vars(module).update(preloaded_names(used), __file__=original, __package__="beside")
    if HAS_SHALLOW_C_STACK:
        vars(module).update(builtins_for_deep_recursion(tree))
    return vars(module)


def load(tree: ast.Module, copy: str, names: dict[str, Any]) -> dict[str, BaseException]:
    """Runs each top-level statement, and goes on past any that fails, such as one that reads input.

    Returns each name that a failed statement should have defined, with the reason.
    """
    flags = compile(tree, copy, "exec", dont_inherit=True).co_flags
    flags &= __future__.annotations.compiler_flag
    undefined: dict[str, BaseException] = {}
    for statement in tree.body:
        try:
            exec(compile(ast.Module([statement], []), copy, "exec", flags, True), names)
        except MemoryError:
            raise
        except BaseException as error:
            reason = undefined.get(missing_name(error), error)
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    undefined.setdefault(node.id, reason)
                elif isinstance(node, ast.alias):
                    undefined.setdefault(node.asname or node.name.split(".")[0], reason)
                elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                    undefined.setdefault(node.name, reason)
    sys.setrecursionlimit(max(MAX_DEPTH, sys.getrecursionlimit()))
    return undefined


def missing_name(error: BaseException) -> str:
    """The name, attribute or module that the error says does not exist."""
    if isinstance(error, ModuleNotFoundError):
        return error.name or ""
    is_about_a_name = isinstance(error, (NameError, AttributeError))
    quoted = str(error).split("'")[1::2]
    return quoted[-1] if is_about_a_name and quoted else ""


def arguments_for(takes: str, numbers: list[int]) -> list[Any]:
    """The arguments that an input's numbers stand for."""
    if takes == "list_and_number":
        return [numbers[:-1], numbers[-1]]
    if takes == "length_and_list":
        return [len(numbers), numbers]
    return [numbers] if takes == "list" else numbers


def find_entry(entry: str, names: dict[str, Any]) -> Callable[..., object]:
    owner_name, _, name = entry.rpartition(".")
    if owner_name:
        owner = eval(owner_name, names)
        return lambda *given: getattr(owner(), name)(*given)
    function: Callable[..., object] = eval(name, names)
    code = getattr(function, "__code__", None)
    is_method_without_class = code is not None and code.co_varnames[:1] == ("self",)
    return functools.partial(function, None) if is_method_without_class else function


def traced(solve: Callable[..., object], tree: ast.Module, task: Task) -> Callable[..., object]:
    if task.write_trace is None:
        return solve
    from frogjump_tracer import Tracer

    return Tracer(task.copy, tree, task.entry.rpartition(".")[2], task.write_trace).around(solve)


def bad_index(frame: types.FrameType, line: int, tree: ast.Module) -> str:
    """Python does not say which index was out of range, so try those on the line again."""
    visible = {**frame.f_globals, **frame.f_locals}
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript) and node.lineno == line:
            if any(isinstance(part, (ast.Call, ast.NamedExpr)) for part in ast.walk(node)):
                continue
            with contextlib.suppress(Exception):
                row, index = (eval(ast.unparse(part), visible) for part in (node.value, node.slice))
                if isinstance(row, (list, tuple)) and not -len(row) <= index < len(row):
                    return f"In {ast.unparse(node)}, index {index} is out of bounds for length {len(row)}."
    return ""


def lacking_library(error: BaseException) -> str | None:
    """The library of LeetCode's whose absence is the reason for the error, if there is one."""
    missing = missing_name(error).split(".")[0]
    for library, offered in LIBRARIES.items():
        was_imported = isinstance(error, ModuleNotFoundError) and missing == library
        if was_imported or (isinstance(error, NameError) and missing in offered):
            return library
    return None


def complaint(error: BaseException, tree: ast.Module, copy: str) -> Stop:
    if isinstance(error, SystemExit):
        return Stop("It called exit without answering.")
    missing = missing_name(error).split(".")[0]
    frames = traceback.extract_tb(error.__traceback__, limit=-8)
    own = traceback.format_list([frame for frame in frames if frame.filename == copy][-4:])
    lines = own + traceback.format_exception_only(type(error), error)
    if isinstance(error, IndexError):
        lines.append(bad_index(*list(traceback.walk_tb(error.__traceback__))[-1], tree))
    is_old_module = isinstance(error, ModuleNotFoundError) and missing == "Queue"
    if is_old_module or missing in PYTHON_2_ONLY.split():
        lines.append(f"Python 2 had `{missing}`, but the judge runs Python 3.")
    elif "Missing parentheses in call to" in str(error):
        lines.append("That is Python 2, and the judge runs Python 3.")
    return Stop("".join(lines))


def spell(value: Any) -> str:
    """The value on one line. NumPy's numbers and arrays become plain ones first."""
    value = value.tolist() if hasattr(value, "tolist") else value
    is_huge = isinstance(value, int) and value.bit_length() > 1000
    return "1e308" if is_huge else " ".join(repr(value).split())


def answers(task: Task, inputs: Iterable[str]) -> Iterator[str]:
    """The lines that the runner's `harness.rs` describes. Raises `Stop` if the solution fails."""
    tree = ast.Module([], [])
    undefined: dict[str, BaseException] = {}
    sys.setrecursionlimit(MAX_DEPTH)
    try:
        tree = ast.parse(task.source, task.copy)
        names = new_module(tree, task.original)
        undefined = load(tree, task.copy, names)
        solve = traced(find_entry(task.entry, names), tree, task)
        yield "ready"
        for line in inputs:
            numbers = [int(word) for word in line.split()]
            # A recursion may go one call deep for each number, and a cache counts that twice.
            sys.setrecursionlimit(max(sys.getrecursionlimit(), len(numbers) * 5 // 2))
            began = time.process_time_ns()
            answer = solve(*arguments_for(task.takes, numbers))
            yield f"{(time.process_time_ns() - began) // 1000} {spell(answer)}"
    except GeneratorExit:
        return
    except BaseException as error:
        is_undefined = isinstance(error, NameError)
        reason = undefined.get(missing_name(error), error) if is_undefined else error
        library = lacking_library(reason)
        if library is None:
            raise complaint(reason, tree, task.copy) from None
        python = "python" if sys.platform == "emscripten" else os.path.basename(sys.executable)
        yield f"lacks {library} {python} -m pip install {library}"


if HAS_SHALLOW_C_STACK:
    # Without its C half, `functools` falls back on a `cache` that is written in Python.
    sys.modules["_functools"] = types.ModuleType("_functools")
    importlib.reload(functools)
