"""The tools of an Observe · Decide · Act challenge, as plain functions.

Keep this file beside your agent, and import each tool by its name:

    from oda import look, take

    seen = look()
    take(bin="A", if_revision=seen["revision"])

A tool returns a dict, which has an "error" if the call failed. What you print is shown in the run.
It needs Python 3.9 or later, and only the standard library.
"""

from __future__ import annotations

import io
import json
import os
import sys
from _thread import allocate_lock
from functools import cache

# An agent starts once for each schedule, and importing typing would add a fifth to that.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    _Result = dict[str, Any]

    class _Tool(Protocol):
        """Takes its arguments by name, or in the order in which the challenge lists them."""

        def __call__(self, /, *values: object, **args: object) -> _Result: ...


_stdin = sys.stdin
# A call and its result stay together, even among threads.
_turn = allocate_lock()


def _send(**fields: object) -> None:
    """Signs a line, so that the checker can tell it from a print. It skips any redirection."""
    # The first line break ends any print that was left open.
    data = f"\n{json.dumps({'client': 'oda', **fields}, allow_nan=False)}\n".encode()
    while data:
        data = data[os.write(1, data) :]


def _greet() -> None:
    if not _stdin.isatty():
        _send()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Otherwise the last prints of an agent that stalls would be lost with it.
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")


def _receive() -> _Result:
    line = "" if _stdin.isatty() else _stdin.readline()
    if not line:
        sys.exit(f"No checker is listening. Run: observe-decide-act check CHALLENGE {sys.argv[0]}")
    message: _Result = json.loads(line)
    return message


@cache
def briefing() -> _Result:
    """The challenge's "task", this copy's "input", and the "tools", each with a JSON schema."""
    return _receive()


def _calling_line() -> int | None:
    frame = sys._getframe()
    while frame.f_globals.get("__name__") != "__main__":
        if frame.f_back is None:
            return None
        frame = frame.f_back
    return frame.f_lineno


def call(tool: str, /, **args: object) -> _Result:
    """Calls a tool by its name, and waits for the result."""
    with _turn:
        briefing()
        sys.stdout.flush()
        _send(tool=tool, args=args, line=_calling_line())
        return _receive()


def __getattr__(name: str) -> _Tool:
    if name == "__all__":
        names: Any = ["briefing", "call", *(tool["name"] for tool in briefing()["tools"])]
        return names  # type: ignore[no-any-return]
    if name.startswith("_"):
        raise AttributeError(name)
    tools = {tool["name"]: tool for tool in briefing()["tools"]}
    if name not in tools:
        raise ImportError(f"This challenge has no tool {name}. It has: {', '.join(tools)}.")
    parameters = list(tools[name]["inputSchema"]["properties"])

    def tool(*values: object, **args: object) -> _Result:
        if len(values) > len(parameters):
            raise TypeError(f"Too many arguments for {name}({', '.join(parameters)}).")
        return call(name, **dict(zip(parameters, values)), **args)

    tool.__name__ = name
    tool.__doc__ = tools[name]["description"]
    return tool


_greet()
