# pip install httpx
from typing import Any
from urllib.parse import quote

import httpx


def url(name: str) -> str:
    if name in ("", ".", ".."):
        raise ValueError(f"{name!r} is not a document's name.")
    return "/" + quote(name, safe="")


class Tools:
    """tools = Tools(httpx.Client(base_url=URL))"""

    def __init__(self, client: httpx.Client) -> None:
        self.client = client  # has your base_url and credentials

    def read(self, name: str) -> dict[str, Any]:
        """Read a document's text, which is null if it does not exist."""
        reply = self.client.get(url(name))
        return {"text": None if reply.status_code == 404 else reply.raise_for_status().text}

    def write(self, name: str, text: str) -> dict[str, Any]:
        """Replace a document's whole text."""
        reply = self.client.put(url(name), content=text, headers={"Content-Type": "text/plain"})
        reply.raise_for_status()
        return {"saved": True}
