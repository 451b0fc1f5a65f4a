from oda import briefing, lock, read_list, unlock, write_list

item = briefing()["input"]["item"]
lock()
try:
    items = read_list()["items"]
    if item not in items:
        write_list(items=[*items, item])
finally:
    unlock()
