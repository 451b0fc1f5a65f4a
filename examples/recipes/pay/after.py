from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from sqlite3 import Connection
from typing import Any

KEY_SECONDS = 23 * 3600  # a little less than your provider keeps a key
CLAIM = "INSERT INTO payments (invoice, cents) VALUES (?, ?) ON CONFLICT (invoice) DO NOTHING"
CLAIMED = "SELECT cents, receipt, strftime('%s') - started FROM payments WHERE invoice = ?"
RECORD = "UPDATE payments SET receipt = ? WHERE invoice = ?"
INVALID = "Give an invoice that is in the books, and a whole number of cents above 0."
OTHER_AMOUNT = "That invoice already has a payment of another amount. Tell the user."
UNKNOWN = "An earlier try may have paid it. Ask the user to check with the provider."


class Tools:
    def __init__(
        self,
        connect: Callable[[], Connection],  # opens a new connection
        find_invoice: Callable[[str], str | None],  # its id in your books, however it was spelt
        send: Callable[[str, int, str], str],  # your provider: (invoice, cents, key) -> receipt
    ) -> None:
        self.connect, self.find_invoice, self.send = connect, find_invoice, send

    def pay(self, invoice: str, cents: int) -> dict[str, Any]:
        """Pay an invoice. Calling again for the same invoice never pays it twice."""
        found = self.find_invoice(invoice)
        if found is None or not isinstance(cents, int) or cents <= 0:
            return {"paid": False, "reason": INVALID}
        with closing(self.connect()) as db:
            # The claim is stored before any money moves, so it outlives a crash.
            repeat = not db.execute(CLAIM, [found, cents]).rowcount
            db.commit()
            claimed, receipt, age = db.execute(CLAIMED, [found]).fetchone()
            if claimed != cents:
                return {"paid": False, "reason": OTHER_AMOUNT}
            if receipt is None:
                if age > KEY_SECONDS:
                    return {"paid": False, "reason": UNKNOWN}
                # Every try has the same key, so the provider pays for only one of them.
                receipt = self.send(found, cents, f"pay-invoice-{found}")
                db.execute(RECORD, [receipt, found])
                db.commit()
        return {"paid": True, "receipt": receipt, "repeat": repeat}
