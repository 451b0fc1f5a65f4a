# pip install "psycopg[binary]"
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from psycopg import Connection

UPSERT = """INSERT INTO documents (name, body) VALUES (%(name)s, %(text)s)
    ON CONFLICT (name) DO UPDATE SET body = %(text)s"""


class Tools:
    """tools = Tools(lambda: psycopg.connect(URL)), or Tools(pool.connection)"""

    def __init__(self, connect: Callable[[], AbstractContextManager[Connection]]) -> None:
        self.connect = connect  # Its block commits when it ends.

    def read(self, name: str) -> dict[str, Any]:
        """Read a document's text, which is null if it does not exist."""
        with self.connect() as db:
            row = db.execute("SELECT body FROM documents WHERE name = %s", [name]).fetchone()
        text = row[0] if row else None
        return {"text": text}

    def write(self, name: str, text: str) -> dict[str, Any]:
        """Replace a document's whole text."""
        with self.connect() as db:
            db.execute(UPSERT, {"name": name, "text": text})
        return {"saved": True}
