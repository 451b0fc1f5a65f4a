"""Answers each line `[store, target, method, args]` with new tools, which can remember nothing."""

import json
import os
import runpy
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import httpx  # type: ignore[import-not-found]
import psycopg  # type: ignore[import-not-found]

STORES = ("sql", "postgres", "http", "files", "pay")
TOOLS = {store: runpy.run_path(f"examples/recipes/{store}/after.py")["Tools"] for store in STORES}
StandIns = runpy.run_path("examples/recipes/pay/stand_ins.py")["StandIns"]
TLS = httpx.create_ssl_context()


def payer(folder: str, fault: str = "") -> Any:
    ours = StandIns(Path(folder))

    def send(invoice: str, cents: int, key: str) -> Any:
        receipt = ours.send(invoice, cents, key)
        if fault == "crash":
            os._exit(1)
        if fault:
            raise TimeoutError(fault)
        return receipt

    return TOOLS["pay"](ours.connect, ours.find_invoice, send)


def make(store: str, target: Any) -> Any:
    if store == "pay":
        return payer(**target)
    if store == "files":
        return TOOLS[store](Path(target))
    if store == "http":
        return TOOLS[store](httpx.Client(base_url=target, verify=TLS, follow_redirects=True))
    driver = sqlite3 if store == "sql" else psycopg
    return TOOLS[store](lambda: driver.connect(target))


def answer(line: str) -> None:
    number, store, target, method, args = json.loads(line)
    try:
        reply = getattr(make(store, target), method)(*args)
    except Exception as error:
        reply = {"error": repr(error)}
    os.write(1, f"{json.dumps([number, reply])}\n".encode())


def pause_and_replace(draft: Path, path: Path) -> None:
    gate = Path(os.environ["PAUSE_AT"])
    gate.touch()
    while gate.exists():
        time.sleep(0.005)
    os.replace(draft, path)


if "PAUSE_AT" in os.environ:
    Path.replace = pause_and_replace  # type: ignore[assignment, method-assign]
if user := os.environ.get("AS_USER"):
    os.setgroups([])
    os.setgid(int(user))
    os.setuid(int(user))
with ThreadPoolExecutor(4) as threads:
    for line in sys.stdin:
        threads.submit(answer, line)
