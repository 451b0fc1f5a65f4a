from __future__ import annotations

from pathlib import Path
from typing import Any


def load(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


class Tools:
    """tools = Tools(Path("notes"))"""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve(strict=True)

    def locate(self, name: str) -> Path:
        path = (self.root / name).resolve()  # follows ".." and links
        if self.root not in path.parents:
            raise ValueError(f"{name} is not a file that you may use.")
        return path

    def read(self, name: str) -> dict[str, Any]:
        """Read a document's text, which is null if it does not exist."""
        data = load(self.locate(name))
        return {"text": None if data is None else data.decode()}

    def write(self, name: str, text: str) -> dict[str, Any]:
        """Replace a document's whole text."""
        path = self.locate(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return {"saved": True}
