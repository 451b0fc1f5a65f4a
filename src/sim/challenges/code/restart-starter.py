from uuid import uuid4

from oda import briefing, load, pay, save, send_receipt


def settle(invoices: list[int]) -> None:
    for invoice in invoices:
        # After a crash, skip what is done.
        if load(name=f"done-{invoice}")["value"]:
            continue
        pay(invoice=invoice, key=str(uuid4()))
        send_receipt(invoice=invoice)
        save(name=f"done-{invoice}", value=True)


settle(briefing()["input"]["invoices"])
