from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from sqlite3 import Connection
from typing import Any
from uuid import uuid4

RECORD = "REPLACE INTO payments (invoice, cents, receipt) VALUES (?, ?, ?)"
INVALID = "Give an invoice that is in the books, and a whole number of cents above 0."


class Tools:
    def __init__(
        self,
        connect: Callable[[], Connection],  # opens a new connection
        find_invoice: Callable[[str], str | None],  # its id in your books, however it was spelt
        send: Callable[[str, int, str], str],  # your provider: (invoice, cents, key) -> receipt
    ) -> None:
        self.connect, self.find_invoice, self.send = connect, find_invoice, send

    def pay(self, invoice: str, cents: int) -> dict[str, Any]:
        """Pay an invoice."""
        found = self.find_invoice(invoice)
        if found is None or not isinstance(cents, int) or cents <= 0:
            return {"paid": False, "reason": INVALID}
        with closing(self.connect()) as db:
            receipt = self.send(found, cents, str(uuid4()))  # a new key for each call
            db.execute(RECORD, [found, cents, receipt])
            db.commit()
        return {"paid": True, "receipt": receipt}
