# pip install "psycopg[binary]"
from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from hashlib import sha256
from typing import Any

from psycopg import Connection
from psycopg.errors import SerializationFailure

# Each statement checks and writes in one step. If its check fails, it changes no row.
CREATE = """INSERT INTO documents (name, body) VALUES (%(name)s, %(text)s)
    ON CONFLICT (name) DO NOTHING"""
UPDATE = """UPDATE documents SET body = %(text)s
    WHERE name = %(name)s AND body COLLATE "C" = %(old)s"""
STALE = (
    "The document is not at that version. Read it again, and redo your edit on what it holds now. "
    "Look first for any write that you already sent: it may have been saved."
)


def version_of(name: str, text: str | None) -> str:
    return sha256((name if text is None else f"{name}\0{text}").encode()).hexdigest()[:16]


class Tools:
    """tools = Tools(lambda: psycopg.connect(URL)), or Tools(pool.connection)"""

    def __init__(self, connect: Callable[[], AbstractContextManager[Connection]]) -> None:
        self.connect = connect  # Its block commits when it ends.

    def read(self, name: str) -> dict[str, Any]:
        """Read a document's text and version. The text is null if it does not exist."""
        with self.connect() as db:
            row = db.execute("SELECT body FROM documents WHERE name = %s", [name]).fetchone()
        text = row[0] if row else None
        return {"text": text, "version": version_of(name, text)}

    def write(self, name: str, text: str, version: str) -> dict[str, Any]:
        """Replace a document's whole text. Pass the version that you read it at."""
        old = self.read(name)["text"]
        if version_of(name, old) != version:
            return {"saved": False, "reason": STALE}
        args = {"name": name, "text": text, "old": old}
        try:
            with self.connect() as db:
                changed = db.execute(CREATE if old is None else UPDATE, args).rowcount
        except SerializationFailure:  # how the check fails under REPEATABLE READ and above
            changed = 0
        if not changed:
            return {"saved": False, "reason": STALE}
        return {"saved": True, "version": version_of(name, text)}
