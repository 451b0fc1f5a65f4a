"""Starts Python servers quickly. A race starts 13, and each takes a second to import the SDK.

`warm.py SOCKET` imports it once. `warm.py SOCKET SCRIPT ARG…` has that process fork, and run the
script on the caller's stdio, so each server is still a process of its own.
"""

import json
import os
import runpy
import signal
import socket
import sys

address, *command = sys.argv[1:]
link = socket.socket(socket.AF_UNIX)
if command:
    link.connect(address)
    socket.send_fds(link, [json.dumps([os.getcwd(), command]).encode()], [0, 1, 2])
    link.recv(1)
    sys.exit()

for name in ("mcp.server", "anyio._backends._asyncio", "filelock", "httpx", "psycopg"):
    __import__(name)
signal.signal(signal.SIGCHLD, signal.SIG_IGN)
link.bind(address)
link.listen()
print("ready", flush=True)
while True:
    caller, _ = link.accept()
    message, stdio, _, _ = socket.recv_fds(caller, 65536, 3)
    if os.fork() == 0:
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        for number, given in enumerate(stdio):
            os.dup2(given, number)
        folder, sys.argv = json.loads(message)
        os.chdir(folder)
        sys.path[0] = folder
        runpy.run_path(sys.argv[0], run_name="__main__")
        os._exit(0)
    caller.close()
    for given in stdio:
        os.close(given)
