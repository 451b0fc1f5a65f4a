from collections.abc import Callable
from contextlib import closing
from sqlite3 import Connection
from typing import Any

UPSERT = """INSERT INTO documents (name, body) VALUES (:name, :text)
    ON CONFLICT (name) DO UPDATE SET body = :text"""


class Tools:
    """tools = Tools(lambda: sqlite3.connect("app.db"))"""

    def __init__(self, connect: Callable[[], Connection]) -> None:
        self.connect = connect  # opens a new connection

    def read(self, name: str) -> dict[str, Any]:
        """Read a document's text, which is null if it does not exist."""
        with closing(self.connect()) as db:
            row = db.execute("SELECT body FROM documents WHERE name = ?", [name]).fetchone()
        text = row[0] if row else None
        return {"text": text}

    def write(self, name: str, text: str) -> dict[str, Any]:
        """Replace a document's whole text."""
        with closing(self.connect()) as db:
            db.execute(UPSERT, {"name": name, "text": text})
            db.commit()
        return {"saved": True}
