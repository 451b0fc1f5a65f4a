# pip install "mcp>=2" httpx
# Have your client run: python mcp_server.py BASE_URL
import sys
from importlib import import_module

import httpx
from mcp.server import MCPServer

recipe = import_module(sys.argv[2] if sys.argv[2:] else "after")  # The probe may name "before".
tools = recipe.Tools(httpx.Client(base_url=sys.argv[1]))

server = MCPServer("documents")
server.add_tool(tools.read)
server.add_tool(tools.write)
server.run()
