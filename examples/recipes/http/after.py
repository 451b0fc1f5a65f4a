# pip install httpx
from __future__ import annotations

from hashlib import sha256
from threading import Lock
from typing import Any
from urllib.parse import quote

import httpx

# Skip caches, and skip compression, which makes some servers weaken the ETag.
FRESH = {"Cache-Control": "no-cache", "Accept-Encoding": "identity"}
NEW = {"If-None-Match": "*", "Content-Type": "text/plain; charset=utf-8"}
BOM = "\ufeff"
STALE = (
    "The document is not at that version. Read it again, and redo your edit on what it holds now. "
    "Look first for any write that you already sent: it may have been saved."
)
NO_ETAG = "The server gave no strong ETag to check. Try once more, and then tell the user."
UNFIT = "The document's character set cannot hold that text. Tell the user."
# Some servers ignore If-Match, so the writes of one process take turns.
TURN = Lock()


def version_of(name: str, data: bytes | None) -> str:
    return sha256(name.encode() + (b"" if data is None else b"\0" + data)).hexdigest()[:16]


def url(name: str) -> str:
    if name in ("", ".", ".."):
        raise ValueError(f"{name!r} is not a document's name.")
    return "/" + quote(name, safe="")


def encoded_like(old: httpx.Response, text: str) -> bytes | None:
    """The text in the old document's character set, with its byte-order mark, if it fits."""
    charset = old.charset_encoding or "utf-8"
    was = old.content.decode(charset)
    if was.startswith(BOM):
        text = BOM + text.removeprefix(BOM)
    try:
        return text.encode(charset) if was.encode(charset) == old.content else None
    except UnicodeEncodeError:
        return None


class Tools:
    """tools = Tools(httpx.Client(base_url=URL))"""

    def __init__(self, client: httpx.Client) -> None:
        self.client = client  # has your base_url and credentials

    def get(self, name: str) -> httpx.Response | None:
        reply = self.client.get(url(name), headers=FRESH)
        return None if reply.status_code == 404 else reply.raise_for_status()

    def read(self, name: str) -> dict[str, Any]:
        """Read a document's text and version. The text is null if it does not exist."""
        reply = self.get(name)
        if reply is None:
            return {"text": None, "version": version_of(name, None)}
        text = reply.content.decode(reply.charset_encoding or "utf-8")  # never guesses
        return {"text": text.removeprefix(BOM), "version": version_of(name, reply.content)}

    def write(self, name: str, text: str, version: str) -> dict[str, Any]:
        """Replace a document's whole text. Pass the version that you read it at."""
        with TURN:
            old = self.get(name)
            if version_of(name, old.content if old else None) != version:
                return {"saved": False, "reason": STALE}
            headers = NEW
            if old:
                # The server checks this and writes in one step. A weak ETag never matches.
                headers = {"If-Match": old.headers.get("ETag") or "W/"}
                if headers["If-Match"].startswith("W/"):
                    return {"saved": False, "reason": NO_ETAG}
                if "Content-Type" in old.headers:
                    headers["Content-Type"] = old.headers["Content-Type"]
            data = encoded_like(old, text) if old else text.encode()
            if data is None:
                return {"saved": False, "reason": UNFIT}
            # A redirect can turn a PUT into a GET, whose 200 would pass for a save.
            reply = self.client.put(
                url(name), content=data, headers=headers, follow_redirects=False
            )
        if reply.status_code == 412:
            return {"saved": False, "reason": STALE}
        reply.raise_for_status()
        return {"saved": True, "version": version_of(name, data)}
