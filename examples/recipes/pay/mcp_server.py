# pip install "mcp>=2"
# Have your client run: python mcp_server.py FOLDER
import sys
from importlib import import_module
from pathlib import Path

from mcp.server import MCPServer

from stand_ins import StandIns

recipe = import_module(sys.argv[2] if sys.argv[2:] else "after")  # The probe may name "before".
ours = StandIns(Path(sys.argv[1]))
tools = recipe.Tools(ours.connect, ours.find_invoice, ours.send)

server = MCPServer("payments")
server.add_tool(tools.pay)
server.add_tool(ours.statement)
server.run()
