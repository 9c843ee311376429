"""Runs a Python solution. Arguments: the copy, the file, the callee, then as any driver."""

from __future__ import annotations

import builtins
import functools
import importlib
import os
import resource
import sys
from collections.abc import Callable
from io import TextIOWrapper
from types import ModuleType, TracebackType

# Later names hide earlier ones, so the real classes come after typing's aliases.
MODULES = """typing string re datetime collections heapq bisect copy math random
statistics itertools functools operator io sys json""".split()
STACK_BYTES = 256 << 20
RECURSION_LIMIT = 500_000

copy, file, callee, *channels = sys.argv[1:]
owner, _, method = callee.rpartition(".")


def new_scope() -> dict[str, object]:
    """The globals of a module that has LeetCode's imports, and takes itself for the file."""
    imported: dict[str, object] = {}
    for name in MODULES:
        exec(f"from {name} import *", imported)
    exec("import array, " + ", ".join(MODULES), imported)
    module = ModuleType("submitted" if callee else "__main__")
    scope = vars(module)
    scope.update({name: imported[name] for name in imported.keys() - vars(builtins).keys()})
    scope["__file__"] = file
    sys.modules[module.__name__] = module
    sys.argv, sys.path[0] = [file], os.path.dirname(file)
    return scope


def own_frames(trace: TracebackType | None) -> TracebackType | None:
    while trace and trace.tb_frame.f_code.co_filename != copy:
        trace = trace.tb_next
    return trace


def show_error(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    error.__traceback__ = own_frames(trace)
    sys.__excepthook__(kind, error, error.__traceback__)


def run_top_level(scope: dict[str, object]) -> None:
    sys.setrecursionlimit(RECURSION_LIMIT)
    with open(copy, "rb") as source:
        exec(compile(source.read(), copy, "exec", dont_inherit=True), scope)


def has_callee(scope: dict[str, object]) -> bool:
    try:
        found = eval(owner or method, scope)
        if not owner:
            return callable(found)
        # Only an instance has a method that __init__ sets.
        return hasattr(found, method) or callable(getattr(found(), method))
    except (Exception, SystemExit):
        return False


def load(scope: dict[str, object]) -> str:
    """Defines the callee. Returns what went wrong after that, if anything did."""
    try:
        run_top_level(scope)
    except SystemExit:
        pass  # The file's own tests may end with an exit.
    except Exception as error:
        trace = own_frames(error.__traceback__)
        if not has_callee(scope) or not trace:
            raise
        return f"line {trace.tb_lineno}: {type(error).__name__}: {error}"
    if not has_callee(scope):
        sys.exit(f"the file ends without defining {callee}")
    return ""


def answer(function: Callable[[list[int]], object], stones: list[int]) -> object:
    try:
        return function(stones)
    except TypeError as error:
        if own_frames(error.__traceback__) or "argument" not in str(error):
            raise
        sys.exit(f"driver.call: error: {error}")


def make_calls(scope: dict[str, object]) -> None:
    failure = load(scope)
    sys.setrecursionlimit(RECURSION_LIMIT)  # The file may have set a lower one.
    found = eval(owner or method, scope)
    with open(channels[0]) as calls_file:
        calls = calls_file.readlines()
    with open(channels[1], "w", buffering=1, encoding="utf-8", errors="backslashreplace") as returned:
        if not calls:
            print(failure, file=returned)
        for call in calls:
            function = getattr(found(), method) if owner else found
            value = answer(function, [int(stone) for stone in call.split()[1:]])
            print(str(bool(value)).lower() if isinstance(value, int) else repr(value), file=returned)


def run() -> None:
    scope = new_scope()
    if callee:
        make_calls(scope)
    else:
        run_top_level(scope)


def main() -> None:
    # A stream of our own would close descriptor 1 once the file replaced it.
    if isinstance(sys.stdout, TextIOWrapper):  # A sitecustomize may have wrapped it.
        sys.stdout.reconfigure(line_buffering=True, encoding="utf-8", errors="backslashreplace")
    sys.excepthook = show_error
    if (3, 12) <= sys.version_info < (3, 14):
        # These limit recursion through C code, such as the usual @cache, to a few thousand calls.
        sys.modules["_functools"] = ModuleType("_functools")
        importlib.reload(functools)

    stack_limit, _ = resource.getrlimit(resource.RLIMIT_STACK)
    if stack_limit >= STACK_BYTES:
        run()  # In the main thread, which alone may handle signals.
    else:  # As on macOS. A thread's stack is not bound by the limit.
        import threading
        from concurrent.futures import ThreadPoolExecutor

        threading.stack_size(STACK_BYTES)
        ThreadPoolExecutor().submit(run).result()


main()
