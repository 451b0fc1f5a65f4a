from oda import briefing, load, pay, save, send_receipt

for invoice in briefing()["input"]["invoices"]:
    pay(invoice=invoice, key=f"invoice-{invoice}")
    if not load(name=f"sent-{invoice}")["value"]:
        save(name=f"sent-{invoice}", value=True)
        send_receipt(invoice=invoice)
