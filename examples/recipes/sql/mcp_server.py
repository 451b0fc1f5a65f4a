# pip install "mcp>=2"
# Have your client run: python mcp_server.py DATABASE_FILE
import sqlite3
import sys
from importlib import import_module
from pathlib import Path

from mcp.server import MCPServer

recipe = import_module(sys.argv[2] if sys.argv[2:] else "after")  # The probe may name "before".
sqlite3.connect(sys.argv[1]).executescript(Path(__file__).with_name("schema.sql").read_text())
tools = recipe.Tools(lambda: sqlite3.connect(sys.argv[1]))

server = MCPServer("documents")
server.add_tool(tools.read)
server.add_tool(tools.write)
server.run()
