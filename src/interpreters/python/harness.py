"""Runs agent.py inside the interpreter. It guards nothing, since the agent can change all of it."""

from __future__ import annotations

import ast
import atexit
import errno
import json
import os
import signal
import sys
import time
import traceback
import types
from contextlib import suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FILE = "agent.py"
CHECKER = 3
code: types.CodeType


def report(kind: str, **fields: object) -> None:
    os.write(CHECKER, json.dumps({"kind": kind, **fields}).encode() + b"\n")


def sleep(seconds: float, /) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    report("sleep", seconds=float(seconds))


def stalled(_: int, frame: types.FrameType | None) -> None:
    lines = (line for at, line in traceback.walk_stack(frame) if at.f_code.co_filename == FILE)
    report("stalled", line=next(lines, None))


def wants_a_real_process(error: BaseException | None) -> bool:
    if error is None:
        return False
    refused = isinstance(error, OSError) and error.errno in (
        errno.EPERM,
        errno.ENOSYS,
        errno.ENOTSUP,
        -4,
    )
    return (
        refused
        or isinstance(error, ModuleNotFoundError)
        or (isinstance(error, RuntimeError) and "start new thread" in str(error))
        or wants_a_real_process(error.__context__)
    )


def fail(error: BaseException) -> None:
    failure = traceback.TracebackException.from_exception(error, limit=-50)
    failure.stack[:] = [frame for frame in failure.stack if frame.filename == FILE]
    line = failure.stack[-1].lineno if failure.stack else None
    # Unlike str(error), this holds Python's “Did you mean”.
    message = "".join(failure.format_exception_only()).split("\n")[0].partition(": ")[2][:500]
    reason = f"The agent raised {type(error).__name__}"
    reason += (f" on line {line}" if line else "") + (f": {message}" if message else "")
    kind = "lacks" if wants_a_real_process(error) else "error"
    report(kind, reason=reason, line=line, stderr="".join(failure.format()).rstrip()[-4000:])


def simulate_event_loop() -> None:
    import asyncio

    class Loop(asyncio.BaseEventLoop):
        """With no sockets or threads, there is only the clock to wait for."""

        _selector = property(lambda self: self)

        def select(self, timeout: float | None) -> None:
            if timeout is None:
                report("never wakes")
            elif timeout:
                sleep(timeout)

        def _process_events(self, _: None) -> None: ...

        def _write_to_self(self) -> None: ...

        def run_in_executor(self, _: object, func: Any, *args: Any) -> Any:  # type: ignore[override]
            async def call() -> Any:
                return func(*args)

            return self.create_task(call())

    vars(asyncio.events)["_get_event_loop_policy"]()._loop_factory = Loop
    asyncio.set_event_loop(Loop())


def prepare() -> None:
    """Compiles the agent and loads its imports, which take far longer than a life does."""
    global code
    with open(FILE, encoding="utf-8", errors="replace") as file:
        source, tree = file.read(), None
    try:
        tree = ast.parse(source, FILE)
        code = compile(tree, FILE, "exec", dont_inherit=True)
    except SyntaxError as error:
        line, column = error.lineno or 1, max(error.offset or 1, 1)
        if tree:
            # The parser counts characters, but the compiler bytes.
            before = source.split("\n")[line - 1].encode()[: column - 1]
            column = len(before.decode(errors="ignore")) + 1
        return report("syntax", problem=error.msg, line=line, column=column)
    except Exception as error:
        return fail(error)
    for node in ast.walk(tree):
        with suppress(Exception):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    __import__(alias.name)
            elif isinstance(node, ast.ImportFrom) and node.module:
                # The client's names come from the briefing, which is not here yet.
                names = [] if node.module == "oda" else [alias.name for alias in node.names]
                __import__(node.module, fromlist=names)
    if "asyncio" in sys.modules:
        simulate_event_loop()


def live() -> None:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    # What a new process would have of its own.
    pid = 2 + int.from_bytes(os.urandom(2))
    os.getpid = lambda: pid
    # Python salts a string's hash anew in each process, so a key made of one is lost in a restart.
    vars(main)["hash"] = lambda value: hash((pid, value) if type(value) in (str, bytes) else value)
    if "random" in sys.modules:
        sys.modules["random"].seed(int.from_bytes(os.urandom(16)))
    if "oda" in sys.modules:
        sys.modules["oda"]._greet()
    try:
        exec(code, vars(main))
    except SystemExit as error:
        if error.code not in (None, 0):
            return fail(error)
    except BaseException as error:
        return fail(error)
    atexit._run_exitfuncs()
    with suppress(Exception):
        sys.stdout.flush()
    report("exit")


sys.argv = [FILE]
vars(time)["sleep"] = sleep
signal.signal(signal.SIGXCPU, stalled)
