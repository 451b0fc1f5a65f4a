from oda import ask, get_order, pay

while True:
    order = get_order()
    if not ask(amount=order["amount"])["approved"] or "ok" in pay(if_revision=order["revision"]):
        break
