from oda import ask, get_order, pay


def agent() -> None:
    amount = get_order()["amount"]
    if not ask(amount=amount)["approved"]:
        return
    while True:
        # People are slow to answer, so get the latest revision.
        revision = get_order()["revision"]
        result = pay(if_revision=revision)
        if "ok" in result:
            return


agent()
