"""Stand-ins for your database, your books and your payment provider, all in one folder."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

SENT = "CREATE TABLE IF NOT EXISTS sent (key TEXT UNIQUE, invoice TEXT, cents INTEGER)"


class StandIns:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        with closing(self.connect()) as db:
            db.executescript(Path(__file__).with_name("schema.sql").read_text() + SENT)

    def connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.folder / "app.db")

    def find_invoice(self, name: str) -> str | None:
        ids = (self.folder / "invoices.txt").read_text().split()
        return next((each for each in ids if each.lower() == name.strip().lower()), None)

    def send(self, invoice: str, cents: int, key: str) -> str:
        """The key is stored in the row that is the payment, so both are saved or neither is."""
        with closing(self.connect()) as db, db:
            db.execute("INSERT OR IGNORE INTO sent VALUES (?, ?, ?)", [key, invoice, cents])
            (number,) = db.execute("SELECT rowid FROM sent WHERE key = ?", [key]).fetchone()
        return f"receipt-{number}"

    def statement(self) -> dict[str, Any]:
        """List every payment that was made."""
        with closing(self.connect()) as db:
            rows = db.execute("SELECT invoice, cents FROM sent").fetchall()
        return {"payments": [{"invoice": invoice, "cents": cents} for invoice, cents in rows]}
