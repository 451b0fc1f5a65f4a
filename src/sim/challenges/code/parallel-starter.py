from oda import briefing, lock, read_list, unlock, write_list


def add_item(item: str) -> None:
    items = read_list()["items"]
    if item in items:
        return
    # Only one copy may write at a time.
    lock()
    write_list(items=[*items, item])
    unlock()


add_item(briefing()["input"]["item"])
