# pip install filelock
from __future__ import annotations

import os
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path
from typing import Any
from uuid import uuid4

from filelock import FileLock

LOCK = ".write-lock"
DRAFT = f"{LOCK}.draft-"
STALE = (
    "The document is not at that version. Read it again, and redo your edit on what it holds now. "
    "Look first for any write that you already sent: it may have been saved."
)
READ_ONLY = "The file or its folder is read-only. Tell the user."
UNFIT = "Saving would change the file's owner or break its hard links. Tell the user."


def version_of(name: str, data: bytes | None) -> str:
    return sha256(name.encode() + (b"" if data is None else b"\0" + data)).hexdigest()[:16]


def writable(path: Path) -> bool:
    marked = path.stat().st_mode & 0o222  # To root, os.access says yes to everything.
    return bool(marked) and os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)


def clone(path: Path, draft: Path) -> bool:
    """Copies a file with its owner, mode and access list. Says if the copy can take its place."""
    if os.name == "nt":
        shutil.copy2(path, draft)
    else:
        subprocess.run(["cp", "-a", path, draft], check=True, capture_output=True)
    old, new = ((s.st_uid, s.st_gid, s.st_mode, s.st_nlink) for s in (path.stat(), draft.stat()))
    return old == new


def load(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


class Tools:
    """tools = Tools(Path("notes"))"""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve(strict=True)

    def locate(self, name: str) -> Path:
        path = (self.root / name).resolve()  # follows ".." and links
        if self.root not in path.parents or LOCK in str(path).lower():
            raise ValueError(f"{name} is not a file that you may use.")
        return path

    def read(self, name: str) -> dict[str, Any]:
        """Read a document's text and version. The text is null if it does not exist."""
        data = load(self.locate(name))
        return {"text": None if data is None else data.decode(), "version": version_of(name, data)}

    def write(self, name: str, text: str, version: str) -> dict[str, Any]:
        """Replace a document's whole text. Pass the version that you read it at."""
        path = self.locate(name)
        old = load(path)
        if version_of(name, old) != version:
            return {"saved": False, "reason": STALE}
        if old is not None and not writable(path):
            return {"saved": False, "reason": READ_ONLY}
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{DRAFT}{uuid4()}")
        # The lock is beside the file, whatever the root. The system frees it if its holder crashes.
        with FileLock(path.with_name(LOCK), timeout=10, mode=0o666):
            try:
                if old is not None and not clone(path, draft):
                    return {"saved": False, "reason": UNFIT}
                with draft.open("xb" if old is None else "r+b") as file:
                    file.truncate()
                    file.write(text.encode())
                    file.flush()
                    os.fsync(file.fileno())
                # Any other draft is a crashed writer's, or a TypeScript writer's, whose lock is
                # not ours. Once its draft is gone, it cannot save between our check and our write.
                for other in set(path.parent.glob(f"{DRAFT}*")) - {draft}:
                    other.unlink(missing_ok=True)
                if load(path) != old:
                    return {"saved": False, "reason": STALE}
                draft.replace(path)  # Readers get the old file or the new, never half of one.
            except FileNotFoundError as error:
                if error.filename == "cp":
                    raise
                return {"saved": False, "reason": STALE}  # Another writer deleted our draft.
            finally:
                draft.unlink(missing_ok=True)
        return {"saved": True, "version": version_of(name, text.encode())}
