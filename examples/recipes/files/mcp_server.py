# pip install "mcp>=2" filelock
# Have your client run: python mcp_server.py FOLDER
import sys
from importlib import import_module
from pathlib import Path

from mcp.server import MCPServer

recipe = import_module(sys.argv[2] if sys.argv[2:] else "after")  # The probe may name "before".
tools = recipe.Tools(Path(sys.argv[1]))

server = MCPServer("documents")
server.add_tool(tools.read)
server.add_tool(tools.write)
server.run()
